"""Choosing the edges to draw, so that a few terms do not take them all."""

from collections import Counter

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
    source, target = ends = ends.reshape(2, -1)
    pairs = ends.T.tolist()
    words = [set(keys[term].split()) for term in terms.tolist()]
    score = score * np.where([words[one].isdisjoint(words[other]) for one, other in pairs], 1, _ECHO)
    crowding, is_drawn = np.zeros(len(terms)), np.zeros(len(terms), dtype=bool)
    degree: Counter[int] = Counter()
    max_nodes = max(_NODES_ALWAYS_ALLOWED, int(limit * _NODES_PER_EDGE))
    if focus is not None or limit >= len(score):
        max_nodes = len(terms)
    chosen: list[int] = []
    for place in range(min(limit, len(score))):
        widening = 1 + (place / _MAIN_EDGES) ** 4
        crowded = crowding * widening
        worth = score / (1 + crowded[source] + crowded[target])
        np.divide(worth, widening, out=worth, where=is_drawn[source] & is_drawn[target])
        if (room := max_nodes - len(degree)) < 2:
            worth[2 - is_drawn[ends].sum(axis=0) > room] = -1
        best = int(worth.argmax())
        if worth[best] < 0:
            break
        chosen.append(best)
        score[best] = -np.inf
        for end in pairs[best]:
            degree[end] += 1
            is_drawn[end], crowding[end] = True, 0 if terms[end] == focus else degree[end] * _CROWDING
    return np.array(chosen, dtype=np.int64)
