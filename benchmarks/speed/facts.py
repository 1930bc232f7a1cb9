"""The second reading pass as the explorer meets it, with nothing parsed yet."""

import time
from typing import Any

from benchmarks.server import STORY
from benchmarks.speed.sheet import Abandoned, Sheet, milliseconds, spread
from benchmarks.speed.subject import Subject, served

# As the page does.
_POLL_SECONDS = 0.25


def measure(subject: Subject, sheet: Sheet) -> None:
    asked = subject.questions
    subject.forget_parses()
    with served(subject, sheet) as server:
        window, started, meanwhile = server.ask("")["opening"], time.perf_counter(), []
        server.client.get(f"{server.url}/stories/{STORY}").raise_for_status()

        def await_facts(name: str, *, any_will_do: bool = False, **query: Any) -> None:
            with sheet.measuring(name) as figure:
                given_up = time.perf_counter() + sheet.patience_seconds
                while (found := server.ask("/facts", wait=False, **query))["pending"]:
                    if any_will_do and found["facts"]:
                        break
                    if time.perf_counter() > given_up:
                        raise Abandoned(f"over {sheet.patience_seconds:.0f} s")
                    meanwhile.append(milliseconds(server.get, "/terms", find=asked.terms[0][:3], limit=8))
                    time.sleep(_POLL_SECONDS)
                figure["ms"] = round((time.perf_counter() - started) * 1000)

        await_facts("From opening the explorer: the first facts", any_will_do=True, summary=True, **window)
        await_facts("The window's whole summary", summary=True, **window)
        if not (subject.is_main and subject.is_small):
            return
        await_facts("All of the window's facts", **window)
        await_facts("The whole story's", limit=1)
        sheet.figures["Completing a term meanwhile"] = spread(meanwhile)
        sheet.repeat(
            "A window's facts, once read", lambda days: server.get("/facts", **days), asked.windows, 0.5
        )
        sheet.repeat(
            "A search of the facts", lambda term: server.get("/facts", search=term), asked.terms, 0.5
        )
