"""Examples from editors' timelines, and the two rankers fitted to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.score_timelines import Timeline, ngrams, sentence_budget
from benchmarks.timeline_fitting import Design, Examples, fit
from storyscope.analysis.timeline.day_features import day_features
from storyscope.analysis.timeline.legibility import is_quotable
from storyscope.analysis.timeline.network import Features, Network, flatten
from storyscope.analysis.timeline.sentence_features import sentence_features
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Floats

_SENTENCES_A_DAY = 60
_BIGRAM_WEIGHT = 1.5
_SCORE_SCALE = 10
_SENTENCE_DESIGN = Design(units=12, starts=1, linear_penalty=0.01, unit_penalty=0.008, is_choice=False)
_DAY_DESIGN = Design(units=6, starts=3, linear_penalty=0.06, unit_penalty=0.008, is_choice=True)


@dataclass(frozen=True)
class Lesson:
    """One topic under one subject."""

    survey: Survey
    golds: list[Timeline]
    sentences: Examples


def _examples(features: Features, rows: Sequence[int], target: Sequence[float], weight: Floats) -> Examples:
    columns = {name: values[rows].astype(np.float32) for name, values in flatten(features).items()}
    return Examples(columns, np.array(target), weight)


def _overlap(sentence: str, gold: list[str], budget: int, n: int) -> float:
    """ROUGE-n F1 against the share of the day's summary that falls to one sentence."""
    ours, theirs = ngrams([sentence], n), ngrams(gold, n)
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total() / min(budget, len(gold) or 1) + 4)


def make_lesson(survey: Survey, golds: list[Timeline], text_of: Callable[[int], str]) -> Lesson:
    found, random = survey.found, np.random.default_rng(0)
    usable = is_quotable(survey) & ~found.is_month[found.slot]
    rows, target, weight = [], [], []
    for gold in golds:
        budget = sentence_budget(gold)
        for day, summary in gold.items():
            own = np.flatnonzero(usable & (found.day[found.slot] == day.toordinal()))
            # Most candidates are poor. The ranker has to tell the plausible ones apart.
            plausible = random.random(len(own)) * (0.05 + survey.agreement["like_day"][own])
            for row in own[np.argsort(-plausible)[:_SENTENCES_A_DAY]].tolist():
                text = text_of(int(found.sentence[row]))
                rows.append(row)
                target.append(
                    _overlap(text, summary, budget, 1) + _BIGRAM_WEIGHT * _overlap(text, summary, budget, 2)
                )
                weight.append((len(gold) * len(golds)) ** -0.5)
    scaled = _SCORE_SCALE * np.minimum(np.array(target), 0.8)
    return Lesson(survey, golds, _examples(sentence_features(survey), rows, scaled, np.array(weight)))


def day_examples(lesson: Lesson, sentences: Network) -> list[Examples]:
    survey, found = lesson.survey, lesson.survey.found
    features = day_features(survey, sentences.score(sentence_features(survey)))
    parts = []
    for gold in lesson.golds:
        days = [day.toordinal() for day in gold]
        rows = np.flatnonzero((found.day >= min(days)) & (found.day <= max(days)) & ~found.is_month)
        weight = np.full(len(rows), (len(gold) * len(lesson.golds)) ** -0.5)
        parts.append(_examples(features, rows.tolist(), np.isin(found.day[rows], days).tolist(), weight))
    return parts


def fit_sentences(lessons: Sequence[Lesson], without: str = "") -> Network:
    return fit([lesson.sentences for lesson in lessons], _SENTENCE_DESIGN, without)


def fit_days(lessons: Sequence[Lesson], sentences: Network, without: str = "") -> Network:
    return fit([part for lesson in lessons for part in day_examples(lesson, sentences)], _DAY_DESIGN, without)
