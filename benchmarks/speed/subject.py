"""A story under measurement, and a server for it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx

from benchmarks.command import STORYSCOPE, environment_for
from benchmarks.server import STORY, server_process
from benchmarks.speed import resources
from benchmarks.speed.questions import Questions
from benchmarks.speed.sheet import Abandoned, Sheet

# Above this, what reads or models every article is left out.
_SMALL_ARTICLES = 2000


@dataclass
class Subject:
    name: str
    file: Path
    # The data folder that holds it as STORY.
    home: Path
    # Whether it gets the measures that one story is enough for.
    is_main: bool
    # These two come with the import.
    questions: Questions | None = None
    first_graph_ms: float | None = None

    @property
    def is_small(self) -> bool:
        return self.questions.articles <= _SMALL_ARTICLES

    def forget_parses(self) -> None:
        for parses in self.home.glob("derived/*/parses"):
            shutil.rmtree(parses)

    def run(self, *arguments: str | Path, patience: float | None) -> resources.Run:
        return resources.run([STORYSCOPE, *arguments], environment_for(self.home), patience)


@dataclass(frozen=True)
class Served:
    url: str
    pid: int
    client: httpx.Client

    def send(self, method: str, path: str, story: str = STORY, **request: Any) -> httpx.Response:
        try:
            response = self.client.request(method, f"{self.url}/api/stories/{story}{path}", **request)
        except httpx.ReadTimeout:
            raise Abandoned(f"over {self.client.timeout.read:.0f} s") from None
        if response.is_error:
            raise RuntimeError(f"{response.status_code} {response.text}")
        return response

    def get(self, path: str, **query: Any) -> httpx.Response:
        return self.send("GET", path, params=query)

    def ask(self, path: str, **query: Any) -> Any:
        return self.get(path, **query).json()


@contextmanager
def serving(home: Path, client: httpx.Client, sheet: Sheet) -> Iterator[Served]:
    with server_process(home, "serve") as (url, pid), resources.watching_memory(pid) as peak:
        try:
            yield Served(url, pid, client)
        finally:
            sheet.figures["The server and its workers"] = {"peak_mb": peak.megabytes}


def client_for(sheet: Sheet) -> httpx.Client:
    return httpx.Client(timeout=sheet.patience_seconds, trust_env=False)


@contextmanager
def served(subject: Subject, sheet: Sheet) -> Iterator[Served]:
    """A new server, with the story open and nothing else asked of it."""
    with client_for(sheet) as client, serving(subject.home, client, sheet) as server:
        server.get("/graph", **subject.questions.week)
        yield server
