"""Theme extraction: a mixture of themes and a background, fitted by EM (section V-A, eqs. 4 and 5)."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.paper.word_stream import WordStream
from storyscope.model.arrays import Floats, Ints, owners_of

# Added to every expected count. Left to shrink, they become subnormal numbers, which are very slow.
_FLOOR = 1e-12


@dataclass(frozen=True)
class Mixture:
    # The words V, in ascending order.
    vocabulary: Ints
    # p(w|z) as [word, theme] for z_1 ... z_K, z_B; and p(z_k|d) as [article, theme].
    themes: Floats
    coverage: Floats

    def top_words(self, theme: int, count: int) -> list[int]:
        """The theme's likeliest words, without those that it practically never emits."""
        probabilities = self.themes[:, theme]
        top = np.argsort(-probabilities, kind="stable")[:count]
        words: list[int] = self.vocabulary[top[probabilities[top] > np.sqrt(_FLOOR)]].tolist()
        return words


def theme_mixture(
    stream: WordStream,
    *,
    themes: int,
    background_weight: float,
    seed: int,
    rounds: int = 100,
    tolerance: float = 1e-4,
) -> Mixture:
    """Starts from random themes. Stops when a round adds less than `tolerance` a word to eq. 5."""
    # A timeline that comes from the cache should not wait for SciPy to load.
    from scipy.sparse import csr_array

    vocabulary, words = np.unique(stream.words, return_inverse=True)
    # c(w, d)
    counts = csr_array((np.ones(len(words)), (owners_of(stream.bounds), words)))
    background = np.bincount(words) / len(words)
    from_background = background_weight * background[counts.indices]
    distinct_words = np.diff(counts.indptr)

    word_given_theme = np.random.default_rng(seed).random((len(vocabulary), themes))
    word_given_theme /= word_given_theme.sum(axis=0)
    coverage = np.full((len(stream.days), themes), 1 / themes)
    ratios = counts.copy()
    previous = -np.inf
    for _ in range(rounds):
        from_themes = np.einsum(
            "nk,nk->n", coverage.repeat(distinct_words, axis=0), word_given_theme.take(counts.indices, axis=0)
        )
        word_given_article = from_background + (1 - background_weight) * from_themes  # eq. 4
        log_likelihood = (counts.data * np.log(word_given_article)).sum()  # eq. 5
        if log_likelihood - previous < tolerance * len(words):
            break
        previous = log_likelihood

        # Theme k's expected count of w in d is proportional to p(z_k|d) p(w|z_k) c(w, d) / p(w|d).
        ratios.data = counts.data / word_given_article
        by_word = word_given_theme * (ratios.T @ coverage) + _FLOOR
        by_article = coverage * (ratios @ word_given_theme) + _FLOOR
        word_given_theme = by_word / by_word.sum(axis=0)
        coverage = by_article / by_article.sum(axis=1, keepdims=True)
    return Mixture(vocabulary, np.column_stack([word_given_theme, background]), coverage)
