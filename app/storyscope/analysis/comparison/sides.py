"""One side of a comparison: some outlets in some days, and every pair's sums over their articles."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.graph.cooccurrence import apply_rows, sum_rows
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus, Window
from storyscope.model.terms import PairMatrix


@dataclass(frozen=True)
class Side:
    corpus: Corpus
    window: Window
    # Per outlet.
    outlets: Flags

    @cached_property
    def rows(self) -> range:
        return self.corpus.rows(self.window)

    @cached_property
    def ran(self) -> Flags:
        """Per row: the side published it, be it a copy."""
        ran, own = np.zeros(len(self.corpus.days), dtype=bool), slice(self.rows.start, self.rows.stop)
        ran[own] = self.outlets[self.corpus.outlet[own]]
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


def side_sums(matrix: PairMatrix, side: Side) -> Ints:
    """Each pair's count, articles and salience. A side that is most of its window starts from the
    window's sums, which are nearly free, and puts the other rows right."""
    rows, sizes = side.rows, np.diff(matrix.row_bounds)
    summed = np.zeros_like(side.counts)
    summed[rows.start : rows.stop] = True
    if sizes[summed != side.counts].sum() > sizes[side.counts].sum():
        rows, summed[:] = range(0), False
    sums = sum_rows(matrix, rows)
    # A copy has no entries.
    differs = np.flatnonzero((summed != side.counts) & (sizes > 0))
    apply_rows(np.add, sums, matrix, differs[side.counts[differs]])
    apply_rows(np.subtract, sums, matrix, differs[summed[differs]])
    return sums
