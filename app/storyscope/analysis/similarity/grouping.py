"""Groups of like articles: Ward's clustering of a bounded sample, settled by spherical k-means."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, firsts, ranges
from storyscope.model.terms import Terms

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# News says what it is about at the top, and a live blog's length should not count.
OPENING_TERMS = 150
MOST_GROUPS = 8
_ARTICLES_FOR_A_GROUP = 3
_SEEDING, _FITTING, _ROUNDS = 300, 1500, 8
_CHUNK = 5000


@dataclass(frozen=True)
class Grouping:
    """The groups are numbered from the largest."""

    # Per article: its group, and its cosine with every group's centre.
    group: Ints
    likeness: Floats
    # Per group: the cosine with every group, and how many of its sampled articles open with each term.
    closeness: Floats
    holders: Ints
    sampled: Ints


def _sparse(cells: Any, shape: tuple[int, int] | None = None) -> "csr_array":
    # Slow to import, and most commands do without it.
    from scipy.sparse import csr_array

    return csr_array(cells, shape=shape)


def _openings(terms: Terms, rows: Ints, is_usable: Flags) -> "csr_array":
    """How often each article's opening has each term."""
    starts = terms.article_bounds[rows]
    stops = np.minimum(terms.article_bounds[rows + 1], starts + OPENING_TERMS)
    term = terms.sequence[ranges(starts, stops)]
    keys = np.sort((np.repeat(np.arange(len(rows)), stops - starts) << 32 | term)[is_usable[term]])
    begins = np.flatnonzero(firsts(keys))
    keys, times = keys[begins], np.diff(begins, append=len(keys))
    bounds = bounds_of(np.bincount(keys >> 32, minlength=len(rows)))
    return _sparse((times, keys & 0xFFFFFFFF, bounds), shape=(len(rows), len(is_usable)))


def _unit_vectors(openings: "csr_array", rarity: Floats) -> "csr_array":
    weight = (1 + np.log(openings.data)) * rarity[openings.indices]
    owner = np.repeat(np.arange(openings.shape[0]), np.diff(openings.indptr))
    weight /= np.maximum(1e-9, np.sqrt(np.bincount(owner, weight**2)))[owner]
    return _sparse((weight, openings.indices, openings.indptr), shape=openings.shape)


def _sums(matrix: "csr_array", group: Ints) -> Floats:
    members = _sparse((np.ones(len(group)), (group, np.arange(len(group)))))
    return np.asarray((members @ matrix).toarray())


def _centres(vectors: "csr_array", group: Ints) -> Floats:
    """Of the groups that have members."""
    sums = _sums(vectors, np.unique(group, return_inverse=True)[1])
    centres: Floats = sums / np.maximum(1e-9, np.sqrt((sums**2).sum(axis=1, keepdims=True)))
    return centres


def evenly(size: int, most: int) -> Ints:
    return np.linspace(0, size - 1, min(size, most)).round().astype(np.int64)


def principal_coordinates(cosines: Floats, axes: int) -> Floats:
    """Classical multidimensional scaling of unit vectors, the main axis first."""
    centred = cosines - cosines.mean(axis=0) - cosines.mean(axis=1)[:, None] + cosines.mean()
    # Padded, so that there are enough axes however few the vectors.
    values, vectors = np.linalg.eigh(np.pad(centred, (0, axes)))
    points = (vectors[:-axes] * np.sqrt(np.maximum(0, values)))[:, ::-1][:, :axes]
    # An axis may come out either way round.
    return np.asarray(points * np.where(points[0] > 0, -1, 1))


def _seeds(vectors: "csr_array", groups: int) -> Ints:
    # Slow to import, and no other command needs it.
    from scipy.cluster.hierarchy import fcluster, ward

    if groups == 1:
        return np.zeros(vectors.shape[0], dtype=np.int64)
    # On the terms themselves, Ward finds a few tight knots and leaves the rest in one heap.
    points = principal_coordinates((vectors @ vectors.T).toarray(), groups).round(9)
    points /= np.maximum(1e-9, np.sqrt((points**2).sum(axis=1, keepdims=True)))
    return np.asarray(fcluster(ward(points), groups, "maxclust"))


def group_articles(terms: Terms, rows: Ints, is_usable: Flags) -> Grouping:
    """`rows` are counted articles in order, at least one. Only the usable terms make them alike."""
    fitted = evenly(len(rows), _FITTING)
    openings = _openings(terms, rows[fitted], is_usable)
    holders = np.bincount(openings.indices, minlength=len(is_usable))
    # A term of one article joins it to no other, and a term of all of them parts none.
    rarity = np.log(len(fitted) / np.maximum(1, holders)) * (holders > 1)
    vectors = _unit_vectors(openings, rarity)

    seeding = vectors[evenly(len(fitted), _SEEDING)]
    groups = int(np.clip(round(np.sqrt(len(rows) / _ARTICLES_FOR_A_GROUP)), 1, MOST_GROUPS))
    centres = _centres(seeding, _seeds(seeding, groups))
    for _ in range(_ROUNDS):
        centres = _centres(vectors, (vectors @ centres.T).argmax(axis=1))

    chunks = (rows[first : first + _CHUNK] for first in range(0, len(rows), _CHUNK))
    parts = (_unit_vectors(_openings(terms, chunk, is_usable), rarity) for chunk in chunks)
    likeness = np.concatenate(
        [part @ centres.T for part in ([vectors] if len(fitted) == len(rows) else parts)]
    )
    # A centre that is nearest to none of the sample could not be named.
    alive = np.unique(likeness[fitted].argmax(axis=1))
    nearest = likeness[:, alive].argmax(axis=1)
    order = np.argsort(-np.bincount(nearest), kind="stable")
    group, likeness, kept = (
        np.argsort(order)[nearest],
        likeness[:, alive[order]],
        _sparse(centres[alive[order]]),
    )
    return Grouping(
        group=group,
        likeness=likeness,
        closeness=(kept @ kept.T).toarray(),
        holders=_sums(openings.sign(), group[fitted]).astype(np.int64),
        sampled=np.bincount(group[fitted]),
    )
