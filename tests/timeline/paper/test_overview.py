import numpy as np
import pytest

from storyscope.analysis.timeline.paper.k_medoids import k_medoids
from storyscope.analysis.timeline.paper.overview import representatives, topic_signature, within_length
from storyscope.analysis.timeline.paper.theme_mixture import Mixture


@pytest.mark.parametrize("seed", range(5))
def test_k_medoids_finds_planted_groups(seed):
    points = np.array([0, 1, 2, 100, 101, 103, 200, 202])
    labels = k_medoids(abs(points[:, None] - points).astype(float), clusters=3, seed=seed)
    assert {tuple(points[labels == label]) for label in labels} == {(0, 1, 2), (100, 101, 103), (200, 202)}


def test_each_clusters_largest_set_is_ranked_by_likeness_to_the_signature():
    sets = [frozenset(words) for words in ([1, 2, 3], [1, 2, 3, 4], [1, 2, 3], [7, 8, 9], [7, 8, 9, 10, 11])]
    assert representatives(sets, frozenset([1, 7, 8]), clusters=2, seed=0) == [4, 1]
    assert representatives(sets, frozenset([1, 2, 7]), clusters=2, seed=0) == [1, 4]


def test_copies_have_one_representative():
    sets = [frozenset([1, 2])] * 3 + [frozenset()] * 2
    assert representatives(sets, frozenset([1]), clusters=7, seed=0) == [0, 3]


def test_the_signature_comes_from_the_two_strongest_themes_but_never_the_background():
    themes = np.array([[0.6, 0, 0, 0.1], [0.3, 0, 0.1, 0.1], [0.1, 0, 0.2, 0.1], [0, 1, 0.7, 0.7]])
    mixture = Mixture(np.array([10, 11, 12, 13]), themes, np.ones((1, 3)) / 3)
    assert topic_signature(mixture, np.array([0.2, 0.15, 0.05, 0.6]), words=2) == {10, 11, 13}
    assert topic_signature(mixture, np.array([0, 0, 1, 0]), words=2) == {12, 13}


@pytest.mark.parametrize(
    ("lengths", "expected"), [([20, 20, 10, 5], [0, 1, 2]), ([30, 25, 12], [0, 2]), ([70, 60], [0])]
)
def test_a_summary_keeps_within_its_length(lengths, expected):
    assert within_length(lengths, words=50) == expected
