"""Makes the small data folder that later versions must open: python tooling/store_data_folder.py

Run it after adding a migration. It keeps the folders of earlier versions, and tests open them all.
"""

import datetime
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient

from storyscope.model.article import Article
from storyscope.model.online import Feed, Hit, Search
from storyscope.services.importing import SAMPLE_FILE
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.storage import feeds, schema, searches
from storyscope.web.server import create_app

FOLDER = Path(__file__).parent.parent / "tests" / "data" / "folders" / schema.REVISION
NAME = "Dam é"
STORY = f"/api/stories/{NAME}"
# What the user has put in, as opposed to what any version's analysis makes of it.
OWN_DATA = [
    "/api/stories",
    *(f"{STORY}/{view}" for view in ("imports", "imports/1", "removed", "edits", "scopes", "views")),
    *(f"{STORY}/{view}" for view in ("feeds", "gdelt", "timeline/edits", "timeline/edits?term=dam")),
    f"{STORY}/timeline/edits?scope=saved:Rescue",
]
TERM_EDITS = [
    ("hide", "water", ""),
    ("rename", "town", "borough"),
    ("merge", "resident", "people"),
    ("phrase", "before dawn", ""),
]
_FAR_FUTURE = datetime.datetime(2200, 1, 1, tzinfo=datetime.UTC).timestamp()


def work_in(client: TestClient) -> None:
    def send(method: str, path: str, body: object = None, **more: Any) -> Any:
        answer = client.request(method, STORY + path, json=body, **more)
        assert answer.is_success, answer.text
        return answer.json()

    lines = SAMPLE_FILE.read_bytes().splitlines(keepends=True)
    undated = b'{"date": "never", "text": "The ferry did not run."}\n'
    for name, part in (("first", [*lines[:10], undated]), ("second", lines[8:14]), ("mistake", lines[14:16])):
        last = send("POST", "/import", files={"files": (f"{name}.jsonl", b"".join(part))})
    send("DELETE", f"/imports/{last['id']}")
    removed, moved, *_ = (one["id"] for one in send("GET", "/search?term=dam&from=2024-03-05")["articles"])
    send("POST", "/remove", {"ids": [removed]})
    send("PUT", f"/articles/{moved}/date", {"date": "2024-03-20"})
    for action, term, other in TERM_EDITS:
        send("POST", "/edits", {"action": action, "term": term, "other": other})
    send("POST", "/scopes", {"name": "Rescue", "query": "rescue OR missing"})
    send("POST", "/views", {"name": "First day", "query": "from=2024-03-04&to=2024-03-04", "note": "Lead"})
    send("POST", "/timeline/edits", {"action": "note", "date": "2024-03-04", "note": "Ask the <mayor>"})
    send("POST", "/timeline/edits", {"action": "remove", "date": "2024-03-05"})
    for timeline in ("term=dam", "scope=saved:Rescue"):
        send("POST", f"/timeline/edits?{timeline}", {"action": "pin", "date": "2024-03-04"})


def follow_sources(workspace: Workspace) -> None:
    """Stored directly, and never due, so that nothing is fetched."""
    database, story, day = workspace.database, workspace.stored(NAME), datetime.date(2024, 3, 4)
    feeds.add_feed(database, story, Feed("https://courier.example/feed", "dam, flood", due_at=_FAR_FUTURE))
    feeds.mark_seen(database, story, ["courier.example/1"])
    hit = Hit(Article(day, "Bridge stays shut", "", url="https://courier.example/2"))
    search = Search("Corrowmere", day, day, 50, full_text=True, spans=[(1, 2)], story_id=story.id)
    searches.save_search(database, search, {"courier.example/2": hit})


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        workspace = Workspace(Settings(home=Path(home)))
        client = TestClient(create_app(workspace), base_url="http://127.0.0.1")
        work_in(client)
        follow_sources(workspace)
        answers = {path: client.get(path).raise_for_status().json() for path in OWN_DATA}
        # What stands beside a list of edits depends on the analysis.
        answers |= {path: {"edits": answers[path]["edits"]} for path in answers if "/edits" in path}
        with closing(sqlite3.connect(Path(home, "storyscope.db"))) as database:
            tables = schema.metadata.tables
            empty = [name for name in tables if not database.execute(f"SELECT 1 FROM {name}").fetchone()]
            assert not empty, f"Put something into {empty} first."
            FOLDER.mkdir(parents=True)
            database.execute("PRAGMA page_size = 1024")
            database.execute("VACUUM INTO ?", [str(FOLDER / "storyscope.db")])
    (FOLDER / "answers.json").write_text(json.dumps(answers, indent=1) + "\n")


if __name__ == "__main__":
    main()
