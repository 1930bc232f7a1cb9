"""Overlapping intervals of equal length (section III)."""

import numpy as np

from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window


def overlapping_intervals(days: Ints, *, length: int, overlap: int) -> list[Window]:
    """The intervals that hold any of the sorted `days`. They run from the first day to the last."""
    first, last = int(days[0]), int(days[-1])
    starts = np.arange(first, max(first, last - overlap) + 1, length - overlap)
    is_held = np.searchsorted(days, starts + length) > np.searchsorted(days, starts)
    return [Window(start, min(start + length - 1, last)) for start in starts[is_held].tolist()]
