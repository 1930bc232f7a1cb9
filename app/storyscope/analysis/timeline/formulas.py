"""Sentences in a wording that the story repeats, such as a daily count with new figures."""

import numpy as np

from storyscope.analysis.terms.forms import ngram_hashes
from storyscope.model.arrays import Flags, Floats, Ints, row_sums, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.reading import Passage
from storyscope.model.stretches import in_parallel, join

_RUN = 3
_USES_PER_ARTICLE, _LEAST_USES = 0.04, 6
# The uses that make a run common grow with the story as fast as chance fills the table's cells.
_MOST_BITS = 23


def formula_shares(corpus: Corpus, is_figure: Flags) -> Floats:
    """Per sentence: the share of its runs of three words that are common in the story."""
    reading, tokens, is_content = corpus.reading, corpus.words.tokens, corpus.is_content
    scrambled = np.random.default_rng(0).integers(2**64, size=len(is_figure), dtype=np.uint64)
    scrambled[is_figure] = 1
    # A table with a few cells for each token counts runs nearly exactly, and much faster than sorting.
    bits = min(_MOST_BITS, (2 * len(tokens)).bit_length())

    def cells(passage: Passage) -> Ints:
        """Per token: the cell of the run that it begins, or else the one past the table."""
        hashes = ngram_hashes(scrambled.take(tokens[passage.tokens]), _RUN)
        hashes >>= np.uint64(64 - bits)
        begins, follows = passage.spread(is_content[passage.sentences]), passage.follows
        for offset in range(1, _RUN):
            begins &= shifted(follows, offset)
        return np.where(begins, hashes.astype(np.int32), np.int32(1 << bits))

    passages, uses = reading.passages(), np.zeros((1 << bits) + 1, dtype=np.int32)
    runs = []
    for found in in_parallel(cells, passages):
        np.add.at(uses, found, np.int32(1))
        runs.append(found)
    is_common = uses >= max(_LEAST_USES, _USES_PER_ARTICLE * corpus.is_counted.sum())
    is_common[-1] = False
    common = join(lambda at: row_sums(is_common.take(runs[at]), passages[at].bounds), range(len(runs)))
    shares: Floats = common / np.maximum(1, np.diff(reading.sentence_bounds) - _RUN + 1)
    return shares
