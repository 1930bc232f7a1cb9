"""Examples from editors' timelines, and the two rankers fitted to them."""

import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier, MLPRegressor

from benchmarks.score_timelines import Timeline, ngrams, sentence_budget
from storyscope.analysis.timeline.day_features import day_features
from storyscope.analysis.timeline.legibility import is_quotable
from storyscope.analysis.timeline.network import Features, Network, Weights, flatten
from storyscope.analysis.timeline.sentence_features import sentence_features
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Floats

_SENTENCES_A_DAY = 60
_BIGRAM_WEIGHT = 1.5
_SCORE_SCALE = 10


@dataclass(frozen=True)
class Examples:
    features: dict[str, Floats]
    target: Floats
    weight: Floats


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
            plausible = random.random(len(own)) * (0.05 + survey.wording["like_day"][own])
            for row in own[np.argsort(-plausible)[:_SENTENCES_A_DAY]].tolist():
                text = text_of(int(found.sentence[row]))
                rows.append(row)
                target.append(
                    _overlap(text, summary, budget, 1) + _BIGRAM_WEIGHT * _overlap(text, summary, budget, 2)
                )
                weight.append((len(gold) * len(golds)) ** -0.5)
    scaled = _SCORE_SCALE * np.minimum(np.array(target), 0.8)
    return Lesson(survey, golds, _examples(sentence_features(survey), rows, scaled, np.array(weight)))


def _day_examples(lesson: Lesson, sentences: Network) -> Examples:
    survey, found = lesson.survey, lesson.survey.found
    features = day_features(survey, sentences.score(sentence_features(survey)))
    rows, target, weight = [], [], []
    for gold in lesson.golds:
        days = [day.toordinal() for day in gold]
        inside = np.flatnonzero((found.day >= min(days)) & (found.day <= max(days)) & ~found.is_month)
        rows += inside.tolist()
        target += np.isin(found.day[inside], days).tolist()
        weight += [(len(gold) * len(lesson.golds)) ** -0.5] * len(inside)
    return _examples(features, rows, target, np.array(weight))


def _fit(models: Sequence[MLPClassifier | MLPRegressor], parts: list[Examples], without: str) -> Network:
    """The mean of several small networks, as one. The inputs' scaling is folded into the weights."""
    names = [name for name in parts[0].features if name.partition(".")[0] != without]
    values = np.hstack([[part.features[name] for name in names] for part in parts]).T
    target, weight = np.hstack([part.target for part in parts]), np.hstack([part.weight for part in parts])
    mean, spread = values.mean(axis=0), values.std(axis=0) + 0.01
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for model in models:
            model.fit((values - mean) / spread, target, sample_weight=weight / weight.mean())
    inputs = np.hstack([model.coefs_[0] for model in models]).astype(float) / spread[:, None]
    biases = np.hstack([model.intercepts_[0] for model in models]) - mean @ inputs
    outputs = np.hstack([model.coefs_[1][:, 0] for model in models]).astype(float) / len(models)
    return Network(
        inputs=dict(zip(names, inputs.round(4).tolist(), strict=True)),
        biases=biases.round(4).tolist(),
        outputs=outputs.round(4).tolist(),
        offset=round(float(np.mean([model.intercepts_[1] for model in models])), 4),
    )


def fit_sentences(lessons: Sequence[Lesson], without: str = "") -> Network:
    models = [
        MLPRegressor(
            hidden_layer_sizes=12,
            alpha=1.0,
            batch_size=512,
            learning_rate_init=0.005,
            max_iter=10,
            random_state=seed,
        )
        for seed in range(2)
    ]
    return _fit(models, [lesson.sentences for lesson in lessons], without)


def fit_days(lessons: Sequence[Lesson], sentences: Network, without: str = "") -> Network:
    models = [
        MLPClassifier(
            hidden_layer_sizes=6,
            alpha=1.0,
            batch_size=256,
            learning_rate_init=0.005,
            max_iter=20,
            random_state=seed,
        )
        for seed in range(3)
    ]
    return _fit(models, [_day_examples(lesson, sentences) for lesson in lessons], without)


def fit_weights(lessons: Sequence[Lesson]) -> Weights:
    sentences = fit_sentences(lessons)
    return Weights(sentences, fit_days(lessons, sentences))
