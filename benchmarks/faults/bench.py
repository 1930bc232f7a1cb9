"""A small story, the work that is done to it, and what must be found after each step of that work."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from fastapi.testclient import TestClient

from storyscope.services.importing import SAMPLE_FILE
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.web.server import create_app

STORY = "/api/stories/s"
# A method, a path under the story, and httpx's other arguments.
Step = tuple[str, str, dict[str, Any]]

_BATCH = 10
_LINES = SAMPLE_FILE.read_bytes().splitlines(keepends=True)
BATCHES = [b"".join(_LINES[first : first + _BATCH]) for first in range(0, 4 * _BATCH, _BATCH)]
_IMPORTS: list[Step] = [("POST", "/import", {"files": {"files": ("a.jsonl", batch)}}) for batch in BATCHES]
_EDITS = [
    ("hide", "water", ""),
    ("merge", "dam", "flood"),
    ("rename", "town", "borough"),
    ("hide", "people", ""),
]
WORK: dict[str, list[Step]] = {
    "import": _IMPORTS[1:],
    "edit": [
        ("POST", "/edits", {"json": dict(zip(("action", "term", "other"), edit, strict=True))})
        for edit in _EDITS
    ],
    "facts": [("GET", f"/facts?search=dam&to=2024-03-0{day}", {}) for day in (4, 5, 9)],
}


class FaultError(Exception):
    """Storyscope did not survive."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise FaultError(otherwise)


def take(client: Any, step: Step) -> Any:
    method, path, arguments = step
    answer = client.request(method, STORY + path, **arguments)
    require(answer.is_success, f"{method} {path}: {answer.text}")
    return answer


def app_on(home: Path) -> TestClient:
    """The application, newly started in this process."""
    return TestClient(create_app(Workspace(Settings(home=home))), base_url="http://127.0.0.1")


def state_of(client: Any) -> list[str]:
    views = ("/articles", "/edits", "/graph?every=3", "/facts", "/facts?search=dam")
    return [take(client, ("GET", view, {})).text for view in views]


def state_after_restart(home: Path) -> list[str]:
    state = state_of(app_on(home))
    with closing(sqlite3.connect(home / "storyscope.db")) as database:
        faults = [*database.execute("PRAGMA integrity_check"), *database.execute("PRAGMA foreign_key_check")]
    require(faults == [("ok",)], f"the database is damaged: {faults}")
    return state


@dataclass(frozen=True)
class Rehearsal:
    """Of undisturbed work: each step's length, and the state before the first and after each."""

    seconds: list[float]
    states: list[list[str]]


class Bench:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.rehearsal = cache(self._rehearse)

    @cached_property
    def _seed(self) -> Path:
        client = app_on(self._folder / "seed")
        take(client, _IMPORTS[0])
        client.app.state.workspace.database.close()
        return self._folder / "seed"

    def home(self, within: Path | None = None) -> Path:
        """A new data folder whose story holds the first batch."""
        home = Path(tempfile.mkdtemp(dir=within or self._folder))
        return Path(shutil.copytree(self._seed, home, dirs_exist_ok=True))

    def batch(self, number: int) -> Path:
        # Named as in an upload, since answers cite their file.
        path = Path(tempfile.mkdtemp(dir=self._folder), "a.jsonl")
        path.write_bytes(BATCHES[number])
        return path

    def _rehearse(self, kind: str) -> Rehearsal:
        # Two folders, since looking at the state does work that a step should do itself.
        timed, watched = app_on(self.home()), app_on(self.home())
        rehearsal = Rehearsal([], [state_of(watched)])
        for step in WORK[kind]:
            start = time.perf_counter()
            take(timed, step)
            rehearsal.seconds.append(time.perf_counter() - start)
            take(watched, step)
            rehearsal.states.append(state_of(watched))
        return rehearsal
