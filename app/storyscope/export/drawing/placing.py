"""From a sketch to labels that never overlap, with few edges that cross or run through a label."""

import numpy as np

from storyscope.model.arrays import Flags, Floats, Ints

_GRID = (17, 12)
_SPOTS_TRIED = 120
_SWEEPS = 3
_CLEARANCE = np.array([5, 3])
# The least of an edge that should show between its labels, and of air between any two.
_SHOWN, _AIR = 26, 16
_STRAY = np.array([70, 45])
_CROSSING_COST, _PIERCING_COST, _CROWDING_COST = 3, 8, 6


def _pierces(start: Floats, end: Floats, centre: Floats, half: Floats) -> Flags:
    """Whether segments meet boxes: neither axis nor the segment's normal separates them."""
    across, down = ((end[..., axis] - start[..., axis]) / 2 for axis in range(2))
    x, y = ((start[..., axis] + end[..., axis]) / 2 - centre[..., axis] for axis in range(2))
    width, height = half[..., 0], half[..., 1]
    meets: Flags = (np.abs(x) < width + np.abs(across)) & (np.abs(y) < height + np.abs(down))
    meets &= np.abs(x * down - y * across) < width * np.abs(down) + height * np.abs(across)
    return meets


def _crosses(a: Floats, b: Floats, c: Floats, d: Floats) -> Flags:
    def side(start: Floats, end: Floats, point: Floats) -> Floats:
        along, to = end - start, point - start
        return along[..., 0] * to[..., 1] - along[..., 1] * to[..., 0]

    return (side(a, b, c) * side(a, b, d) < 0) & (side(c, d, a) * side(c, d, b) < 0)


def _tangles(node: int, spots: Floats, points: Floats, halves: Floats, edges: Ints) -> Floats:
    is_own, at = (edges == node).any(1), spots[:, None]
    starts, ends = points[edges[~is_own].T]
    cost: Floats = _PIERCING_COST * _pierces(starts, ends, at, halves[node]).sum(1, dtype=float)
    for other in edges[is_own].sum(1) - node:
        rest = np.delete(np.arange(len(points)), [node, other])
        cost += _PIERCING_COST * _pierces(at, points[other], points[rest], halves[rest]).sum(1)
        cost += _CROSSING_COST * _crosses(at, points[other], starts, ends).sum(1)
    return cost


def place(sketch: Floats, halves: Floats, edges: Ints, canvas: Floats) -> Floats:
    """The labels' centres. `halves` are their half widths and heights. Each label in turn takes its best
    spot among those that are free, so none overlap after the first sweep."""
    points, is_placed = sketch.copy(), np.zeros(len(sketch), dtype=bool)
    axes = (np.arange(0, extent, step) for extent, step in zip(canvas, _GRID, strict=True))
    grid = np.stack(np.meshgrid(*axes), -1).reshape(-1, 2)
    adjacent = np.zeros((len(sketch), len(sketch)), dtype=bool)
    adjacent[tuple(edges.T)] = adjacent[tuple(edges.T[::-1])] = True
    for node in np.tile(np.argsort(-adjacent.sum(1), kind="stable"), _SWEEPS):
        is_placed[node] = False
        half = halves[node]
        fits = np.abs(grid[:, 0] - canvas[0] / 2) <= canvas[0] / 2 - half[0]
        near = grid[fits & np.logical_and(*(np.abs(grid - sketch[node]) < 2 * _STRAY).T)]
        # There is always room below all the others.
        below = [canvas[0] / 2, (points + halves)[:, 1].max() + half[1] + _SHOWN]
        spots = np.vstack([near, below])
        apart = np.abs(spots[:, None] - points[is_placed]) - halves[is_placed] - half
        is_free = ((apart[..., 0] >= _CLEARANCE[0]) | (apart[..., 1] >= _CLEARANCE[1])).all(1)
        spots, apart = spots[is_free], apart[is_free]
        gaps = np.hypot(*apart.clip(0).T).T
        crowding = (1 - gaps / np.where(adjacent[node, is_placed], _SHOWN, _AIR)).clip(0)
        cost = (((spots - sketch[node]) / _STRAY) ** 2).sum(1) + _CROWDING_COST * (crowding**2).sum(1)
        tried = np.argsort(cost, kind="stable")[:_SPOTS_TRIED]
        cost = cost[tried] + _tangles(node, spots[tried], points, halves, edges)
        points[node], is_placed[node] = spots[tried[cost.argmin()]], True
    return points
