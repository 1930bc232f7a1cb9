"""A breakpoint's summary (section VI; Algorithm 1, lines 10 to 14)."""

from collections.abc import Sequence

import numpy as np

from storyscope.analysis.timeline.paper.k_medoids import k_medoids
from storyscope.analysis.timeline.paper.theme_mixture import Mixture
from storyscope.model.arrays import Floats, bounds_of

_SIGNATURE_THEMES = 2


def topic_signature(mixture: Mixture, strengths: Floats, *, words: int) -> frozenset[int]:
    """TW: the likeliest words of each of the day's two strongest themes. The background is not one."""
    strongest = np.argsort(-strengths[:-1], kind="stable")[:_SIGNATURE_THEMES].tolist()
    return frozenset(
        word for theme in strongest if strengths[theme] for word in mixture.top_words(theme, words)
    )


def _jaccard_similarities(sets: Sequence[frozenset[int]]) -> Floats:
    """Footnote 5, for every pair. Two empty sets are the same."""
    # A timeline that comes from the cache should not wait for SciPy to load.
    from scipy.sparse import csr_array

    sizes = np.array([len(words) for words in sets])
    members = np.array([word for words in sets for word in words], dtype=np.int64)
    holds = csr_array(
        (np.ones(len(members)), members, bounds_of(sizes)), shape=(len(sets), members.max(initial=0) + 1)
    )
    shared = (holds @ holds.T).toarray()
    either = sizes[:, None] + sizes - shared
    similarities: Floats = np.divide(shared, either, out=np.ones_like(shared), where=either > 0)
    return similarities


def representatives(
    word_sets: Sequence[frozenset[int]], signature: frozenset[int], *, clusters: int, seed: int
) -> list[int]:
    """The index of each cluster's largest set, the most like the signature first."""
    similarities = _jaccard_similarities([*word_sets, signature])
    likeness = similarities[-1, :-1]
    labels = k_medoids(1 - similarities[:-1, :-1], clusters=clusters, seed=seed)
    largest = [
        max(np.flatnonzero(labels == label).tolist(), key=lambda s: (len(word_sets[s]), likeness[s]))
        for label in np.unique(labels)
    ]
    return sorted(largest, key=lambda s: (-likeness[s], -len(word_sets[s]), s))


def within_length(lengths: Sequence[int], *, words: int) -> list[int]:
    """Line 14: the indexes of the ranked sentences that fit in L words, or else the best one alone."""
    chosen = []
    for index, length in enumerate(lengths):
        if length <= words:
            chosen.append(index)
            words -= length
    return chosen or [0]
