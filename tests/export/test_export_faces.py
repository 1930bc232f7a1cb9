import csv
import io
import json
import os
import re
import shlex
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from fastapi.testclient import TestClient

from storyscope.errors import StorageError
from storyscope.model.progress import silent
from storyscope.services.exports.saving import save
from storyscope.services.jobs.cancelling import Cancelled
from storyscope.services.locating import locate
from storyscope.web.server import create_app
from tests.export.hostile import NAME
from tests.export.support import exported
from tests.support import run_here, story_of, write_articles

MANUAL = (Path(__file__).parents[2] / "docs" / "exports.md").read_text(encoding="utf-8")


def test_the_manuals_examples_write_their_files(sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    commands = [shlex.split(line) for line in re.findall(r"^storyscope (export .*)", MANUAL, re.MULTILINE)]
    for command in commands:
        result = run_here(sample.workspace.settings.home, *command)
        assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted(command[-1] for command in commands)
    assert len(json.loads(Path("timeline.json").read_bytes())["events"]) == 8
    assert Path("edges.csv").read_bytes() == exported(sample, "csv", table="edges", every=7)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--as pdf", "Choose one of: html, markdown"),
        ("--as graphml --every 7", "'every' does not apply to graphml"),
        ("--as csv --theta1 2", "'theta1' does not apply to the csv table 'timeline'"),
        ("--as html --length 0", "length must be between"),
        ("--as timelinejs --from 1990-01-01 --to 1990-01-02", "needs at least one breakpoint"),
        ("--as csv --output missing/a.csv", "no folder 'missing'"),
        ("--as csv --output .", "is not a file"),
        ("--as csv --output articles.jsonl", "never overwritten"),
        ("--as csv --output storyscope.db", "a library's database"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_every_file(sample, tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    kept = dict.fromkeys(["out", "articles.jsonl", "storyscope.db"], "mine")
    for name, text in kept.items():
        Path(name).write_text(text)
    result = run_here(sample.workspace.settings.home, "export", "Sample", "--output", "out", *options.split())
    assert result.returncode == 1
    assert message in result.stderr
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == kept


def test_a_file_is_named_in_its_export_and_never_overwritten_by_it(tmp_path, sample_articles):
    source = write_articles(tmp_path / "flood.jsonl", sample_articles[:2])
    (tmp_path / "alias").hardlink_to(source)
    command = tmp_path / "home", "export", source, "--as", "markdown", "--output"
    assert run_here(*command, "-").stdout.startswith("# flood\n")
    mentions = run_here(tmp_path / "home", "mentions", source, "dam", "--format", "csv").stdout
    assert {row["story"] for row in csv.DictReader(io.StringIO(mentions))} == {"flood"}
    assert "never overwritten" in run_here(*command, tmp_path / "alias").stderr


def test_an_archive_given_by_its_path_opens_after_a_stopped_attempt(workspace):
    story = story_of(workspace, [{"date": "2024-01-01", "text": "The ferry did not run on Monday."}], "file")
    assert exported(story, "markdown").startswith(b"# file\n")
    archive = workspace.settings.home / "ferry.storyscope"
    archive.write_bytes(exported(story, "archive"))

    def stop_the_analysis(stage, share):
        if stage == "Reading articles":
            raise Cancelled

    with pytest.raises(Cancelled):
        locate(workspace, str(archive), stop_the_analysis)
    assert locate(workspace, str(archive), silent)[2].imported == 1


def test_a_sources_namesake_is_replaced_only_if_it_is_surely_another_file(sample, sample_articles, tmp_path):
    def is_replaced(target):
        before = target.read_bytes()
        run_here(sample.workspace.settings.home, "export", "Sample", "--as", "csv", "--output", target)
        return target.read_bytes() != before

    target = tmp_path / "articles.jsonl"
    other = {"date": "2020-01-01", "text": "The ferry did not run."}
    assert not is_replaced(write_articles(target, [other, sample_articles[7]]))
    assert is_replaced(write_articles(target, [other]))
    # An export that is older than the import may be what was imported.
    target.write_bytes(exported(sample, "csv", table="articles"))
    os.utime(target, (0, 0))
    assert not is_replaced(target)
    os.utime(target, (2**32, 2**32))
    assert is_replaced(target)


def test_a_write_that_fails_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(StorageError, match="Cannot write"):
        save(b"content", tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_http_sends_the_same_file_under_a_safe_name(hostile):
    client = TestClient(create_app(hostile.workspace), base_url="http://127.0.0.1")
    address = f"/api/stories/{quote(NAME)}/export"
    answer = client.get(address, params={"as": "csv", "table": "articles", "term": "ferry"})
    assert answer.content == exported(hostile, "csv", table="articles", term=["ferry"])
    disposition = answer.headers["content-disposition"]
    assert disposition.isascii()
    assert unquote(disposition) == "attachment; filename*=UTF-8''cmd-script-ü東-articles.csv"
    assert client.get(address, params={"as": "pdf"}).status_code == 422
