"""The pairs that hold one term, whatever δ is."""

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.analysis.graph.counting import distinct_entries
from storyscope.analysis.graph.salience import UNIT
from storyscope.model.arrays import Flags, Ints
from storyscope.model.stretches import join_columns, row_stretches
from storyscope.model.terms import Pairs, Salience, Terms


def neighbours(terms: Terms, own: Ints, wanted: Flags, w: int) -> tuple[Ints, Ints]:
    """Every co-occurrence of the positions `own` with a wanted term: both its positions."""
    near = own.astype(np.intp)[:, None] + np.arange(1 - w, w)
    other = near.ravel()[found := np.flatnonzero(wanted.take(terms.sequence.take(near, mode="clip")))]
    own = own[found // near.shape[1]]
    together = (other >= 0) & (other < len(terms.sequence))
    together &= terms.segment.take(other, mode="clip") == terms.segment[own]
    return own[together], other[together]


def _sums(terms: Terms, salience: Salience, own: Ints, wanted: Flags, w: int) -> Ints:
    """Per term, if it is wanted: its count, articles and salience together with the positions `own`."""
    bounds, bits = own.searchsorted(terms.article_bounds.astype(own.dtype)), len(wanted).bit_length()

    def entries(rows: slice) -> tuple[Ints, Ints, Ints]:
        left, right = neighbours(terms, own[bounds[rows.start] : bounds[rows.stop]], wanted, w)
        sentence = terms.sentence[left]
        key, count, weight = distinct_entries(
            (terms.segment[left] >> 1).astype(np.int64) << bits | terms.sequence[right],
            salience.sentence[sentence] * (sentence == terms.sentence[right]),
        )
        return (key & (1 << bits) - 1).astype(np.int32), count.astype(np.int32), weight

    partner, count, weight = join_columns(entries, row_stretches(bounds * (2 * w - 1)))
    sums = np.zeros((3, len(wanted)), dtype=np.int32)
    for total, values in zip(sums, (count, np.ones_like(count), weight.astype(np.int32)), strict=True):
        np.add.at(total, partner, values)
    return sums


def tracked_counts(
    terms: Terms, pairs: Pairs, term: int, rows: range, min_count: int, *, w: int
) -> PairCounts:
    """The pairs of `term` that occur at least `min_count` times in the rows."""
    wanted = np.arange(len(terms.keys)) < terms.drawable
    wanted[term] = False
    count, articles, salience = _sums(terms, pairs.salience, terms.positions(term, rows), wanted, w)
    wanted &= count >= min_count
    partners = np.flatnonzero(wanted)

    # The frequent partners' sums over the whole story are known. Only the others have to be counted.
    matrix, total_count, total_salience = pairs.common, np.zeros(len(wanted), np.int64), np.zeros(len(wanted))
    known = np.flatnonzero((matrix.source == term) | (matrix.target == term))
    frequent = matrix.source[known] + matrix.target[known] - term
    total_count[frequent], total_salience[frequent] = matrix.total_count[known], matrix.total_salience[known]
    wanted[frequent] = False
    if wanted.any():
        totals = _sums(terms, pairs.salience, terms.positions(term, range(len(terms.is_counted))), wanted, w)
        total_count[wanted], total_salience[wanted] = totals[0][wanted], totals[2][wanted] / UNIT
    return PairCounts(
        source=np.full(len(partners), term),
        target=partners,
        count=count[partners].astype(np.int64),
        articles=articles[partners].astype(np.int64),
        salience=salience[partners] / UNIT,
        total_count=total_count[partners],
        total_salience=total_salience[partners],
    )
