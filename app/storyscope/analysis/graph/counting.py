"""Two different terms co-occur once for each pair of their positions less than w apart."""

from dataclasses import replace
from functools import partial
from itertools import pairwise

import numpy as np

from storyscope.analysis.graph.cooccurrence import MIN_COMMON_COUNT, apply_rows, only_pairs
from storyscope.analysis.graph.salience import UNIT
from storyscope.model.arrays import Ints, bounds_of, firsts, owners_of
from storyscope.model.stretches import join_columns, number_keys, row_stretches, stretches
from storyscope.model.terms import PairMatrix, Pairs, Salience, Terms

# A window has at most one block of entries to add up, and each block costs three numbers for every pair.
_MAX_BLOCKS, _MIN_BLOCK_ENTRIES = 16, 200_000
_TOP_BYTE = 255
# What an article weighs besides its positions, so that a stretch's rows fit the bits that a key leaves.
_ROW_WEIGHT = 16


def distinct_entries(key: Ints, salience: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct keys in order, each with its count and its highest salience."""
    packed = key << 8 | (_TOP_BYTE - salience)
    packed.sort()
    begins = np.flatnonzero(firsts(packed >> 8))
    best = packed[begins]
    return best >> 8, np.diff(begins, append=len(packed)), (~best).astype(np.uint8)


def _entries(terms: Terms, salience: Salience, rows: slice, delta: int, w: int) -> list[Ints]:
    """The rows' sizes, and each entry's source * δ + target, count and salience."""
    bounds = terms.article_bounds[rows.start : rows.stop + 1]
    part, bits = slice(bounds[0], bounds[-1]), (delta * delta).bit_length()
    at = np.flatnonzero(terms.sequence[part] < delta)
    term, sentence = terms.sequence[part][at].astype(np.int64), terms.sentence[part][at]
    row, weight = owners_of(bounds)[at].astype(np.int64) << bits, salience.sentence[sentence]
    # With each segment moved on by w, no pair reaches from one into the next.
    at += w * terms.segment[part][at].astype(np.int64)
    keys, saliences = [], []
    for step in range(1, w):
        left = np.flatnonzero((at[step:] - at[:-step] < w) & (term[step:] != term[:-step]))
        one, other = term[left], term[step:][left]
        keys.append(row[left] + np.minimum(one, other) * delta + np.maximum(one, other))
        # A pair that straddles two sentences has no salience.
        saliences.append((weight[step:] * (sentence[step:] == sentence[:-step]))[left])
    key, count, weight = distinct_entries(np.concatenate(keys), np.concatenate(saliences))
    sizes = np.diff(key.searchsorted(np.arange(len(bounds)) << bits))
    # The entries are the largest thing that a story has, so they take no more bytes than they must.
    most = w * int(np.diff(terms.article_bounds).max())
    pair = (key & (1 << bits) - 1).astype(np.int32 if bits < 32 else np.int64)
    return [sizes, pair, count.astype(np.min_scalar_type(most)), weight]


def _all_pairs(terms: Terms, salience: Salience, delta: int, w: int) -> PairMatrix:
    parts = row_stretches(terms.article_bounds + _ROW_WEIGHT * np.arange(len(terms.article_bounds)))
    sizes, pair, count, weight = join_columns(partial(_entries, terms, salience, delta=delta, w=w), parts)
    source, target = np.divmod(number_keys(pair, delta * delta), delta)
    totals = np.zeros((2, len(source)), dtype=np.int32)
    for total, values in zip(totals, (count, weight), strict=True):
        for part in stretches(0, len(pair)):
            np.add.at(total, pair[part], values[part].astype(np.int32))
    return PairMatrix(
        source=source.astype(np.int32),
        target=target.astype(np.int32),
        total_count=totals[0],
        total_salience=(totals[1] / UNIT).astype(np.float32),
        row_bounds=bounds_of(sizes),
        pair=pair,
        count=count,
        salience=weight,
        checkpoints=np.zeros(0, dtype=np.int64),
        sums_before=np.zeros((0, 3, len(source)), dtype=np.int32),
    )


def _with_checkpoints(matrix: PairMatrix, blocks: int) -> PairMatrix:
    checkpoints = np.searchsorted(matrix.row_bounds, np.linspace(0, len(matrix.pair), blocks + 1))
    sums = np.zeros((blocks + 1, 3, len(matrix.source)), dtype=np.int32)
    for block, (start, stop) in enumerate(pairwise(checkpoints)):
        sums[block + 1] = sums[block]
        apply_rows(np.add, sums[block + 1], matrix, np.arange(start, stop))
    return replace(matrix, checkpoints=checkpoints, sums_before=sums)


def count_pairs(terms: Terms, salience: Salience, *, delta: int, w: int) -> Pairs:
    """Counts the pairs of the `delta` most frequent terms in every article."""
    matrix = _all_pairs(terms, salience, max(1, min(delta, terms.drawable)), w)
    is_common = matrix.total_count >= MIN_COMMON_COUNT
    common, rare = only_pairs(matrix, is_common), only_pairs(matrix, ~is_common)
    del matrix
    blocks = min(_MAX_BLOCKS, 1 + len(common.pair) // _MIN_BLOCK_ENTRIES)
    return Pairs(common=_with_checkpoints(common, blocks), rare=_with_checkpoints(rare, 0), salience=salience)
