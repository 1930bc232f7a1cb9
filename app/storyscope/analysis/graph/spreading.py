"""Choosing the edges to draw, so that a few terms do not take them all."""

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats, Ints

# Each edge that a term already has makes its next one worth this much less.
_CROWDING = 0.04
# About this many edges tell the main events. After them, terms not yet drawn count for more and more.
_MAIN_EDGES = 32
# "gulf" beside "Gulf of Aden" says nothing new.
_ECHO = 0.1
_NODES_PER_EDGE = 0.88
_NODES_ALWAYS_ALLOWED = 32


def spread(
    counts: PairCounts, score: Floats, keys: list[str], limit: int, *, focus: int | None = None
) -> Ints:
    """Picks up to `limit` edges by score, on few enough nodes to read. Ties go to the earlier pair."""
    terms, ends = np.unique(np.stack([counts.source, counts.target]), return_inverse=True)
    source, target = ends.reshape(2, -1)
    words = [set(keys[term].split()) for term in terms.tolist()]
    echoes = [
        not words[one].isdisjoint(words[other])
        for one, other in zip(source.tolist(), target.tolist(), strict=True)
    ]
    score = score * np.where(echoes, _ECHO, 1)
    degree, crowding = np.zeros(len(terms)), np.where(terms == focus, 0, _CROWDING)
    max_nodes = max(_NODES_ALWAYS_ALLOWED, int(limit * _NODES_PER_EDGE))
    if focus is not None or limit >= len(score):
        max_nodes = len(terms)
    chosen: list[int] = []
    while len(chosen) < min(limit, len(score)):
        widening = (len(chosen) / _MAIN_EDGES) ** 4
        crowded = degree * crowding * (1 + widening)
        is_drawn = (degree[source] > 0) & (degree[target] > 0)
        worth = score / (1 + crowded[source] + crowded[target]) / (1 + widening * is_drawn)
        if (room := max_nodes - np.count_nonzero(degree)) < 2:
            worth[(degree[source] == 0).astype(int) + (degree[target] == 0) > room] = -1
        best = int(worth.argmax())
        if worth[best] < 0:
            break
        chosen.append(best)
        score[best] = -np.inf
        degree[source[best]] += 1
        degree[target[best]] += 1
    return np.array(chosen, dtype=np.int64)
