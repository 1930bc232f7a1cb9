"""One side of a comparison: some outlets in some days, and every pair's sums over their articles."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.graph.cooccurrence import sum_rows
from storyscope.model.arrays import Flags, Ints, ranges
from storyscope.model.corpus import Corpus, Window
from storyscope.model.terms import PairMatrix

# Bounds the memory that gathering scattered rows takes.
_CHUNK_ROWS = 256


@dataclass(frozen=True)
class Side:
    corpus: Corpus
    window: Window
    # Per outlet.
    outlets: Flags

    @cached_property
    def ran(self) -> Flags:
        """Per row: the side published it, be it a copy."""
        days = self.corpus.days
        ran: Flags = (
            self.outlets[self.corpus.outlet] & (days >= self.window.first) & (days <= self.window.last)
        )
        return ran

    @cached_property
    def counts(self) -> Flags:
        """Per row: it stands for a group of copies of which the side ran any."""
        counts = np.zeros_like(self.ran)
        counts[self.corpus.original[self.ran]] = True
        return counts

    @cached_property
    def articles(self) -> int:
        return int(np.count_nonzero(self.counts))


def _apply(operation: np.ufunc, sums: Ints, matrix: PairMatrix, rows: Ints) -> None:
    for first in range(0, len(rows), _CHUNK_ROWS):
        chunk = rows[first : first + _CHUNK_ROWS]
        entries = ranges(matrix.row_bounds[chunk], matrix.row_bounds[chunk + 1])
        pair = matrix.pair[entries].astype(np.intp)
        operation.at(sums[0], pair, matrix.count[entries].astype(sums.dtype, copy=False))
        operation.at(sums[1], pair, sums.dtype.type(1))
        operation.at(sums[2], pair, matrix.salience[entries].astype(sums.dtype))


def side_sums(matrix: PairMatrix, side: Side) -> Ints:
    """Each pair's count, articles and salience. A side that is most of its window starts from the
    window's sums, which are nearly free, and puts the other rows right."""
    rows, sizes = side.corpus.rows(side.window), np.diff(matrix.row_bounds)
    summed = np.zeros_like(side.counts)
    summed[rows.start : rows.stop] = True
    if sizes[summed != side.counts].sum() > sizes[side.counts].sum():
        rows, summed[:] = range(0), False
    sums = sum_rows(matrix, rows)
    _apply(np.add, sums, matrix, np.flatnonzero(side.counts & ~summed))
    _apply(np.subtract, sums, matrix, np.flatnonzero(summed & ~side.counts))
    return sums
