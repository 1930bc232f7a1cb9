"""Every version's stored data folder must open with all that its user put in. Never remake an old one."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from benchmarks.faults.bench import app_on
from storyscope.storage.feeds import seen_keys

FOLDERS = Path(__file__).parent.parent / "data" / "folders"
STORY = "/api/stories/Dam é"


def narrowed(found, wanted):
    """Without the fields that answers have gained since."""
    if isinstance(wanted, dict):
        return {key: narrowed(found[key], part) for key, part in wanted.items()}
    if isinstance(wanted, list):
        return [narrowed(*pair) for pair in zip(found, wanted, strict=True)]
    return found


@pytest.mark.parametrize("version", sorted({"0007", *(folder.name for folder in FOLDERS.iterdir())}))
def test_a_stored_folder_opens_with_everything_in_it(version, tmp_path):
    home = shutil.copytree(FOLDERS / version, tmp_path / "home")
    with closing(sqlite3.connect(home / "storyscope.db")) as database:
        query = "SELECT date, title, text, source FROM articles WHERE state = 'present' ORDER BY id"
        stored = database.execute(query).fetchall()
    client = app_on(home)
    for path, wanted in json.loads((home / "answers.json").read_text()).items():
        assert narrowed(client.get(path).json(), wanted) == wanted, path
    workspace = client.app.state.workspace
    assert seen_keys(workspace.database, workspace.stored("Dam é")) == {"courier.example/1"}

    lines = client.get(f"{STORY}/articles").text
    articles = map(json.loads, lines.splitlines())
    assert [(one["date"], one["title"], one["text"], one["source"]) for one in articles] == stored
    again = client.post(f"{STORY}/import", files={"files": ("again.jsonl", lines)}).json()
    assert (again["imported"], again["already_present"]) == (0, 13)

    terms = {term["label"]: term for term in client.get(f"{STORY}/terms?limit=1000").json()["terms"]}
    assert {"borough", "before dawn", "town", "residents"} & set(terms) == {"borough", "before dawn"}
    nodes = client.get(f"{STORY}/graph?track=flood&theta1=1&theta2=0").json()["graphs"][0]["nodes"]
    assert {"borough", "water"} & {node["label"] for node in nodes} == {"borough"}
    days = {one["date"]: one for one in client.get(f"{STORY}/timeline").json()["breakpoints"]}
    assert (days["2024-03-04"]["note"], "2024-03-05" in days) == ("Ask the <mayor>", False)
