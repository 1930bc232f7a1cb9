"""Time GET /api/stories/{name}/graph over random windows, none of them asked for twice."""

import argparse
import json
import random
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from typing import Any

import httpx

from benchmarks.server import STORY, served_corpus
from benchmarks.timing import percentiles

WINDOWS = 500
SEED = 0

Answer = tuple[float, dict[str, Any]]  # milliseconds, graph


def random_windows(first: date, last: date, count: int) -> list[tuple[date, date]]:
    """Distinct windows: a length from one day to the whole story, each as likely, at any place that fits."""
    days = (last - first).days + 1
    wanted = min(count, days * (days + 1) // 2)
    generator = random.Random(SEED)
    windows: dict[tuple[date, date], None] = {}
    while len(windows) < wanted:
        length = generator.randint(1, days)
        start = first + timedelta(generator.randint(0, days - length))
        windows[start, start + timedelta(length - 1)] = None
    return list(windows)


def timed_graph(client: httpx.Client, **query: str) -> Answer:
    started = time.perf_counter()
    response = client.get("graph", params=query)
    milliseconds = (time.perf_counter() - started) * 1000
    return milliseconds, response.raise_for_status().json()["graphs"][0]


def summary(answers: list[Answer]) -> dict[str, float]:
    times = [milliseconds for milliseconds, _ in answers]
    return {
        "windows": len(answers),
        "windows_without_edges": sum(not graph["edges"] for _, graph in answers),
        "median_articles": median(graph["articles"] for _, graph in answers),
        **percentiles(times),
        "max_ms": round(max(times), 1),
    }


def measure(url: str, story: str, windows: int = WINDOWS) -> dict[str, Any]:
    with httpx.Client(base_url=f"{url}/api/stories/{story}/", timeout=600, trust_env=False) as client:
        client.get(f"{url}/api/health").raise_for_status()  # the server has finished starting
        # The first request loads the story, so it is reported apart. Its window is the whole story.
        first_request, whole = timed_graph(client)
        span = date.fromisoformat(whole["from"]), date.fromisoformat(whole["to"])
        answers = [
            timed_graph(client, **{"from": str(start), "to": str(end)})
            for start, end in random_windows(*span, windows)
            if (start, end) != span
        ]
    if not answers:
        raise SystemExit("The corpus must span at least two days.")
    modes = sorted({graph["mode"] for _, graph in answers})
    return {
        "story_days": (span[1] - span[0]).days + 1,
        "first_request_ms": round(first_request, 1),
        **summary(answers),
        "by_mode": {mode: summary([a for a in answers if a[1]["mode"] == mode]) for mode in modes},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a file that Storyscope can import")
    parser.add_argument("--windows", type=int, default=WINDOWS)
    options = parser.parse_args()
    with served_corpus(options.corpus) as url:
        print(json.dumps(measure(url, STORY, options.windows), indent=2))


if __name__ == "__main__":
    main()
