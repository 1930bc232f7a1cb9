"""From a file to its first graph with an empty data folder, beside textnets' `Corpus.tokenized()`."""

import argparse
import json
from datetime import date, timedelta
from pathlib import Path
from statistics import median, median_low
from typing import Any

from benchmarks import resources, textnets_peer
from benchmarks.command import STORYSCOPE, empty_home, environment_for, read_articles, storyscope


def cold_graph(corpus: Path, start: date, end: date) -> resources.Run:
    command = [STORYSCOPE, "graph", str(corpus), "--from", str(start), "--to", str(end), "--format", "json"]
    with empty_home() as home:
        return resources.run(command, environment_for(home))


def measure(corpus: Path, *, runs: int, peer_words: int | None) -> dict[str, Any]:
    with empty_home() as home:
        model = storyscope(home, "model").decode().strip()
        articles = read_articles(home, corpus)
    texts = [f"{article['title'] or ''}\n{article['text']}" for article in articles]
    # The week around the median article is sure to hold news.
    middle = median_low(date.fromisoformat(article["date"]) for article in articles)
    start, end = middle - timedelta(3), middle + timedelta(3)
    ours = [cold_graph(corpus, start, end) for _ in range(runs)]
    seconds = median(run.seconds for run in ours)
    peer = textnets_peer.measure(texts, model, peer_words)
    return {
        "articles": len(articles),
        "words": textnets_peer.count_words(texts),
        "storyscope": {
            "window": f"{start}/{end}",
            "edges": len(json.loads(ours[0].output)["graphs"][0]["edges"]),
            "runs_seconds": [round(run.seconds, 2) for run in ours],
            "seconds": round(seconds, 2),
            "peak_mb": max(run.peak_megabytes for run in ours),
        },
        "textnets": peer,
        "times_sooner": round(peer["seconds"] / seconds, 1),
    }


def parse_options(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("corpus", type=Path, help="a file that Storyscope can import")
    parser.add_argument("--runs", type=int, default=3, help="cold runs of Storyscope; the median counts")
    parser.add_argument(
        "--peer-words",
        type=int,
        default=150_000,
        help="time textnets on a seeded sample of this many words and scale by words (default: %(default)s)",
    )
    parser.add_argument(
        "--peer-full", dest="peer_words", action="store_const", const=None, help="time textnets on every word"
    )
    return parser.parse_args()


def main() -> None:
    options = parse_options(__doc__)
    print(json.dumps(measure(options.corpus, runs=options.runs, peer_words=options.peer_words), indent=2))


if __name__ == "__main__":
    main()
