"""Which of the bursting pairs to draw first."""

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats, Ints

# Each edge that a term already has makes its next one worth this much less.
_CROWDING = 0.15
_CANDIDATES_PER_EDGE = 8
_NODES_PER_EDGE = 0.85


def prominence(counts: PairCounts, share: float) -> Floats:
    """The Poisson log-likelihood ratio of the pair's salience in the window against the story's."""
    observed = counts.salience + 1e-3 * counts.articles
    expected = (counts.total_salience + 1) * share
    surprise: Floats = observed * np.log1p(observed / expected)
    return surprise


def spread(counts: PairCounts, score: Floats, limit: int, *, focus: int | None = None) -> Ints:
    """Picks `limit` edges by score, spreading them over terms but keeping the nodes few enough to read."""
    wanted = min(len(score), limit * _CANDIDATES_PER_EDGE)
    if not wanted:
        return np.zeros(0, dtype=np.int64)
    near = np.flatnonzero(score >= np.partition(score, -wanted)[-wanted])
    near = near[np.lexsort((counts.target[near], counts.source[near], -score[near]))][:wanted]
    terms, ends = np.unique(np.stack([counts.source[near], counts.target[near]]), return_inverse=True)
    source, target = ends.reshape(2, -1)
    score, degree = score[near].astype(np.float64), np.zeros(len(terms))
    crowding = np.where(terms == focus, 0, _CROWDING)
    max_nodes = max(2 * min(limit, 15), int(limit * _NODES_PER_EDGE))
    chosen: list[int] = []
    while len(chosen) < limit:
        crowded = degree * crowding
        worth = score / (1 + crowded[source] + crowded[target])
        if (room := max_nodes - np.count_nonzero(degree)) < 2:
            worth[(degree[source] == 0).astype(int) + (degree[target] == 0) > room] = -1
        best = int(worth.argmax())
        if worth[best] < 0:
            break
        chosen.append(best)
        score[best] = -np.inf
        degree[[source[best], target[best]]] += 1
    return near[chosen]
