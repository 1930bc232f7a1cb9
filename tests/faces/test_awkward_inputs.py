"""Inputs that are easy to get wrong, from the file to the stored story."""

import json
import re
import subprocess
import sys

import pytest

from storyscope.services.facts.listing import list_facts
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.library import describe
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.sources.samples import pdf, rtf, word, workbook, zipped
from tests.support import run, run_here, story_of, write_articles

CLIPPING = "Flood closes bridge\n19 March 2021\nThe river rose."
ROWS = [["date", "title"], ["2021-03-19", "Flood closes bridge"]]
KINDS = {
    "a.docx": word(CLIPPING),
    "a.pdf": pdf(CLIPPING),
    "a.rtf": rtf(CLIPPING),
    "a.xlsx": workbook(news=ROWS),
    "a.zip": zipped({"a.txt": CLIPPING}),
    "a.xml": b"<rss><channel><item><title>Flood closes bridge</title><pubDate>2021/3/19</pubDate></item>"
    b"</channel></rss>",
}


def articles(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


@pytest.mark.parametrize("name", KINDS)
def test_a_file_of_any_kind_is_a_story(tmp_path, name):
    (tmp_path / name).write_bytes(KINDS[name])
    [article] = articles(run_here(tmp_path / "home", "articles", tmp_path / name, "--format", "jsonl"))
    assert (article["date"], article["title"]) == ("2021-03-19", "Flood closes bridge")


def test_a_file_as_a_story_is_dated_by_its_own_folder_and_always_says_so(tmp_path):
    for day in ("2021-03-19", "2021-03-20", "2021-03-19"):
        path = tmp_path / day / "a.txt"
        path.parent.mkdir(exist_ok=True)
        path.write_text("The river rose.")
        result = run_here(tmp_path / "home", "articles", path, "--format", "jsonl")
        assert articles(result)[0]["date"] == day
        assert "Note on a.txt: dated by the name of its folder" in result.stderr


def test_a_file_as_a_story_names_the_command_that_has_the_option(tmp_path):
    (tmp_path / "a.csv").write_text("date,title\n01/02/2024,Rain\n")
    assert "an option of `storyscope import`" in run_here(tmp_path, "graph", tmp_path / "a.csv").stderr


def test_an_export_imported_in_another_time_zone_gives_the_same_articles(tmp_path):
    written = [
        {"date": "2012-01-12T23:30:00-08:00", "title": "Rain", "text": 'She said "no", and\n\nleft Zürich.'},
        {"date": "2012-01-13T00:30:00+13:00", "title": "", "text": "a < b & c.", "source": "Post"},
    ]
    path = write_articles(tmp_path / "a.jsonl", written)
    first = run(tmp_path / "west", "articles", path, "--format", "jsonl", TZ="WEST+11")
    path.write_text(first.stdout, encoding="utf-8")
    second = run(tmp_path / "east", "articles", path, "--format", "jsonl", TZ="EAST-13")
    assert articles(second) == articles(first)
    assert [(one["date"], one["text"]) for one in articles(second)] == [
        (one["date"][:10], one["text"]) for one in written
    ]


def test_a_body_of_140_000_characters_is_stored_whole(tmp_path):
    body = "".join(f"Barge {number:06} sank.\n" for number in range(7400)).strip()
    (tmp_path / "a.csv").write_text(f'date,text\n2021-03-19,"{body}"\n')
    [article] = articles(run_here(tmp_path, "articles", tmp_path / "a.csv", "--format", "jsonl"))
    assert len(body) > 140_000
    assert article["text"] == body


def test_the_days_of_four_years_reach_the_last_article_and_sum_to_the_total(workspace):
    days = [f"{2019 + month // 12}-{month % 12 + 1:02}-28" for month in range(4, 52)]
    story = describe(story_of(workspace, [{"date": day, "title": f"Dam report of {day}"} for day in days]))
    assert (story["from"], story["to"], story["odd_dates"]) == ("2019-05-28", "2023-04-28", [])
    assert story["days"] == [{"date": day, "articles": 1, "counted": 1} for day in days]
    assert story["articles"] == 48


def test_twenty_articles_of_one_day_open_on_that_day(workspace, sample_articles):
    story = describe(story_of(workspace, [one | {"date": "2024-06-01"} for one in sample_articles[:20]]))
    assert story["days"] == [{"date": "2024-06-01", "articles": 20, "counted": story["counted"]}]
    assert story["opening"] == {"from": "2024-06-01", "to": "2024-06-01"}


@pytest.mark.parametrize(
    "step", ["storyscope.storage.imports.update_content", "storyscope.services.importing.open_story"]
)
def test_the_next_start_recovers_from_a_kill_in_mid_import(tmp_path, sample_articles, step):
    """Once inside the transaction, and once between storing and analysing."""
    path = write_articles(tmp_path / "a.jsonl", sample_articles[:5])
    command = ["import", str(path), "--story", "s", "--format", "json"]
    program = (
        f"import os; os.environ.update(STORYSCOPE_HOME={str(tmp_path)!r}, STORYSCOPE_WORKERS='1')\n"
        f"from storyscope.cli import run_command\nimport {step.rpartition('.')[0]}\n"
        f"{step} = lambda *_, **__: os._exit(9)\nrun_command({command!r})"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 9
    report = json.loads(run_here(tmp_path, *command).stdout)
    assert report["imported"] == (5 if step.endswith("update_content") else 0)
    assert len(articles(run_here(tmp_path, "articles", "s", "--format", "jsonl"))) == 5


def test_a_cookie_notice_is_never_an_edge_a_fact_or_a_summary(workspace, sample_articles):
    notice = "Biscuit Media stores cookies on every device."
    story = story_of(
        workspace, [one | {"text": f"{notice}\n\n{one['text']}"} for one in sample_articles[:25]]
    )
    edges = [graph["edges"] for graph in story_graphs(story, GraphOptions())["graphs"]]
    for shown in (
        edges[0],
        list_facts(story)["facts"],
        story_timeline(story, TimelineOptions())["breakpoints"],
    ):
        assert shown
        assert not {"biscuit", "cookie", "cookies"} & set(re.findall(r"\w+", json.dumps(shown).lower()))
