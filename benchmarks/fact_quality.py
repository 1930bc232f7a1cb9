"""Draw facts at random to be labelled beside their sentences, and count the drawn edges that have a fact.

The output quotes the corpora, so keep it out of the repository.
"""

import argparse
import json
import random
import statistics
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import httpx

from benchmarks.server import STORY, served_corpus


def sentence_of(client: httpx.Client, fact: dict[str, Any]) -> str:
    article = client.get(f"/articles/{fact['article']}").raise_for_status().json()
    sentences = [article["headline"], *(one for paragraph in article["paragraphs"] for one in paragraph)]
    return str(next(one["text"] for one in sentences if one and one["sentence"] == fact["sentence"]))


def print_sample(
    client: httpx.Client, kind: str, facts: list[dict[str, Any]], size: int, generator: random.Random
) -> None:
    for fact in generator.sample(facts, min(size, len(facts))):
        roles = {role: fact[role] for role in ("subject", "predicate", "object", "time", "place")}
        print(
            json.dumps({"kind": kind, "text": fact["text"], "sentence": sentence_of(client, fact), **roles})
        )


def lengths(facts: list[dict[str, Any]]) -> list[int]:
    """In words: the median and the longest."""
    words = [len(fact["text"].split()) for fact in facts] or [0]
    return [statistics.median_low(words), max(words)]


def summaries(client: httpx.Client, weeks: int, generator: random.Random) -> list[dict[str, Any]]:
    """Of the weeks around days that are drawn in proportion to their articles."""
    days = client.get(str(client.base_url).rstrip("/")).raise_for_status().json()["days"]
    found = []
    for day in generator.choices(days, [day["articles"] for day in days], k=weeks):
        middle = date.fromisoformat(day["date"])
        week = {"from": str(middle - timedelta(3)), "to": str(middle + timedelta(3))}
        found.append(client.get("/facts", params={**week, "summary": True}).raise_for_status().json())
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="files that Storyscope can import")
    parser.add_argument("--facts", type=int, default=20, help="from each corpus")
    parser.add_argument("--edge-facts", type=int, default=10, help="from each corpus")
    parser.add_argument("--weeks", type=int, default=4, help="from each corpus")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    generator = random.Random(options.seed)
    for corpus in options.corpora:
        with (
            served_corpus(corpus) as url,
            httpx.Client(base_url=f"{url}/api/stories/{STORY}", timeout=None, trust_env=False) as client,
        ):
            facts = client.get("/facts").raise_for_status().json()["facts"]
            weeks = summaries(client, options.weeks, generator)
            of_edges = [fact for week in weeks for fact in week["facts"]]
            print_sample(client, "listed", facts, options.facts, generator)
            print_sample(client, "edge", of_edges, options.edge_facts, generator)
            figures = {
                "corpus": str(corpus),
                "facts": len(facts),
                "words": lengths(facts),
                "edges": [week["drawn"] for week in weeks],
                "with_fact": [sum(len(fact["edges"]) for fact in week["facts"]) for week in weeks],
                "edge_words": lengths(of_edges),
            }
            print(json.dumps(figures), flush=True)


if __name__ == "__main__":
    main()
