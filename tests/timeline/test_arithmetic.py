"""The array code against slow and obvious versions."""

import calendar
import datetime
import math
from collections import Counter

import numpy as np
import pytest

from benchmarks.timeline_fitting import Design, Examples, fit
from storyscope.analysis.timeline.bags import group, pack
from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.wording import _theme_shift
from storyscope.services.timeline_ranking import story_clues, survey_subject


def cosine(left, right):
    dot = sum(value * right.get(key, 0) for key, value in left.items())
    return dot / (math.hypot(*left.values()) * math.hypot(*right.values())) if dot else 0


def vector(bags, sentence):
    return {word: bags.rarity[word] for word in bags.word[bags.bounds[sentence] : bags.bounds[sentence + 1]]}


@pytest.mark.parametrize("highest", [50, 2**31 - 1])
def test_grouping_is_numpys_unique(highest):
    values = pack(*np.random.default_rng(1).integers(highest, size=(2, 3000)))
    for ours, theirs in zip(group(values), np.unique(values, return_inverse=True), strict=True):
        assert ours.tolist() == theirs.tolist()


def test_months_end_as_in_the_calendar():
    firsts = [datetime.date(year, month, 1) for year in (1900, 2024) for month in range(1, 13)]
    lasts = [first.replace(day=calendar.monthrange(first.year, first.month)[1]) for first in firsts]
    found = last_day_of_month(np.array([first.toordinal() for first in firsts]))
    assert found.tolist() == [last.toordinal() for last in lasts]


def test_likeness_is_the_cosine(sample):
    bags, left, right = story_clues(sample).bags, np.arange(30), np.arange(20, 70)
    expected = [[cosine(vector(bags, a), vector(bags, b)) for b in right] for a in left]
    assert bags.likeness(left, right) == pytest.approx(np.array(expected), abs=1e-5)


def test_agreement_leaves_out_a_sentences_own_vote(sample):
    _, survey = survey_subject(sample, "dam", ())
    found, bags = survey.found, survey.clues.bags
    own = np.flatnonzero(found.is_told & (found.slot == found.total(found.is_told).argmax()))
    voices = {row: 1 if survey.focus.subject[found.sentence[row]] else 0.3 for row in own}
    centroid = Counter()
    for row, voice in voices.items():
        centroid.update({word: voice * value for word, value in vector(bags, found.sentence[row]).items()})
    assert len(own) > 5
    for row, voice in voices.items():
        words = vector(bags, found.sentence[row])
        dot = sum(value * (centroid[word] - voice * value) for word, value in words.items())
        expected = dot / math.hypot(*words.values()) / math.hypot(*centroid.values())
        assert survey.agreement["like_mentions"][row] == pytest.approx(expected, abs=1e-6)


def test_theme_shift_is_the_distance_from_the_nearest_of_three_earlier_days():
    random = np.random.default_rng(2)
    dense = random.random((40, 12)) * (random.random((40, 12)) < 0.4)
    dense /= np.linalg.norm(dense, axis=0)
    slot, word = np.nonzero(dense.T)
    expected = [1 - max(dense[:, day] @ dense[:, max(0, day - 3) : day], default=0) for day in range(12)]
    assert _theme_shift(slot.searchsorted(np.arange(13)), word, dense[word, slot]) == pytest.approx(expected)


def test_a_fitted_network_gives_back_a_planted_function():
    a, b = np.random.default_rng(3).normal([[5], [0]], [[2], [1]], (2, 2000)).astype(np.float32)
    target = 0.5 * a + np.abs(b)
    design = Design(units=6, starts=2, linear_penalty=1e-5, unit_penalty=1e-5, is_choice=False)
    network = fit([Examples({"x.a": a, "x.b": b}, target, np.ones(2000))], design)
    assert np.abs(network.score({"x": {"a": a, "b": b}}) - target).mean() < 0.05
