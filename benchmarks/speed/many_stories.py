"""The server's memory while many stories are opened in turn."""

from pathlib import Path

import psutil

from benchmarks.command import empty_home
from benchmarks.generate import Material, write_story
from benchmarks.server import server_process
from benchmarks.speed.questions import quoted
from benchmarks.speed.resources import resident_megabytes
from benchmarks.speed.sheet import Sheet
from benchmarks.speed.subject import Served, Subject, client_for, serving

# No two are alike, or they would share what is kept by content. Small, as each must be imported.
STORIES, ARTICLES = 30, 100
_REPORTED = (1, 5, 10, 20, STORIES)


def _import(server: Served, material: Material, file: Path, number: int) -> None:
    write_story(material, ARTICLES, file, seed=number)
    server.send("POST", "/import", f"story{number}", files={"files": (file.name, file.read_bytes())})


def _visit(server: Served, story: str) -> None:
    def ask(path: str, **query: object) -> dict:
        return server.send("GET", path, story, params=query).json()

    server.client.get(f"{server.url}/stories/{story}").raise_for_status()
    term = ask("/terms", limit=1)["terms"][0]["label"]
    ask("/search", term=term)
    ask("/map", term=term)
    for scope in ("", quoted(term)):
        ask("/graph", scope=scope, captions=True)
        ask("/timeline", scope=scope)


def measure(subject: Subject, sheet: Sheet) -> None:
    material = Material.of([subject.file])
    with empty_home() as home, client_for(sheet) as client:
        with server_process(home, "serve") as (url, pid):
            for number in range(1, STORIES + 1):
                _import(Served(url, pid, client), material, home / "articles.jsonl", number)
        with serving(home, client, sheet) as server:
            for number in range(1, STORIES + 1):
                _visit(server, f"story{number}")
                if number in _REPORTED:
                    held = {"value": resident_megabytes([psutil.Process(server.pid)]), "unit": "MB"}
                    sheet.figures[f"The server, with {number} opened, of {ARTICLES} articles each"] = held
