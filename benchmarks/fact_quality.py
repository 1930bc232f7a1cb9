"""Draw facts at random to be labelled beside their sentences, and count the drawn edges that have a fact.

The output quotes the corpora, so keep it out of the repository.
"""

import argparse
import json
import random
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import httpx

from benchmarks.server import STORY, served_corpus


def sentence_of(client: httpx.Client, fact: dict[str, Any]) -> str:
    article = client.get(f"/articles/{fact['article']}").raise_for_status().json()
    sentences = [article["headline"], *(one for paragraph in article["paragraphs"] for one in paragraph)]
    return str(next(one["text"] for one in sentences if one and one["sentence"] == fact["sentence"]))


def edge_coverage(client: httpx.Client, weeks: int, generator: random.Random) -> dict[str, int]:
    """Over the weeks around days that are drawn in proportion to their articles."""
    days = client.get(str(client.base_url).rstrip("/")).raise_for_status().json()["days"]
    drawn = with_fact = 0
    for day in generator.choices(days, [day["articles"] for day in days], k=weeks):
        middle = date.fromisoformat(day["date"])
        week = {"from": str(middle - timedelta(3)), "to": str(middle + timedelta(3))}
        summary = client.get("/facts", params={**week, "summary": True}).raise_for_status().json()
        drawn += summary["drawn"]
        with_fact += sum(len(fact["edges"]) for fact in summary["facts"])
    return {"edges": drawn, "with_fact": with_fact}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="+", help="files that Storyscope can import")
    parser.add_argument("--facts", type=int, default=20, help="from each corpus")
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
            for fact in generator.sample(facts, min(options.facts, len(facts))):
                roles = {role: fact[role] for role in ("subject", "predicate", "object", "time", "place")}
                print(json.dumps({"text": fact["text"], "sentence": sentence_of(client, fact), **roles}))
            coverage = edge_coverage(client, options.weeks, generator)
            print(json.dumps({"corpus": str(corpus), "facts": len(facts), **coverage}), flush=True)


if __name__ == "__main__":
    main()
