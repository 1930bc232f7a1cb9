"""Time what a user does after the first graph, over HTTP on a stored story, and the same by command."""

import json
import random
from collections.abc import Callable, Iterable
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import httpx

from benchmarks.command import empty_home, storyscope
from benchmarks.server import STORY, running_server
from benchmarks.timing import corpus_argument, milliseconds, percentiles

WINDOWS = 60
SEED = 0


def spread(actions: Iterable[Callable[[], object]]) -> dict[str, float]:
    times = [milliseconds(action) for action in actions]
    return percentiles(times)


def over_http(client: httpx.Client) -> dict[str, Any]:
    def get(path: str, **query: Any) -> Any:
        return client.get(path, params=query).raise_for_status().json()

    def edit(action: str, term: str, other: str = "") -> None:
        client.post("edits", json={"action": action, "term": term, "other": other}).raise_for_status()
        get("graph", **story["opening"])

    story = client.get(str(client.base_url).rstrip("/")).raise_for_status().json()
    chance = random.Random(SEED)
    # Windows start on the days of random articles, as a reader's do, and last a day to a month.
    days = chance.choices(story["days"], [day["articles"] for day in story["days"]], k=WINDOWS)
    windows = [
        {"from": day["date"], "to": str(date.fromisoformat(day["date"]) + timedelta(chance.randint(0, 30)))}
        for day in days
    ]
    picked = [
        (window, chance.choice(edges))
        for window in windows
        if (edges := get("graph", **window)["graphs"][0]["edges"])
    ]
    pairs = [(window, edge["source"], edge["target"]) for window, edge in picked]
    first, second, third = list(dict.fromkeys(term for _, *ends in pairs for term in ends))[:3]
    versus = [{"vs_from": window["from"], "vs_to": window["to"]} for window in windows[1:]]
    periods = [one | other for one, other in zip(windows, versus, strict=False)]
    outlets = [outlet["name"] for outlet in get("coverage")["outlets"]]
    return {
        "compare_periods": spread(partial(get, "compare", **sides) for sides in periods),
        "compare_outlets": spread(
            partial(get, "compare", outlet=chance.choice(outlets), **window) for window in windows
        ),
        "compare_outlets_throughout": spread(
            partial(get, "compare", outlet=outlet) for outlet in outlets[:10]
        ),
        "compare_with_sentences": spread(
            partial(get, "compare", sentences=True, **sides) for sides in periods
        ),
        "map": spread(partial(get, "map", term=one) for _, one, _ in pairs),
        "track": spread(partial(get, "graph", track=one, **window) for window, one, _ in pairs),
        "search": spread(partial(get, "search", term=ends, limit=20, **window) for window, *ends in pairs),
        "edge": spread(
            partial(get, "edge", source=one, target=other, **window) for window, one, other in pairs
        ),
        "captions": spread(partial(get, "graph", captions=True, **window) for window in windows),
        "completion": spread(partial(get, "terms", find=one[:3], limit=8) for _, one, _ in pairs),
        "first_timeline_ms": milliseconds(partial(get, "timeline")),
        "timeline_length": spread(partial(get, "timeline", length=length) for length in range(5, 65, 3)),
        "timeline_period": spread(partial(get, "timeline", **window) for window in windows),
        "paper_timeline_ms": milliseconds(partial(get, "timeline", method="paper")),
        "hide_to_graph_ms": milliseconds(partial(edit, "hide", first)),
        "merge_to_graph_ms": milliseconds(partial(edit, "merge", second, third)),
    }


def measure(corpus: Path) -> dict[str, Any]:
    with empty_home() as home:
        storyscope(home, "import", corpus, "--story", STORY)
        with (
            running_server(home, "serve") as url,
            httpx.Client(base_url=f"{url}/api/stories/{STORY}/", timeout=600, trust_env=False) as client,
        ):
            http = over_http(client)
        commands = {"graph": [], "search": ["the"], "timeline": []}
        by_command = {
            name: milliseconds(partial(storyscope, home, name, STORY, *more))
            for name, more in commands.items()
        }
    return {"http": http, "command_ms": by_command}


def main() -> None:
    print(json.dumps(measure(corpus_argument(__doc__)), indent=2))


if __name__ == "__main__":
    main()
