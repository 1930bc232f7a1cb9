import numpy as np
import pytest
from scipy.spatial.distance import jensenshannon

from storyscope.analysis.timeline.paper.theme_mixture import theme_mixture
from storyscope.analysis.timeline.paper.theme_transition_hmm import theme_strengths, theme_transitions
from storyscope.analysis.timeline.paper.theme_variation import find_breakpoints, theme_variation
from storyscope.analysis.timeline.paper.word_stream import WordStream
from storyscope.model.arrays import bounds_of


def stream_of(articles, days):
    return WordStream(np.array(days), bounds_of([len(words) for words in articles]), np.concatenate(articles))


def planted(themes_by_day):
    """Theme k has the words 10k to 10k + 9."""
    random = np.random.default_rng(0)
    dated = [(day, theme) for day, themes in enumerate(themes_by_day) for theme in themes]
    return stream_of([10 * theme + random.integers(10, size=80) for _, theme in dated], [d for d, _ in dated])


def test_a_round_of_em_is_the_textbook_update_for_equations_4_and_5():
    articles = [[0, 0, 1, 2], [2, 3, 3], [0, 3, 4, 4, 1]]
    options = {"themes": 2, "background_weight": 0.3, "seed": 1}
    before = theme_mixture(stream_of(articles, [1, 1, 2]), rounds=2, **options)
    after = theme_mixture(stream_of(articles, [1, 1, 2]), rounds=3, **options)

    background = np.array([3, 2, 2, 3, 2]) / 12
    by_word, by_article = np.zeros((5, 2)), np.zeros((3, 2))
    for d, words in enumerate(articles):
        for w in words:
            joint = [0.7 * before.coverage[d, k] * before.themes[w, k] for k in range(2)]
            posterior = np.array(joint) / (0.3 * background[w] + sum(joint))
            by_word[w] += posterior
            by_article[d] += posterior
    assert after.themes == pytest.approx(np.column_stack([by_word / by_word.sum(axis=0), background]))
    assert after.coverage == pytest.approx(by_article / by_article.sum(axis=1, keepdims=True))


def test_planted_themes_their_strengths_and_their_change_are_recovered():
    days = [[0, 0, 0, 1]] * 3 + [[2, 2, 2, 1]] * 4
    stream = planted(days)
    mixture = theme_mixture(stream, themes=3, background_weight=0.2, seed=0)
    words = [sorted(mixture.top_words(theme, 10)) for theme in range(3)]
    assert sorted(words) == [list(range(start, start + 10)) for start in (0, 10, 20)]

    chain = theme_transitions(mixture, stream)
    strengths = theme_strengths(mixture, chain, stream)
    expected = [[themes.count(own[0] // 10) / 4 for own in words] + [0] for themes in days]
    assert strengths == pytest.approx(np.array(expected))
    assert find_breakpoints(strengths).tolist() == [False, False, False, True, False, False, False]

    # Words that the interval does not have take their neighbours' theme.
    outside = stream_of([[20, 21, 99, 22, 99, 23]], [9])
    assert theme_strengths(mixture, chain.from_anywhere(), outside)[0].tolist() == [
        own[0] == 20 for own in words
    ] + [0]


def test_variation_is_the_jensen_shannon_distance():
    strengths = np.array([[0.5, 0.5, 0], [0.1, 0.2, 0.7], [0.1, 0.2, 0.7], [1, 0, 0], [0, 1, 0]])
    assert theme_variation(strengths) == pytest.approx(jensenshannon(strengths[:-1], strengths[1:], axis=1))


@pytest.mark.parametrize(
    ("first_theme", "expected"),
    [
        # Days 2 and 4 change more than their neighbours. The last is the only strong one of the ends.
        ([0.5, 0.5, 0.8, 0.8, 0.2, 0.2, 0.1], [2, 4, 6]),
        # Day 1 changes most, but only its strength counts.
        ([1.0, 0.5, 0.5, 0.5, 0.5], [0]),
        ([0.5, 0.9], [1]),
        ([0.5, 0.5, 0.5, 0.5], []),
        ([0.5], [0]),
    ],
)
def test_equation_7_and_the_rule_for_an_intervals_ends(first_theme, expected):
    strengths = np.array([[share, 1 - share, 0] for share in first_theme])
    assert np.flatnonzero(find_breakpoints(strengths)).tolist() == expected
