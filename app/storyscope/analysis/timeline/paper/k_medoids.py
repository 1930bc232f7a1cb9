"""Algorithm 1's "k-means with Jaccard similarity" (line 10). Sets have no mean, so a member is the centre."""

import numpy as np

from storyscope.model.arrays import Floats, Ints

_MOST_ROUNDS = 100


def k_medoids(distances: Floats, *, clusters: int, seed: int) -> Ints:
    """Each item's cluster. Items at no distance share one, so there may be fewer than `clusters`."""
    # As in k-means++, the first centres are drawn far apart.
    random = np.random.default_rng(seed)
    medoids = [int(distances.sum(axis=1).argmin())]
    while len(medoids) < clusters and (weights := distances[medoids].min(axis=0) ** 2).any():
        medoids.append(int(random.choice(len(weights), p=weights / weights.sum())))

    for _ in range(_MOST_ROUNDS):
        labels: Ints = distances[medoids].argmin(axis=0)
        groups = [np.flatnonzero(labels == cluster) for cluster in range(len(medoids))]
        central = [int(group[distances[np.ix_(group, group)].sum(axis=1).argmin()]) for group in groups]
        if central == medoids:
            break
        medoids = central
    return labels
