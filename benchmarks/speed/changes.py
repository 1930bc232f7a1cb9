"""Editing terms and adding articles on a running server, each up to the next graph."""

import json
import time
from importlib.resources import files

from benchmarks.speed.sheet import Sheet
from benchmarks.speed.subject import Served, Subject, served

_ADDED = 20
# An addition analyses the story again, so above this it is an import by another name.
_MOST_ARTICLES = 30_000


def _newcomers(turn: int, day: str) -> bytes:
    """Articles of the bundled sample. Their headlines make them new to a story that is kept, too."""
    lines = (files("storyscope") / "sample" / "articles.jsonl").read_bytes().splitlines()
    articles = map(json.loads, lines[turn * _ADDED :][:_ADDED])
    return "\n".join(
        json.dumps({"date": day, "title": f"{one['title']} {time.time():.0f}", "text": one["text"]})
        for one in articles
    ).encode()


def measure(subject: Subject, sheet: Sheet) -> None:
    asked = subject.questions

    def change(server: Served, path: str, **request: object) -> None:
        server.send("POST", path, **request)
        server.get("/graph", **asked.week)

    with served(subject, sheet) as server:
        for name, action, term, other in [
            ("Hiding a term", "hide", asked.terms[-1], ""),
            ("Renaming a term", "rename", asked.terms[-2], f"{asked.terms[-2]} renamed"),
            ("Merging two terms", "merge", asked.terms[-3], asked.terms[-4]),
        ]:
            sheet.once(name, change, server, "/edits", json={"action": action, "term": term, "other": other})
        if asked.articles > _MOST_ARTICLES:
            return
        additions = [f"Adding {_ADDED} articles, which starts the workers", f"Adding {_ADDED} more"]
        for turn, name in enumerate(additions if subject.is_small else additions[:1]):
            upload = {"files": ("new.jsonl", _newcomers(turn, asked.last_day))}
            sheet.once(name, change, server, "/import", files=upload)
