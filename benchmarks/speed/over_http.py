"""Questions over HTTP to a new server, one at a time."""

import time
from itertools import cycle

from benchmarks.speed.questions import Questions, Window, shifted, versus
from benchmarks.speed.sheet import Sheet
from benchmarks.speed.subject import Served, Subject, client_for, serving


def _explore(server: Served, sheet: Sheet, windows: list[Window], terms: list[str], kind: str) -> None:
    get, with_terms = server.get, list(zip(windows, cycle(terms)))
    sheet.repeat(f"Graph{kind}", lambda window: get("/graph", **window), windows)
    sheet.repeat(f"Track{kind}", lambda case: get("/graph", **case[0], track=case[1]), with_terms)
    sheet.repeat(f"Search{kind}", lambda case: get("/search", **case[0], term=case[1], limit=20), with_terms)
    sheet.repeat(f"Compare periods{kind}", lambda sides: get("/compare", **sides), versus(windows))


def _look_closer(server: Served, sheet: Sheet, asked: Questions) -> None:
    get = server.get
    outlets = list(zip(asked.wide_windows, cycle(asked.outlets))) if len(asked.outlets) > 1 else []
    for name, action, cases in [
        ("Compare outlets, wide windows", lambda case: get("/compare", **case[0], outlet=case[1]), outlets),
        ("Graph with captions", lambda window: get("/graph", **window, captions=True), asked.windows[::-1]),
        (
            "An edge's evidence",
            lambda pair: get("/edge", **pair.window, source=pair.source, target=pair.target),
            asked.pairs,
        ),
        ("A term's curve", lambda term: get("/term", label=term), asked.terms),
        ("Completing a term", lambda term: get("/terms", find=term[:3], limit=8), asked.terms),
        ("Mentions, first 50", lambda term: get("/mentions", term=term, limit=50), asked.terms),
        ("Map of a term's articles", lambda term: get("/map", term=term), asked.terms),
    ]:
        sheet.repeat(name, action, cases, budgets=0.5)


def _change_scope(server: Served, scope: str) -> None:
    server.get("/graph", scope=scope, **server.ask("", scope=scope)["opening"])


def _timelines(server: Served, sheet: Sheet, subject: Subject) -> None:
    get = server.get
    sheet.once("The default timeline, first time", get, "/timeline")
    sheet.repeat("Timeline of another length", lambda n: get("/timeline", length=n), range(5, 65), 0.5)
    sheet.repeat(
        "Timeline of a period", lambda days: get("/timeline", **days), subject.questions.windows, 0.5
    )
    if subject.is_small:
        sheet.once("The paper's timeline, first time", get, "/timeline", method="paper")


def measure(subject: Subject, sheet: Sheet) -> None:
    asked = subject.questions
    with client_for(sheet) as client:
        started = time.perf_counter()
        with serving(subject.home, client, sheet) as server:
            with sheet.measuring("Server start to first graph") as figure:
                server.get("/graph", **server.ask("")["opening"])
                figure["ms"] = round((time.perf_counter() - started) * 1000)
            _explore(server, sheet, asked.windows, asked.terms, "")
            _explore(server, sheet, asked.wide_windows, asked.terms, ", wide windows")
            _look_closer(server, sheet, asked)
            # By now the story's files are in memory, if the system had dropped them since the import.
            earlier = [shifted(window, -1) for window in asked.windows]
            unasked = [window for window in earlier if window not in asked.windows + asked.wide_windows]
            sheet.repeat("Graph, later in the run", lambda window: server.get("/graph", **window), unasked)
            _timelines(server, sheet, subject)
            sheet.repeat("A new scope, up to its graph", lambda one: _change_scope(server, one), asked.scopes)
