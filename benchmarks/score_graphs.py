"""Score weekly story graphs against published timelines: do the top edges name the week's events?

    pip install ".[scorers]"
    python -m benchmarks.score_graphs DATASET [--method paper] [--topics mj haiti]

DATASET has a folder for each topic, with articles.jsonl.gz and gold/*.json (date -> sentences).

An automatic stand-in for the rating study of Berendt and Subasic (2009). A topic's gold
timelines are pooled and cut into 7-day periods; periods with an event and at least five
articles are scored, on the first 30 edges. A label is stood for by its last word that is not a
function word. An edge names an event when its two words stand in one sentence of that period's
articles and in one gold sentence of the period, and the pair is particular to the time: the
gold sentences of at most three periods hold it. Precision is the share of the 30 places that name an
event; recall is the share of gold dates that some edge names. Both are averaged over topics.
"""

import argparse
import json
import re
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable
from datetime import date
from pathlib import Path
from statistics import fmean

from benchmarks.score_timelines import call, find_topics, read_articles, read_gold, stem, words

EDGES, PERIOD_DAYS, MIN_ARTICLES, MAX_PERIODS = 30, 7, 5, 3
FUNCTION_WORDS = frozenset(
    """a an the this that these those some any all no not and or but if as than then so of in on at to
    for from by with about into over after before up out is are was were be been being has have had
    do does did will would can could may might should it its he his him she her they their them we
    our you your i which what when where there also more most say says said""".split()  # noqa: SIM905
)

Edges = list[tuple[str, str]]
GraphSource = Callable[[Path, date, date], dict[int, Edges]]


def content_stems(text: str) -> list[str]:
    text = re.sub(r"['’]s\b|(?<=\b[A-Z])\.(?=[A-Z]\b)", "", text)  # BP's -> BP, U.S. -> US
    return [stem(word) for word in words(text) if word not in FUNCTION_WORDS]


def score_topic(topic: Path, graphs_of: GraphSource) -> tuple[float, float] | None:
    events: defaultdict[date, list[set[str]]] = defaultdict(list)
    for path in topic.glob("gold/*.json"):
        for day, sentences in read_gold(path).items():
            events[day] += [set(content_stems(sentence)) for sentence in sentences]
    articles = read_articles(topic)
    published = [date.fromisoformat(article["date"]) for article in articles]
    start, end = min(published), max(published)
    period = {day: (day - start).days // PERIOD_DAYS for day in [*events, *published]}
    sizes = Counter(period[day] for day in published)
    scored_days = {day for day in events if sizes[period[day]] >= MIN_ARTICLES}
    if not scored_days:
        return None
    graphs, periods = graphs_of(topic, start, end), {period[day] for day in scored_days}
    hits, named = 0, set()
    for index in periods:
        texts = [
            f"{a['title']}\n{a['text']}"
            for a, day in zip(articles, published, strict=True)
            if period[day] == index
        ]
        written = [set(content_stems(line)) for text in texts for line in text.splitlines()]
        edges = graphs.get(index, [])[:EDGES]
        pairs = {frozenset(word for label in edge for word in content_stems(label)[-1:]) for edge in edges}
        for pair in (pair for pair in pairs if len(pair) == 2 and any(pair <= line for line in written)):
            days = {day for day, sentences in events.items() if any(pair <= s for s in sentences)}
            here = {day for day in days if period[day] == index}
            if here and len({period[day] for day in days}) <= MAX_PERIODS:
                hits += 1
                named |= here
    return hits / (EDGES * len(periods)), len(named) / len(scored_days)


def score_dataset(dataset: Path, graphs_of: GraphSource, topics: list[str] | None = None) -> dict[str, float]:
    results = [result for topic in find_topics(dataset, topics) if (result := score_topic(topic, graphs_of))]
    if not results:
        raise SystemExit("no period has both an event and enough articles")
    precision, recall = (round(fmean(column), 4) for column in zip(*results, strict=True))
    return {"topics": len(results), "precision": precision, "recall": recall}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("dataset", type=Path)
    parser.add_argument("--command", default="storyscope")
    parser.add_argument("--method")
    parser.add_argument("--topics", nargs="*")
    options = parser.parse_args()

    def graphs_of(topic: Path, start: date, end: date) -> dict[int, Edges]:
        arguments = [*shlex.split(options.command), "graph", str(topic / "articles.jsonl.gz")]
        arguments += ["--from", str(start), "--to", str(end), "--every", str(PERIOD_DAYS), "--format", "json"]
        if options.method:
            arguments += ["--method", options.method]
        return {
            (date.fromisoformat(graph["from"]) - start).days // PERIOD_DAYS: [
                (edge["source"], edge["target"]) for edge in graph["edges"]
            ]
            for graph in call(arguments)["graphs"]
        }

    print(json.dumps(score_dataset(options.dataset, graphs_of, options.topics)))


if __name__ == "__main__":
    main()
