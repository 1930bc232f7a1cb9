"""Time a large story: its import, a server's start, requests by the size of their window, and commands."""

import argparse
import json
import os
import random
import time
from collections import defaultdict
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks import resources
from benchmarks.command import STORYSCOPE, empty_home, environment_for
from benchmarks.server import running_server
from benchmarks.timing import milliseconds, percentiles

# A window's share of the articles is drawn evenly from each range, this many times.
SHARES = {"up_to_a_tenth": (0, 0.1, 60), "over_a_tenth": (0.1, 1, 30)}
SEED = 0


def command(home: Path, *arguments: str) -> dict[str, float]:
    before = os.times()
    run = resources.run([STORYSCOPE, *arguments], environment_for(home))
    processor = sum(os.times()[2:4]) - sum(before[2:4])
    return {
        "seconds": round(run.seconds, 2),
        "cpu_seconds": round(processor, 2),
        "peak_mb": run.peak_megabytes,
    }


def requests(client: httpx.Client, days: list[str], least: float, most: float, count: int) -> dict[str, Any]:
    """`days` has each article's."""
    chance, times = random.Random(SEED), defaultdict(list)

    def get(name: str, path: str, **query: Any) -> Any:
        started = time.perf_counter()
        response = client.get(path, params=query)
        times[name].append((time.perf_counter() - started) * 1000)
        return response.raise_for_status().json()

    for _ in range(count):
        length = int(len(days) * chance.uniform(least, most))
        first = chance.randrange(len(days) - length)
        window = {"from": days[first], "to": days[first + length]}
        if edges := get("graph", "graph", **window)["graphs"][0]["edges"]:
            edge = chance.choice(edges)
            get("track", "graph", track=edge["source"], **window)
            get("search", "search", term=[edge["source"], edge["target"]], limit=20, **window)
    return {name: percentiles(found) for name, found in times.items()}


def views(client: httpx.Client, opening: dict[str, str]) -> dict[str, float]:
    """What else the explorer asks for, in milliseconds. A data folder that is used again has it stored."""
    asked: dict[str, tuple[str, dict[str, Any]]] = {
        "first_timeline": ("timeline", {}),
        "shorter_timeline": ("timeline", {"length": 12}),
        "timeline_of_a_period": ("timeline", opening),
        "eventfulness": ("eventfulness", {}),
        "coverage": ("coverage", {}),
    }

    def get(path: str, query: dict[str, Any]) -> None:
        client.get(path, params=query).raise_for_status()

    return {name: milliseconds(partial(get, *request)) for name, request in asked.items()}


def measure(home: Path, name: str) -> dict[str, Any]:
    started = time.perf_counter()
    with (
        running_server(home, "serve") as url,
        httpx.Client(base_url=f"{url}/api/stories/{name}/", timeout=600, trust_env=False) as client,
    ):
        story = client.get(f"{url}/api/stories/{name}").raise_for_status().json()
        opening = client.get("graph", params=story["opening"]).raise_for_status().json()["graphs"][0]
        found: dict[str, Any] = {"server_start_to_graph_seconds": round(time.perf_counter() - started, 2)}
        term = opening["nodes"][0]["label"]
        found["first_search_ms"] = milliseconds(
            partial(client.get, "search", params={"term": term, "limit": 20})
        )
        found["first_overview_ms"] = milliseconds(partial(client.get, "graph"))
        days = [day["date"] for day in story["days"] for _ in range(day["articles"])]
        found |= {size: requests(client, days, *shares) for size, shares in SHARES.items()}
        found["views_ms"] = views(client, story["opening"])
    week = ["--from", story["opening"]["from"], "--to", story["opening"]["to"]]
    commands = {
        "graph": ["graph", name, *week],
        "overview": ["graph", name],
        "search": ["search", name, term],
        "timeline": ["timeline", name],
    }
    found["commands"] = {label: command(home, *arguments) for label, arguments in commands.items()}
    return {"articles": story["articles"], "counted": story["counted"], **found}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpus", type=Path, nargs="?", help="a file to import; without it, the story must be stored"
    )
    parser.add_argument("--home", type=Path, help="a data folder to use and keep (default: an empty one)")
    parser.add_argument("--story", default="benchmark")
    options = parser.parse_args()
    with nullcontext(options.home) if options.home else empty_home() as home:
        found = {}
        if options.corpus:
            found["import"] = command(home, "import", str(options.corpus), "--story", options.story)
        print(json.dumps(found | measure(home, options.story), indent=2))


if __name__ == "__main__":
    main()
