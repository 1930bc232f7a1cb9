"""A map on which like groups are neighbours. Each group is a disc: its most typical article is in the
middle, and the others lie towards the groups that they also resemble. A dot's room is 1 wide."""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from storyscope.analysis.similarity.grouping import principal_coordinates
from storyscope.model.arrays import Floats, Ints

Points = NDArray[np.complex128]

# Between two discs, as a share of the whole map's size: room for their names.
_MARGIN = 0.21
_ROUNDS, _PULLING_ROUNDS, _PULL = 110, 70, 0.08


def _ring_sizes(dots: int) -> list[int]:
    sizes = [1]
    while sum(sizes) < dots:
        sizes.append(min(6 * len(sizes), dots - sum(sizes)))
    return sizes


def place_groups(closeness: Floats, dots: Ints) -> tuple[Points, Floats]:
    """Each disc's centre and radius. No two overlap."""
    radii = np.array([len(_ring_sizes(count)) - 0.3 for count in dots.tolist()])
    size = 2 * float(np.sqrt((radii**2).sum()))
    scaled = (principal_coordinates(closeness, 2) * [1, 1j]).sum(axis=1)
    # The nudge parts groups that the plane puts in one spot.
    start = size * (scaled / max(1e-9, np.abs(scaled).max()) + 0.01 * np.exp(1j * np.arange(len(radii))))
    centres, reach = start.tolist(), (radii + _MARGIN * size / 2).tolist()
    for turn in range(_ROUNDS):
        if turn < _PULLING_ROUNDS:
            # Harder from above and below, as a map is wider than it is high.
            centres = [complex(one.real * (1 - _PULL / 4), one.imag * (1 - _PULL)) for one in centres]
        for one, other in combinations(range(len(centres)), 2):
            step = centres[other] - centres[one]
            push = step * max(0, (reach[one] + reach[other]) / abs(step) - 1) / 2
            centres[one], centres[other] = centres[one] - push, centres[other] + push
    return np.array(centres), radii


def place_dots(likeness: Floats, own: int, centres: Points) -> Points:
    """For one group's articles, the most typical first: rings around its centre."""
    pull = ((likeness - likeness.mean(axis=0)) * np.sign(centres - centres[own])).sum(axis=1)
    places, first = np.zeros(len(pull), dtype=complex), 0
    for radius, size in enumerate(_ring_sizes(len(pull))):
        ring = first + np.argsort(np.angle(pull[first : first + size]), kind="stable")
        seats = np.exp(2j * np.pi * np.arange(size) / size)
        turn = np.exp(1j * np.angle((pull[ring] / seats).sum()))
        places[ring], first = radius * seats * turn, first + size
    return np.asarray(centres[own] + places)
