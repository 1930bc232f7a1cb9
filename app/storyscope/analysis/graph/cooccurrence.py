"""Two different terms co-occur once for each pair of their positions less than w apart."""

import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, fields, replace
from functools import partial

import numpy as np

from storyscope.analysis.graph.salience import UNIT
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, firsts, owners_of, ranges
from storyscope.model.terms import PairMatrix, Pairs, Salience, Terms

_MIN_COMMON_COUNT = 3
_CHUNK_ARTICLES = 256
_BLOCKS = 8
_THREADS = min(4, os.cpu_count() or 1)
_TABLE_CELLS_PER_KEY = 10
_TOP_BYTE = 255


@dataclass(frozen=True)
class PairCounts:
    """The pairs that occur in a window, with their sums there and in the whole story."""

    source: Ints
    target: Ints
    count: Ints
    articles: Ints
    salience: Floats
    total_count: Ints
    total_salience: Floats

    def take(self, which: Flags | Ints) -> "PairCounts":
        return PairCounts(*(getattr(self, field.name)[which] for field in fields(self)))

    def __add__(self, other: "PairCounts") -> "PairCounts":
        names = [field.name for field in fields(self)]
        return PairCounts(*(np.concatenate([getattr(self, name), getattr(other, name)]) for name in names))


def _pair_salience(terms: Terms, salience: Salience, left: Ints, right: Ints) -> Ints:
    """Its sentence's salience, and nothing for a pair that straddles two sentences."""
    sentence = terms.sentence[left]
    return np.where(sentence == terms.sentence[right], salience.sentence[sentence], 0)


def _entries(key: Ints, salience: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct keys in order, each with its count and its highest salience."""
    packed = np.sort(key << 8 | (_TOP_BYTE - salience))
    begins = np.flatnonzero(firsts(packed >> 8))
    best = packed[begins]
    return best >> 8, np.diff(begins, append=len(packed)).astype(np.int32), (~best).astype(np.uint8)


def _chunk_entries(
    terms: Terms, salience: Salience, rows: range, delta: int, w: int
) -> tuple[Ints, Ints, Ints, Ints]:
    start, stop = terms.article_bounds[[rows.start, rows.stop]]
    sequence, segment = terms.sequence[start:stop].astype(np.int64), terms.segment[start:stop]
    article = owners_of(terms.article_bounds[rows.start : rows.stop + 1]).astype(np.int64)
    content = sequence < delta
    keys, saliences = [], []
    for distance in range(1, w):
        before, after = slice(None, -distance), slice(distance, None)
        together = content[before] & content[after] & (segment[before] == segment[after])
        left = np.flatnonzero(together & (sequence[before] != sequence[after]))
        one, other = sequence[left], sequence[left + distance]
        keys.append((article[left] * delta + np.minimum(one, other)) * delta + np.maximum(one, other))
        saliences.append(_pair_salience(terms, salience, start + left, start + left + distance))
    key, count, weight = _entries(np.concatenate(keys), np.concatenate(saliences))
    row, pair = np.divmod(key, delta * delta)
    return np.bincount(row, minlength=len(rows)), pair, count, weight


def _add_rows(sums: Ints, matrix: PairMatrix, start: int, stop: int) -> None:
    """Adds the rows start:stop to `sums`, or subtracts stop:start if they are the other way round."""
    entries = slice(*matrix.row_bounds[sorted([start, stop])])
    pair, operation = matrix.pair[entries].astype(np.intp), np.add if start < stop else np.subtract
    count, articles, salience = sums
    operation.at(count, pair, matrix.count[entries])
    operation.at(articles, pair, np.int32(1))
    operation.at(salience, pair, matrix.salience[entries].astype(np.int32))


def _with_checkpoints(matrix: PairMatrix, blocks: int) -> PairMatrix:
    checkpoints = np.searchsorted(matrix.row_bounds, np.linspace(0, len(matrix.pair), blocks + 1))
    sums = np.zeros((blocks + 1, 3, len(matrix.source)), dtype=np.int32)
    for block in range(blocks):
        sums[block + 1] = sums[block]
        _add_rows(sums[block + 1], matrix, checkpoints[block], checkpoints[block + 1])
    return replace(matrix, checkpoints=checkpoints, sums_before=sums)


def _number_keys(key: Ints, possible: int) -> tuple[Ints, Ints]:
    """The distinct keys and each key's index among them. A table is faster than sorting, where it fits."""
    if possible > _TABLE_CELLS_PER_KEY * len(key):
        return np.unique(key, return_inverse=True)
    is_used = np.zeros(possible, dtype=bool)
    is_used[key] = True
    keys, index = np.flatnonzero(is_used), np.empty(possible, dtype=np.int32)
    index[keys] = np.arange(len(keys))
    return keys, index[key]


def count_pairs(terms: Terms, salience: Salience, *, delta: int, w: int) -> Pairs:
    """Counts the pairs of the `delta` most frequent terms in every article."""
    delta, articles = max(1, min(delta, terms.drawable)), len(terms.is_counted)
    starts = range(0, articles, _CHUNK_ARTICLES)
    rows = [range(first, min(first + _CHUNK_ARTICLES, articles)) for first in starts]
    # NumPy lets go of the interpreter while it works, so threads share this out among the cores.
    with ThreadPoolExecutor(_THREADS) as threads:
        chunks = list(threads.map(partial(_chunk_entries, terms, salience, delta=delta, w=w), rows))
    row_sizes, key, count, weight = (np.concatenate(column) for column in zip(*chunks, strict=True))
    keys, pair = _number_keys(key, delta * delta)
    total_count = np.bincount(pair, count).astype(np.int32)
    total_salience = (np.bincount(pair, weight) / UNIT).astype(np.float32)

    def matrix(kept: Flags, blocks: int) -> PairMatrix:
        entries = kept[pair]
        source, target = np.divmod(keys[kept], delta)
        unsummed = PairMatrix(
            source=source.astype(np.int32),
            target=target.astype(np.int32),
            total_count=total_count[kept],
            total_salience=total_salience[kept],
            row_bounds=bounds_of(entries.astype(np.int8))[bounds_of(row_sizes)],
            pair=(np.cumsum(kept, dtype=np.int32) - 1)[pair[entries]],
            count=count[entries],
            salience=weight[entries],
            checkpoints=np.zeros(1, dtype=np.int64),
            sums_before=np.zeros((1, 3, len(source)), dtype=np.int32),
        )
        return _with_checkpoints(unsummed, blocks)

    is_common = total_count >= _MIN_COMMON_COUNT
    return Pairs(common=matrix(is_common, _BLOCKS), rare=matrix(~is_common, 0), salience=salience)


def _narrowed(matrix: PairMatrix, wanted: Ints) -> PairMatrix:
    keys = matrix.source.astype(np.int64) << 32 | matrix.target
    # The keys are sorted, so a wanted one is the only key between its two insertion points.
    kept = np.zeros(len(keys), dtype=bool)
    kept[ranges(np.searchsorted(keys, wanted), np.searchsorted(keys, wanted, "right"))] = True
    entries = np.flatnonzero(kept[matrix.pair])
    return PairMatrix(
        source=matrix.source[kept],
        target=matrix.target[kept],
        total_count=matrix.total_count[kept],
        total_salience=matrix.total_salience[kept],
        row_bounds=np.searchsorted(entries, matrix.row_bounds),
        pair=np.searchsorted(np.flatnonzero(kept), matrix.pair[entries]),
        count=matrix.count[entries],
        salience=matrix.salience[entries],
        checkpoints=matrix.checkpoints,
        sums_before=matrix.sums_before[:, :, kept],
    )


def narrowed(pairs: Pairs, wanted: Iterable[tuple[int, int]]) -> Pairs:
    """Only the wanted (source, target) pairs, which are then quick to sum over any window."""
    keys = np.array([source << 32 | target for source, target in wanted], dtype=np.int64)
    return replace(pairs, common=_narrowed(pairs.common, keys), rare=_narrowed(pairs.rare, keys))


def sum_rows(matrix: PairMatrix, rows: range) -> Ints:
    """Each pair's count, articles and salience: from the nearest checkpoints, put right at both ends."""
    first, last = (int(np.abs(matrix.checkpoints - row).argmin()) for row in (rows.start, rows.stop))
    sums: Ints = matrix.sums_before[last] - matrix.sums_before[first]
    ends = [(rows.start, matrix.checkpoints[first]), (matrix.checkpoints[last], rows.stop)]
    for start, stop in [(rows.start, rows.stop)] if first == last else ends:
        _add_rows(sums, matrix, start, stop)
    return sums


def _matrix_counts(matrix: PairMatrix, rows: range, min_count: int) -> PairCounts:
    count, articles, salience = sum_rows(matrix, rows)
    kept = np.flatnonzero(count >= min_count)
    return PairCounts(
        source=matrix.source[kept],
        target=matrix.target[kept],
        count=count[kept].astype(np.int64),
        articles=articles[kept],
        salience=salience[kept] / UNIT,
        total_count=matrix.total_count[kept],
        total_salience=matrix.total_salience[kept],
    )


def window_counts(pairs: Pairs, rows: range, min_count: int) -> PairCounts:
    """Every pair that occurs at least `min_count` times in the rows."""
    common = _matrix_counts(pairs.common, rows, min_count)
    return common if min_count >= _MIN_COMMON_COUNT else common + _matrix_counts(pairs.rare, rows, min_count)


def neighbours(terms: Terms, term: int, rows: range, w: int) -> tuple[Ints, Ints]:
    """Every co-occurrence of `term` in the rows, whatever δ is: its position and the other term's."""
    own = terms.positions(term, rows)[:, None]
    other = own + np.array([distance for distance in range(1 - w, w) if distance], dtype=np.int32)
    inside = (other >= 0) & (other < len(terms.sequence))
    other[~inside] = 0
    together = inside & (terms.segment[other] == terms.segment[own]) & (terms.sequence[other] != term)
    return np.broadcast_to(own, other.shape)[together], other[together]


def tracked_counts(terms: Terms, salience: Salience, term: int, rows: range, *, w: int) -> PairCounts:
    """The pairs that hold `term`, with δ lifted."""
    articles = len(terms.is_counted)
    own, other = neighbours(terms, term, range(articles), w)
    keys = terms.sequence[other].astype(np.int64) * articles + terms.segment[own] // 2
    key, count, weight = _entries(keys, _pair_salience(terms, salience, own, other))
    partner, row = np.divmod(key, articles)
    inside = (row >= rows.start) & (row < rows.stop) & (partner < terms.drawable)
    partners = np.unique(partner[inside])

    def sums(values: Ints | Flags) -> Floats:
        return np.asarray(np.bincount(partner, values)[partners], dtype=np.float64)

    return PairCounts(
        source=np.full(len(partners), term),
        target=partners,
        count=sums(count * inside).astype(np.int64),
        articles=sums(inside).astype(np.int64),
        salience=sums(weight * inside) / UNIT,
        total_count=sums(count).astype(np.int64),
        total_salience=sums(weight) / UNIT,
    )
