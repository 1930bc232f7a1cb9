"""A rough place for each term: every connected group gets a part of the canvas, and fills it."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from storyscope.model.arrays import Floats

if TYPE_CHECKING:
    import networkx as nx

_ROUNDS = 60
# Labels are wide and flat, so a part is best when it is too.
_BEST_ASPECT = 1.6
_MARGIN = np.array([52, 18])
_LONGEST_EDGE = np.array([135, 85])


def _parts(groups: Sequence[list[str]], corner: Floats, size: Floats) -> Iterator[tuple[Floats, Floats]]:
    """A treemap: for each group a corner and a size, with an area in proportion to its terms."""
    if len(groups) == 1:
        yield corner, size
        return
    shares = np.cumsum([len(group) for group in groups]) / sum(map(len, groups))
    cut = int(np.abs(shares[:-1] - 0.5).argmin())
    across = np.array([1, 0] if size[0] > _BEST_ASPECT * size[1] else [0, 1])
    taken = size * across * shares[cut]
    yield from _parts(groups[: cut + 1], corner, size * (1 - across) + taken)
    yield from _parts(groups[cut + 1 :], corner + taken, size - taken)


def _shape(distances: Floats) -> Floats:
    """Points as far apart as the terms are in the graph, longest way first: classical scaling, then
    stress majorisation (SMACOF)."""
    centring = np.eye(len(distances)) - 1 / len(distances)
    values, vectors = np.linalg.eigh(-centring @ distances**2 @ centring / 2)
    # Terms with the same neighbours would start, and so stay, on one point.
    jitter = np.random.default_rng(0).normal(0, 0.2, (len(distances), 2))
    points = vectors[:, -2:] * np.sqrt(values[-2:].clip(0)) + jitter
    weights = np.where(distances > 0, 1 / np.maximum(distances, 1) ** 2, 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(1)) - weights)
    for _ in range(_ROUNDS):
        pull = weights * distances / np.linalg.norm(points[:, None] - points, axis=2).clip(1e-9)
        points = inverse @ (np.diag(pull.sum(1)) - pull) @ points
    turned: Floats = points @ np.linalg.svd(points)[2].T
    return turned


def sketch(network: "nx.Graph", canvas: Floats) -> Floats:
    """A point for each node, in the network's order."""
    import networkx as nx

    order = {label: index for index, label in enumerate(network)}
    groups = [sorted(group, key=order.__getitem__) for group in nx.connected_components(network)]
    groups.sort(key=len, reverse=True)
    points = np.zeros((len(order), 2))
    for group, (corner, size) in zip(groups, _parts(groups, np.zeros(2), canvas), strict=True):
        shape = _shape(nx.floyd_warshall_numpy(network.subgraph(group), group, weight=None))
        if size[0] < _BEST_ASPECT * size[1]:
            shape = shape[:, ::-1]
        scale = np.minimum((size - 2 * _MARGIN).clip(0) / np.ptp(shape, axis=0).clip(1e-9), _LONGEST_EDGE)
        centred = shape - (shape.min(0) + shape.max(0)) / 2
        points[[order[label] for label in group]] = corner + size / 2 + centred * scale
    return points
