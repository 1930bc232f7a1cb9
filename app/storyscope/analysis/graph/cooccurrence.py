"""The sums of a window over the article × pair matrix, which `counting` builds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import partial

import numpy as np

from storyscope.analysis.graph.salience import UNIT
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, ranges, take_rows
from storyscope.model.stretches import join_columns, row_stretches, stretches
from storyscope.model.terms import PairMatrix, Pairs

MIN_COMMON_COUNT = 3
# Summing is bound by scattered writes, so a pair's articles and salience share one 32-bit number.
# An entry's salience is a byte, and the sums of this many rows cannot overflow their parts.
_ROW_BITS = 12
_PACKED_ROWS = (1 << _ROW_BITS) - 1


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


def _entries(matrix: PairMatrix, rows: Ints) -> Iterator[list[Ints]]:
    """The rows' pairs, counts and saliences, a stretch at a time."""
    bounds, columns = matrix.row_bounds, (matrix.pair, matrix.count, matrix.salience)
    if rows[-1] - rows[0] < len(rows):
        for part in stretches(int(bounds[rows[0]]), int(bounds[rows[-1] + 1])):
            yield [column[part] for column in columns]
    else:
        for part in row_stretches(bounds_of(bounds[rows + 1] - bounds[rows])):
            yield [take_rows(column, bounds, rows[part]) for column in columns]


def apply_rows(operation: np.ufunc, sums: Ints, matrix: PairMatrix, rows: Ints) -> None:
    """Adds the rows, which are in order, to `sums`, or subtracts them."""
    for first in range(0, len(rows), _PACKED_ROWS):
        packed = np.zeros(len(matrix.source), dtype=np.uint32)
        for pair, count, salience in _entries(matrix, rows[first : first + _PACKED_ROWS]):
            np.add.at(packed, pair.astype(np.intp), salience.astype(np.uint32) << _ROW_BITS | 1)
            # Most entries count 1, so the count is the articles and a little more.
            several = np.flatnonzero(count > 1)
            operation.at(sums[0], pair.take(several), count.take(several).astype(np.int32) - 1)
        for part in stretches(0, len(packed)):
            articles = (packed[part] & _PACKED_ROWS).view(np.int32)
            operation(sums[:2, part], articles, out=sums[:2, part])
            operation(sums[2, part], (packed[part] >> _ROW_BITS).view(np.int32), out=sums[2, part])


def only_pairs(matrix: PairMatrix, kept: Flags) -> PairMatrix:
    number = np.cumsum(kept, dtype=np.int32) - 1

    def entries(rows: slice) -> list[Ints]:
        bounds = matrix.row_bounds[rows.start : rows.stop + 1]
        at = np.flatnonzero(kept.take(matrix.pair[bounds[0] : bounds[-1]])) + bounds[0]
        return [
            np.diff(at.searchsorted(bounds)),
            number.take(matrix.pair[at]),
            matrix.count[at],
            matrix.salience[at],
        ]

    sizes, pair, count, salience = join_columns(entries, row_stretches(matrix.row_bounds))
    pairs = np.flatnonzero(kept)
    return PairMatrix(
        source=matrix.source[pairs],
        target=matrix.target[pairs],
        total_count=matrix.total_count[pairs],
        total_salience=matrix.total_salience[pairs],
        row_bounds=bounds_of(sizes),
        pair=pair,
        count=count,
        salience=salience,
        checkpoints=matrix.checkpoints,
        sums_before=matrix.sums_before[:, :, pairs],
    )


def _narrowed(matrix: PairMatrix, wanted: Ints) -> PairMatrix:
    keys = matrix.source.astype(np.int64) << 32 | matrix.target
    # The keys are sorted, so a wanted one is the only key between its two insertion points.
    kept = np.zeros(len(keys), dtype=bool)
    kept[ranges(np.searchsorted(keys, wanted), np.searchsorted(keys, wanted, "right"))] = True
    return only_pairs(matrix, kept)


def narrowed(pairs: Pairs, wanted: Iterable[tuple[int, int]]) -> Pairs:
    """Only the wanted (source, target) pairs, which are then quick to sum over any window."""
    keys = np.array([source << 32 | target for source, target in wanted], dtype=np.int64)
    return replace(pairs, common=_narrowed(pairs.common, keys), rare=_narrowed(pairs.rare, keys))


def sum_rows(matrix: PairMatrix, rows: range) -> Ints:
    """Each pair's count, articles and salience: from the nearest checkpoints, put right at both ends, unless
    adding up the rows themselves is quicker."""
    first, last = (int(np.abs(matrix.checkpoints - row).argmin()) for row in (rows.start, rows.stop))
    runs = [(rows.start, int(matrix.checkpoints[first])), (int(matrix.checkpoints[last]), rows.stop)]
    sums: Ints
    at_ends, inside = (
        np.abs(np.diff(matrix.row_bounds[ends])).sum() for ends in (runs, [[rows.start, rows.stop]])
    )
    # The checkpoints and the second end take about as long as an entry for each pair.
    if at_ends + len(matrix.source) < inside:
        sums = matrix.sums_before[last] - matrix.sums_before[first]
    else:
        sums, runs = np.zeros(matrix.sums_before.shape[1:], dtype=np.int32), [(rows.start, rows.stop)]
    for start, stop in runs:
        apply_rows(np.add if start < stop else np.subtract, sums, matrix, np.arange(*sorted([start, stop])))
    return sums


def _matrix_counts(
    matrix: PairMatrix, rows: range, min_count: int, min_share: float, hidden: Flags
) -> PairCounts:
    count, articles, salience = sum_rows(matrix, rows) if rows else np.zeros((3, 0), dtype=np.int32)
    kept = np.flatnonzero(count >= min_count)
    if hidden.any():
        kept = kept[~hidden[matrix.source[kept]] & ~hidden[matrix.target[kept]]]
    found = count[kept]
    kept = kept[(found >= min_share * matrix.total_count[kept]) | (found == found.max(initial=0))]
    return PairCounts(
        source=matrix.source[kept],
        target=matrix.target[kept],
        count=count[kept].astype(np.int64),
        articles=articles[kept],
        salience=salience[kept] / UNIT,
        total_count=matrix.total_count[kept],
        total_salience=matrix.total_salience[kept],
    )


def window_counts(pairs: Pairs, rows: range, min_count: int, min_share: float, hidden: Flags) -> PairCounts:
    """The pairs without a hidden term that occur at least `min_count` times in the rows. Those with less
    than `min_share` of their count in the rows are left out, except for the commonest."""
    counts = partial(_matrix_counts, rows=rows, min_count=min_count, min_share=min_share, hidden=hidden)
    return (
        counts(pairs.common) if min_count >= MIN_COMMON_COUNT else counts(pairs.common) + counts(pairs.rare)
    )
