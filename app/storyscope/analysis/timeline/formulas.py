"""Sentences in a wording that the story repeats, such as a daily count with new figures."""

import numpy as np

from storyscope.analysis.terms.forms import flag, is_figure, ngram_hashes
from storyscope.analysis.timeline.bags import sums
from storyscope.model.arrays import Floats
from storyscope.model.corpus import Corpus

_RUN = 3
_USES_PER_ARTICLE, _LEAST_USES = 0.04, 6


def formula_shares(corpus: Corpus) -> Floats:
    """Per sentence: the share of its runs of three words that are common in the story."""
    reading, words = corpus.reading, corpus.words
    scrambled = np.random.default_rng(0).integers(2**64, size=len(words.keys), dtype=np.uint64)
    scrambled[flag(words.keys, is_figure)] = 1
    # A table with a few cells for each token counts runs nearly exactly, and much faster than sorting.
    bits = (2 * len(words.tokens)).bit_length()
    cell = (ngram_hashes(scrambled[words.tokens], _RUN) >> np.uint64(64 - bits)).astype(np.int64)
    sentence = reading.sentence_of_token
    starts = np.flatnonzero(
        (sentence[_RUN - 1 :] == sentence[: 1 - _RUN]) & corpus.is_content[sentence[_RUN - 1 :]]
    )
    cell, sentence = cell[starts], sentence[starts]
    is_common = np.bincount(cell)[cell] >= max(_LEAST_USES, _USES_PER_ARTICLE * corpus.is_counted.sum())
    runs = np.maximum(1, np.diff(reading.sentence_bounds) - _RUN + 1)
    shares: Floats = sums(sentence, is_common, len(runs)) / runs
    return shares
