"""Learn the weights that rank a story graph's edges, and score them with each topic left out.

    python -m benchmarks.train_edges CORPORA/t17 CORPORA/entities [--write]

An example is one of a week's candidate pairs. It is positive if it names an event of that week by
the test of score_graphs.py. Features are centred within each week, since only the order there matters.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.score_graphs import MAX_PERIODS, MIN_ARTICLES, PERIOD_DAYS, Edges, content_stems, score_topic
from benchmarks.score_timelines import find_topics, read_gold
from storyscope.analysis.graph.ranking import CANDIDATES, WEIGHTS_FILE
from storyscope.analysis.graph.time_relevance import suited_theta2, time_relevance
from storyscope.model.arrays import Flags, Floats
from storyscope.model.corpus import Window
from storyscope.model.progress import silent
from storyscope.services.graphs import GraphOptions, window_graph
from storyscope.services.locating import locate
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

PENALTY = 3.0


@dataclass(frozen=True)
class Topic:
    folder: Path
    story: Story
    weeks: dict[int, Window]
    features: dict[str, Floats]
    names_event: Flags


def load_topic(folder: Path) -> Topic | None:
    workspace, name, _ = locate(Workspace(Settings()), str(folder / "articles.jsonl.gz"), silent)
    story = open_story(workspace, name)
    counted, span = story.default_counted, story.corpus.span
    periods_of_word: defaultdict[str, set[tuple[int, str]]] = defaultdict(set)
    for path in folder.glob("gold/*.json"):
        for day, sentences in read_gold(path).items():
            for sentence in sentences:
                for word in content_stems(sentence):
                    periods_of_word[word].add(((day.toordinal() - span.first) // PERIOD_DAYS, sentence))
    sizes = Counter(((story.corpus.days - span.first) // PERIOD_DAYS).tolist())
    eventful = {
        period for found in periods_of_word.values() for period, _ in found if sizes[period] >= MIN_ARTICLES
    }
    starts = {period: span.first + period * PERIOD_DAYS for period in sorted(eventful)}
    weeks = {
        period: Window(first, min(first + PERIOD_DAYS - 1, span.last)) for period, first in starts.items()
    }

    heads = ["".join(content_stems(label)[-1:]) for label in story.terms.labels[: story.terms.drawable]]
    columns: defaultdict[str, list[Floats]] = defaultdict(list)
    labels = []
    for period, window in weeks.items():
        articles, counts = counted.articles(window), counted.counts(window, 2)
        theta2 = suited_theta2(counted.story_articles / max(1, articles))
        counts = counts.take(time_relevance(counts, articles, counted.story_articles) >= theta2)
        ranker = counted.ranker(window)
        counts = counts.take(ranker.candidates(counts, CANDIDATES))
        if not len(counts.count):
            continue
        for feature, values in ranker.features(counts).items():
            columns[feature].append(values - values.mean())
        for source, target in zip(counts.source, counts.target, strict=True):
            found = {index for index, _ in periods_of_word[heads[source]] & periods_of_word[heads[target]]}
            labels.append(heads[source] != heads[target] and period in found and len(found) <= MAX_PERIODS)
    features = {feature: np.concatenate(parts) for feature, parts in columns.items()}
    return Topic(folder, story, weeks, features, np.array(labels)) if labels else None


def fit(topics: list[Topic]) -> dict[str, float]:
    """Logistic regression. A long topic weighs more than a short one, but not in proportion."""
    names = list(topics[0].features)
    inputs = np.vstack(
        [np.column_stack([*topic.features.values(), np.ones(len(topic.names_event))]) for topic in topics]
    )
    wanted = np.concatenate([topic.names_event for topic in topics])
    weight = np.concatenate([np.full(len(topic.names_event), len(topic.weeks) ** -0.5) for topic in topics])

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        odds, penalised = inputs @ coefficients, np.append(coefficients[:-1], 0)
        value = weight @ (np.logaddexp(0, odds) - wanted * odds) + PENALTY / 2 * penalised @ penalised
        return value, inputs.T @ (weight * (expit(odds) - wanted)) + PENALTY * penalised

    best = minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x
    return {name: round(float(value), 3) for name, value in zip(names, best, strict=False)}


def score(topic: Topic, weights: dict[str, float]) -> tuple[float, float] | None:
    counted, labels = replace(topic.story.default_counted, weights=weights), topic.story.terms.labels

    def graphs_of(folder: Path, start: date, end: date) -> dict[int, Edges]:
        graphs = {
            period: window_graph(topic.story, counted, week, GraphOptions())
            for period, week in topic.weeks.items()
        }
        return {
            period: [(labels[e.source], labels[e.target]) for e in graphs[period].edges] for period in graphs
        }

    return score_topic(topic.folder, graphs_of)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("datasets", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help="ship the weights learned from all topics")
    options = parser.parse_args()
    folders = [folder for dataset in options.datasets for folder in find_topics(dataset, None)]
    topics = [topic for folder in folders if (topic := load_topic(folder))]
    for dataset in options.datasets:
        results = []
        for topic in (topic for topic in topics if topic.folder.parent == dataset):
            results.append(score(topic, fit([other for other in topics if other is not topic])))
            print(topic.folder.name, np.round(results[-1], 3), flush=True)
        precision, recall = (round(fmean(column), 4) for column in zip(*results, strict=True))
        print(
            json.dumps(
                {"dataset": dataset.name, "topics": len(results), "precision": precision, "recall": recall}
            )
        )
    if options.write:
        WEIGHTS_FILE.write_text(json.dumps(fit(topics), indent=2) + "\n")


if __name__ == "__main__":
    main()
