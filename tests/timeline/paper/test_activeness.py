import itertools
import math

import numpy as np
import pytest
from scipy.stats import poisson

from storyscope.analysis.timeline.paper.activeness_hmm import topic_activeness
from storyscope.analysis.timeline.paper.dynamic_binning import dynamic_binning
from storyscope.analysis.timeline.paper.hmm import baum_welch, viterbi
from storyscope.analysis.timeline.paper.intervals import overlapping_intervals
from storyscope.analysis.timeline.paper.kl_novelty import kl_novelty

FIGURE_1 = np.array([1, 15, 42, 45, 50, 70, 76, 92, 93, 100, 500])


@pytest.mark.parametrize(
    ("days", "overlap", "expected"),
    [
        (range(1, 16), 1, [(1, 7), (7, 13), (13, 15)]),
        (range(1, 14), 1, [(1, 7), (7, 13)]),
        (range(1, 16), 0, [(1, 7), (8, 14), (15, 15)]),
        ([5], 1, [(5, 5)]),
        ([1, 33], 1, [(1, 7), (31, 33)]),
    ],
)
def test_intervals(days, overlap, expected):
    windows = overlapping_intervals(np.array(days), length=7, overlap=overlap)
    assert [(window.first, window.last) for window in windows] == expected


@pytest.mark.parametrize("vocabulary", [4, 9])
@pytest.mark.parametrize("previous", [[0, 1, 1, 3], [], [2, 0, 1, 0]])
def test_novelty_is_equation_2(previous, vocabulary):
    def p(word, words):
        return (words.count(word) + 0.01) / (len(words) + 0.01 * vocabulary)

    words = [0, 0, 1, 2]
    expected = sum(p(w, words) * math.log(p(w, words) / p(w, previous)) for w in range(vocabulary))
    novelty = kl_novelty(np.array(words), np.array(previous, dtype=int), vocabulary=vocabulary)
    assert novelty == pytest.approx(expected)


def dispersions(values, bins):
    return [np.ptp(values[bins == index]) for index in range(bins.max() + 1)]


def test_dynamic_binning_gives_figure_1b():
    assert dispersions(FIGURE_1, dynamic_binning(FIGURE_1, bins=5)) == [14, 8, 6, 8, 0]


@pytest.mark.parametrize("seed", range(10))
def test_no_division_has_a_smaller_largest_dispersion(seed):
    values = np.random.default_rng(seed).integers(60, size=11)
    least = min(
        max(np.ptp(part) for part in np.split(np.sort(values), cuts))
        for cuts in itertools.combinations(range(1, 11), 3)
    )
    assert max(dispersions(values, dynamic_binning(values, bins=4))) == least


def test_equal_values_share_a_bin():
    assert dynamic_binning(np.array([9, 3, 3, 9]), bins=5).tolist() == [1, 0, 0, 1]


def test_rates_are_the_bins_means_and_levels_follow_equation_1():
    activeness = topic_activeness(FIGURE_1, np.ones(11), states=5, null_states=2)
    assert activeness.rates == pytest.approx([8, 137 / 3, 73, 95, 500])
    likelihoods = poisson.pmf(FIGURE_1[:, None], activeness.rates)
    assert activeness.levels.tolist() == viterbi(baum_welch(likelihoods), likelihoods).tolist()
    assert activeness.levels.tolist() == [0, 0, 1, 1, 1, 2, 2, 3, 3, 3, 4]
    assert np.flatnonzero(activeness.is_null).tolist() == [1, 2, 3, 4]


def test_fixed_sizes_are_equation_3():
    activeness = topic_activeness(np.array([10, 20, 50]), np.array([3, 0.5, 0.4]), states=5, null_states=2)
    assert activeness.fixed_sizes == pytest.approx([50, 10, 30])


@pytest.mark.parametrize(
    ("sizes", "is_null"),
    [
        ([4], [False]),
        ([4, 4, 4], [False] * 3),
        ([40, 4, 40], [False] * 3),
        ([40, 4, 90_000], [False, True, False]),
    ],
)
def test_few_distinct_sizes_make_fewer_levels(sizes, is_null):
    activeness = topic_activeness(np.array(sizes), np.ones(len(sizes)), states=5, null_states=2)
    assert activeness.rates == pytest.approx(sorted(set(sizes)))
    assert activeness.is_null.tolist() == is_null
