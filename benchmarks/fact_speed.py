"""Time the second pass as the explorer meets it: a new server, and a story with nothing parsed yet."""

import json
import random
import time
from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

import httpx
import psutil

from benchmarks.server import STORY, served_corpus
from benchmarks.timing import corpus_argument, milliseconds, percentiles

POLL_SECONDS = 0.25
REPEATS = 10
SEED = 0

Ask = Callable[..., dict[str, Any]]


def cpu_seconds() -> float:
    """Of the server and its workers, which shows the cost even on a busy machine."""
    return sum(sum(child.cpu_times()[:4]) for child in psutil.Process().children(recursive=True))


def first_reading(ask: Ask, explorer: str, window: dict[str, str]) -> dict[str, Any]:
    """Seconds from the request for the explorer's page. The graph is timed while the pass runs."""
    started, cpu_before = time.perf_counter(), cpu_seconds()
    httpx.get(explorer, timeout=None, trust_env=False).raise_for_status()
    figures: dict[str, Any] = {}
    graph_times = []
    for stage, query, is_reached in (
        ("first_facts", {**window, "summary": True}, lambda answer: answer["facts"] or not answer["pending"]),
        ("window_summary", {**window, "summary": True}, lambda answer: not answer["pending"]),
        ("window_list", window, lambda answer: not answer["pending"]),
        ("story", {"limit": 1}, lambda answer: not answer["pending"]),
    ):
        while not is_reached(ask("/facts", wait=False, **query)):
            graph_times.append(milliseconds(ask, "/graph", **window))
            time.sleep(POLL_SECONDS)
        seconds, cpu = time.perf_counter() - started, cpu_seconds() - cpu_before
        figures[stage] = {"seconds": round(seconds, 1), "cpu_seconds": round(cpu, 1)}
    return {**figures, "graph_meanwhile": percentiles(graph_times or [0])}


def once_read(ask: Ask, days: list[dict[str, Any]]) -> dict[str, Any]:
    """Random weeks. The search is for the first term of the week's graph."""
    times: dict[str, list[float]] = {"list": [], "search": [], "summary": []}
    for day in random.Random(SEED).choices(days, [day["articles"] for day in days], k=REPEATS):
        week = {"from": day["date"], "to": str(date.fromisoformat(day["date"]) + timedelta(6))}
        nodes = ask("/graph", **week)["graphs"][0]["nodes"]
        ask("/facts", summary=True, **week)
        times["list"].append(milliseconds(ask, "/facts", **week))
        times["summary"].append(milliseconds(ask, "/facts", summary=True, **week))
        times["search"] += [milliseconds(ask, "/facts", search=node["label"], **week) for node in nodes[:1]]
    return {kind: percentiles(its) for kind, its in times.items()}


def measure(url: str, story: str) -> dict[str, Any]:
    with httpx.Client(timeout=None, trust_env=False) as client:

        def ask(path: str, **query: Any) -> dict[str, Any]:
            return dict(
                client.get(f"{url}/api/stories/{story}{path}", params=query).raise_for_status().json()
            )

        details = ask("")
        figures = first_reading(ask, f"{url}/stories/{story}", details["opening"])
        return {**figures, "facts": ask("/facts", limit=1)["total"], **once_read(ask, details["days"])}


def main() -> None:
    with served_corpus(corpus_argument(__doc__)) as url:
        print(json.dumps(measure(url, STORY), indent=2))


if __name__ == "__main__":
    main()
