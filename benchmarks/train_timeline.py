"""Learn the default timeline's weights from editors' timelines, and score them with each topic left out.

    pip install ".[scorers]"
    python -m benchmarks.train_timeline CORPORA/t17 CORPORA/entities [--write] [--folds DIR] [--ablate]

A dataset is laid out as for score_timelines.py. The scores printed here come from its arithmetic and the
product's code, without starting the command.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path

from benchmarks.score_timelines import Timeline, average, find_topics, read_gold, score, sentence_budget
from benchmarks.timeline_training import Lesson, fit_days, fit_sentences, make_lesson
from storyscope.analysis.timeline.network import Network, Weights
from storyscope.analysis.timeline.ranking import Ranking, rank
from storyscope.analysis.timeline.selection import choose, slots_within
from storyscope.model.corpus import Window
from storyscope.model.progress import silent
from storyscope.services.locating import locate
from storyscope.services.quoting import Quoter
from storyscope.services.story import open_story
from storyscope.services.timeline_ranking import SHIPPED_WEIGHTS, survey_subject
from storyscope.services.timelines import without_label
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

_ABLATION_PARTS = 4


@dataclass(frozen=True)
class Topic:
    folder: Path
    lesson: Lesson
    # A sentence as a timeline shows it.
    text_of: Callable[[int], str]


def read_topic(folder: Path) -> Topic:
    workspace, name, _ = locate(Workspace(Settings()), str(folder / "articles.jsonl.gz"), silent)
    story, keywords = open_story(workspace, name), folder / "keywords.json"
    about = " ".join(json.loads(keywords.read_text())) if keywords.exists() else ""
    quoter = Quoter(story, range(len(story.corpus.days)))

    def text_of(sentence: int) -> str:
        return quoter.sentence(sentence)["text"]

    def shown(sentence: int) -> str:
        return without_label(quoter.quote(sentence), story.language)["text"]

    golds = [read_gold(path) for path in sorted(folder.glob("gold/*.json"))]
    return Topic(folder, make_lesson(survey_subject(story, about, ())[1], golds, text_of), shown)


def predict(topic: Topic, ranking: Ranking, gold: Timeline) -> Timeline:
    found = ranking.survey.found
    slots = slots_within(ranking, Window(min(gold).toordinal(), max(gold).toordinal()), months=False)
    return {
        date.fromordinal(found.day[entry.slot]): [topic.text_of(row) for row in found.sentence[entry.summary]]
        for entry in choose(ranking, slots, length=len(gold), sentences=sentence_budget(gold))
    }


def report(label: str, topics: Sequence[Topic], weights: Sequence[Weights]) -> None:
    results: defaultdict[str, list[dict[str, tuple[float, float]]]] = defaultdict(list)
    for topic, own in zip(topics, weights, strict=True):
        ranking = rank(topic.lesson.survey, own)
        results[topic.folder.parent.name] += [
            score(predict(topic, ranking, gold), gold) for gold in topic.lesson.golds
        ]
    print(label, json.dumps({dataset: average(rows) for dataset, rows in results.items()}), flush=True)


def save(weights: Weights, path: Path) -> None:
    """One line for each feature, so that a change can be read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(asdict(weights)).replace('], "', '],\n"').replace(': {"', ': {\n"') + "\n")


def _groups(network: Network) -> list[str]:
    return list(dict.fromkeys(name.partition(".")[0] for name in network.inputs))


def ablate(topics: Sequence[Topic]) -> None:
    """To save time, a quarter of the topics is left out at once."""
    parts = [
        [topic.lesson for index, topic in enumerate(topics) if index % _ABLATION_PARTS != part]
        for part in range(_ABLATION_PARTS)
    ]
    full = [fit_weights(lessons) for lessons in parts]
    pairs = list(zip(parts, full, strict=True))

    def report_parts(label: str, weights: list[Weights]) -> None:
        report(label, topics, [weights[index % _ABLATION_PARTS] for index in range(len(topics))])

    report_parts("all features, by quarters", full)
    for group in _groups(full[0].days):
        weights = [Weights(own.sentences, fit_days(lessons, own.sentences, group)) for lessons, own in pairs]
        report_parts(f"days without {group}", weights)
    for group in _groups(full[0].sentences):
        weights = [Weights(fit_sentences(lessons, group), own.days) for lessons, own in pairs]
        report_parts(f"sentences without {group}", weights)


def fit_weights(lessons: Sequence[Lesson]) -> Weights:
    sentences = fit_sentences(lessons)
    return Weights(sentences, fit_days(lessons, sentences))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("datasets", type=Path, nargs="+")
    parser.add_argument("--write", action="store_true", help="replace the shipped weights, using every topic")
    parser.add_argument("--folds", type=Path, help="save TOPIC.json here: the weights learned without TOPIC")
    parser.add_argument("--ablate", action="store_true", help="also score without each group of features")
    options = parser.parse_args()
    topics = [read_topic(folder) for dataset in options.datasets for folder in find_topics(dataset, None)]
    if options.write:
        save(fit_weights([topic.lesson for topic in topics]), SHIPPED_WEIGHTS)
    others = [[other.lesson for other in topics if other is not topic] for topic in topics]
    folds = [fit_weights(lessons) for lessons in others]
    if options.folds:
        for topic, weights in zip(topics, folds, strict=True):
            save(weights, options.folds / f"{topic.folder.name}.json")
    report("all features", topics, folds)
    if options.ablate:
        ablate(topics)


if __name__ == "__main__":
    main()
