"""A story cut into stages, each of which opens on one of its main breakpoints."""

import math
from collections.abc import Mapping

import numpy as np

from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window

_BREAKPOINTS_PER_STAGE = 4
_MOST_STAGES = 6
# How far a cut may stray from an even division, as a share of one stage.
_LEEWAY = 0.3


def find_stages(days: Ints, ranks: Mapping[int, int]) -> list[Window]:
    """Adjoining windows from the first article's day to the last's. `ranks` are the breakpoints', by day."""
    if not len(days):
        return []
    first, last = int(days[0]), int(days[-1])
    inside = sorted(day for day in ranks if first <= day <= last)
    stages = min(_MOST_STAGES, math.ceil(len(inside) / _BREAKPOINTS_PER_STAGE))
    # A stage needs both articles to draw and breakpoints to tell, so each counts half.
    way = {
        day: (int(np.searchsorted(days, day)) / len(days) + place / len(inside)) / 2
        for place, day in enumerate(inside)
        if day > first
    }
    cuts = {
        min(way, key=lambda day: (max(_LEEWAY, abs(way[day] * stages - cut)), ranks[day]))
        for cut in range(1, stages)
    }
    starts = [first, *sorted(cuts)]
    return [Window(start, stop - 1) for start, stop in zip(starts, [*starts[1:], last + 1], strict=True)]
