import datetime
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import storyscope
from tests.support import run_here, write_articles

MANUAL = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def home(sample):
    return sample.workspace.settings.home


def python(*arguments, **options):
    return subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, timeout=300, **options
    )


def test_importing_the_package_loads_nothing_heavy():
    loaded = python("-c", "import sys, storyscope; print(*sys.modules)").stdout.split()
    assert "storyscope" in loaded
    assert {"numpy", "pydantic", "storyscope.api"}.isdisjoint(loaded)


def test_the_manuals_examples_run_as_a_script_without_a_main_guard(home, tmp_path):
    script = tmp_path / "examples.py"
    script.write_text("\n".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)), encoding="utf-8")
    result = python(script, cwd=tmp_path, env={**os.environ, "STORYSCOPE_HOME": str(home)})
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.count("<Story 'Story': 20 articles, 2024-03-04 to ") == 1
    assert "As known on 31 March 2024" in (tmp_path / "march.html").read_text(encoding="utf-8")
    assert [story["name"] for story in storyscope.list_stories(home=home)] == ["Sample"]


def test_answers_are_the_command_lines(home):
    def printed(command, *arguments):
        narrowing = "--scope", "dam AND flood", "--as-of", "2024-04-30"
        return json.loads(
            run_here(home, command, "Sample", *arguments, *narrowing, "--format", "json").stdout
        )

    story = storyscope.open_story("Sample", home=home).scope("dam", as_of="2024-04-30").scope("flood")
    week = datetime.date(2024, 3, 4), pd.Timestamp("2024-03-10 23:00", tz="Asia/Tokyo")
    days = "--from", "2024-03-04", "--to", "2024-03-10"
    [graph] = printed("graph", *days, "--theta1", 2, "--captions")["graphs"]
    assert story.graph(*week, theta1=2) == graph
    assert story.network(*week, theta1=2).size("weight") == sum(edge["count"] for edge in graph["edges"]) > 0
    assert [story.track("Marlbeck")["graph"]] == printed("graph", "--track", "Marlbeck", "--captions")[
        "graphs"
    ]
    assert story.search("flood wave") == printed("search", "flood wave")["articles"] != []
    assert story.timeline(term="Marlbeck") == printed("timeline", "--term", "Marlbeck")["breakpoints"] != []
    assert story.mentions("sirens") == printed("mentions", "sirens")["mentions"] != []
    wire = "Norvane Newswire"
    assert story.compare(outlet=wire)["edges"] == printed("compare", "--outlet", wire)["edges"] != []
    with pytest.raises(storyscope.StoryscopeError, match="No article matches"):
        story.scope("zeppelin")


def test_a_dataframe_with_gaps_gives_the_articles_that_its_file_would(tmp_path):
    frame = pd.DataFrame(
        {
            "date": pd.to_datetime(["2024-03-04 23:30", "2024-03-05 00:10", None]).tz_localize("US/Pacific"),
            "title": ["Dam fails", float("nan"), "Undated"],
            "text": ["The dam failed.", "The town was flooded.", "Nobody knows when."],
            "source": pd.array([pd.NA, "Ledger", None], dtype="string"),
        }
    ).set_index("date")
    with pytest.warns(UserWarning, match="Skipped 1 of 3 records"):
        story = storyscope.build_story(frame, "Flood", home=tmp_path)
    articles = [
        {"date": "2024-03-04", "title": "Dam fails", "text": "The dam failed.", "source": "", "url": ""},
        {"date": "2024-03-05", "title": "", "text": "The town was flooded.", "source": "Ledger", "url": ""},
    ]
    assert story.articles() == articles
    path = write_articles(tmp_path / "flood.jsonl", articles)
    assert storyscope.build_story([path], "Flood", home=tmp_path).report.already_present == 2


@pytest.mark.parametrize(
    ("articles", "message"),
    [
        ([], "no articles"),
        ([("2024-03-04", "A dam failed.")], "Record 1 is a tuple"),
        ([{"zeit_punkt": "soon", "text": "A dam failed."}], "date_column"),
        ("missing.csv", "no such file"),
    ],
)
def test_bad_articles_are_refused_in_pythons_terms(tmp_path, articles, message):
    with pytest.raises(storyscope.StoryscopeError, match=message):
        storyscope.build_story(articles, "Bad", home=tmp_path)
    assert storyscope.list_stories(home=tmp_path) == []
