import gzip
import json
import subprocess
import sys

import pytest
from typer.main import get_command

from storyscope.cli import FEATURES, create_app
from storyscope.services.importing import ImportOptions, import_files, name_for
from tests.support import run, run_here, write_articles

CSV = (
    "Date;Title;Text;Source\n"
    '2024-06-02;Ferry sinks;"The ferry sank in the harbour.\n'
    'Nobody was hurt; ""luck"", said the pilot.";Post\n'
    "soon;Lost;No date here.;Post\n"
    "2024-06-01;Storm nears;A storm is heading for the \x1b[2Jharbour.;Gazette\n"
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("cli")
    (home / "news.csv.gz").write_bytes(gzip.compress(CSV.encode()))
    report = answer(home, "import", home / "news.csv.gz", "--story", "Ferry")
    assert (report["found"], report["imported"], report["already_present"]) == (3, 2, 0)
    (skipped,) = report["skipped"]
    assert "news.csv.gz" in skipped["where"]
    assert "soon" in skipped["reason"]
    return home


def answer(home, *arguments):
    result = run_here(home, *arguments, "--format", "json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_importing_again_adds_nothing(home):
    report = answer(home, "import", home / "news.csv.gz", "--story", "ferry")
    assert (report["imported"], report["already_present"]) == (0, 2)


def test_articles_come_back_in_the_order_read(home):
    first, second = map(
        json.loads, run_here(home, "articles", "Ferry", "--format", "jsonl").stdout.splitlines()
    )
    text = 'The ferry sank in the harbour.\nNobody was hurt; "luck", said the pilot.'
    assert first == {"date": "2024-06-02", "title": "Ferry sinks", "text": text, "source": "Post", "url": ""}
    assert second["date"] == "2024-06-01"


def test_a_path_answers_like_a_story_and_stays_out_of_the_library(home):
    options = ("--from", "2024-06-02", "--theta1", "1")
    stored = answer(home, "graph", "Ferry", *options)
    assert stored["graphs"][0]["edges"]
    assert answer(home, "graph", home / "news.csv.gz", *options) == stored
    again = run_here(home, "search", home / "news.csv.gz", "ferry", "harbour")
    assert "The ferry sank in the harbour." in again.stdout
    assert "soon" in again.stderr
    assert "Reading" not in again.stderr
    assert [story["name"] for story in answer(home, "stories")["stories"]] == ["Ferry"]


def test_an_article_cannot_send_commands_to_the_terminal(home):
    shown = run_here(home, "search", "Ferry", "storm").stdout
    assert "A storm is heading" in shown
    assert "\x1b" not in shown


def test_terms_can_be_edited_and_undone(home):
    assert "Renamed “ferry” to “boat”" in run_here(home, "edit", "Ferry", "rename", "ferry", "boat").stdout
    assert answer(home, "terms", "Ferry", "--find", "boa")["terms"][0]["count"] == 2
    assert answer(home, "undo", "Ferry")["edits"] == []


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "bad.csv"), ("", "empty"), ("title,text\nA,B\n", "date column")]
)
def test_a_bad_file_names_its_cause_and_stores_nothing(home, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.csv").write_text(content)
    result = run_here(home, "import", tmp_path / "bad.csv", "--story", "Bad")
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr
    assert "Traceback" not in result.stderr
    assert "Bad" not in run_here(home, "stories").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["graph", "Nothing"], "no story named 'Nothing'"),
        (["search", "Ferry", "x", "--from", "2024-06-02", "--to", "2024-06-01"], "reversed"),
        (["graph", "\udcff"], "not valid utf-8"),
        (["graph", "a" * 300], "too long"),
        (["terms", "Ferry", "--kind", "people"], "person, organisation"),
        (["import", "x.csv", "--story", "a/b"], "slash"),
        (["import", "x.csv", "--story", "a", "--language", "tlh"], "not supported"),
    ],
)
def test_a_bad_request_is_one_message(home, arguments, cause):
    result = run_here(home, *arguments)
    assert (result.returncode, result.stdout) == (1, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_a_real_process_keeps_results_and_messages_apart(home):
    found = run(home, "search", home / "news.csv.gz", "storm", "--format", "json")
    assert (found.returncode, json.loads(found.stdout)["total"]) == (0, 1)
    assert "soon" in found.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--method", "paper"], "exceed 1.00×"),
        (["--to", "2024-06-01", "--theta1", "9"], "more than 1 mention "),
        (["--from", "2030-01-01"], "No article"),
    ],
)
def test_an_empty_graph_says_why(home, options, cause):
    assert cause in run_here(home, "graph", "Ferry", *options).stdout


def test_without_a_model_it_says_what_to_install_and_stores_nothing(home, tmp_path):
    (tmp_path / "channel").mkdir()
    nowhere = {
        "STORYSCOPE_MODELS": str(tmp_path),
        "STORYSCOPE_MODEL_CHANNEL": (tmp_path / "channel").as_uri(),
    }
    result = run(home, "import", home / "news.csv.gz", "--story", "Offline", **nowhere)
    assert result.returncode == 1
    assert "python -m spacy download en_core_web_sm" in result.stderr
    assert "Offline" not in run_here(home, "stories").stdout


def test_open_names_a_story_after_its_file_without_mixing_two_stories(workspace, tmp_path):
    paths = []
    for folder, text in (("a", "The ferry sank."), ("b", "The vote failed.")):
        (tmp_path / folder).mkdir()
        paths.append(write_articles(tmp_path / folder / "june.jsonl", [{"date": "2024-06-01", "text": text}]))
    import_files(workspace, "june", paths[:1], ImportOptions())
    assert [name_for(workspace, [path], ImportOptions()) for path in paths] == ["june", "june 2"]
    assert name_for(workspace, [paths[1].rename(tmp_path / "b" / "articles.jsonl")], ImportOptions()) == "b"


def test_heavy_libraries_are_imported_only_when_needed():
    heavy = {"spacy", "scipy", "networkx", "fastapi", "alembic", "dateparser", "rattler"}
    script = "import sys, storyscope.cli; storyscope.cli.create_app(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert heavy & set(loaded.split()) == set()


@pytest.mark.parametrize("command", [command for commands in FEATURES.values() for command in commands])
def test_a_command_is_loaded_with_its_own_feature_alone(command):
    loaded = get_command(create_app(command)).commands
    assert command in loaded
    assert len(loaded) < len(get_command(create_app()).commands)
