"""Time adding a few articles to a story on a running server, up to the next graph and timeline."""

import json
import time
from pathlib import Path
from statistics import median

import httpx
import psutil

from benchmarks.command import empty_home, read_articles, storyscope
from benchmarks.server import STORY, running_server
from benchmarks.timing import corpus_argument

ADDED, ROUNDS = 20, 5


def as_lines(articles: list[dict[str, str]]) -> bytes:
    return "".join(json.dumps(article) + "\n" for article in articles).encode()


def cpu_seconds() -> float:
    """Of the server and its workers."""
    return sum(sum(process.cpu_times()[:2]) for process in psutil.Process().children(recursive=True))


def add(client: httpx.Client, articles: list[dict[str, str]]) -> dict[str, dict[str, float]]:
    upload = client.build_request("POST", "import", files={"files": ("new.jsonl", as_lines(articles))})
    steps = {"import": upload, **{view: client.build_request("GET", view) for view in ("graph", "timeline")}}
    wall, cpu = {}, {}
    for step, request in steps.items():
        started, used = time.perf_counter(), cpu_seconds()
        client.send(request).raise_for_status()
        wall[step], cpu[step] = time.perf_counter() - started, cpu_seconds() - used
    return {"wall": {**wall, "total": sum(wall.values())}, "cpu": {**cpu, "total": sum(cpu.values())}}


def measure(corpus: Path) -> dict[str, object]:
    """The latest articles are held back, and added in order of date."""
    with empty_home() as home:
        articles = sorted(read_articles(home, corpus), key=lambda article: article["date"])
        held = len(articles) - ADDED * ROUNDS
        if held < 1:
            raise SystemExit(f"The corpus needs more than {ADDED * ROUNDS} articles.")
        (home / "start.jsonl").write_bytes(as_lines(articles[:held]))
        storyscope(home, "import", home / "start.jsonl", "--story", STORY)
        with (
            running_server(home, "serve") as url,
            httpx.Client(base_url=f"{url}/api/stories/{STORY}/", timeout=None, trust_env=False) as client,
        ):
            client.get("timeline").raise_for_status()
            rounds = [add(client, articles[at : at + ADDED]) for at in range(held, len(articles), ADDED)]

    def medians(some: list[dict[str, dict[str, float]]]) -> dict[str, dict[str, float]]:
        return {
            clock: {step: round(median(one[clock][step] for one in some), 2) for step in steps}
            for clock, steps in some[0].items()
        }

    # The first addition also starts the workers and loads the model.
    return {"articles": len(articles), "first": medians(rounds[:1]), "later": medians(rounds[1:])}


def main() -> None:
    print(json.dumps(measure(corpus_argument(__doc__)), indent=2))


if __name__ == "__main__":
    main()
