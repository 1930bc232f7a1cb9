"""Stretches without articles that are long by the story's own rhythm."""

import numpy as np

from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window

# More than a weekend between two holidays.
_FEWEST_DAYS = 5
# The rhythm is the upper quartile of this many steps from one day with articles to the next, on each side.
_NEIGHBOURS = 12
# Thin coverage pauses by chance, so its pause must be longer, and a noticeable share of the whole span.
_BUSY_DAY_ARTICLES = 10
_TIMES_IF_BUSY, _TIMES_IF_THIN, _SHARE_IF_THIN = 3, 8, 0.01


def find_gaps(days: Ints) -> list[Window]:
    """`days` holds each article's day."""
    days, articles = np.unique(days, return_counts=True)
    steps = np.diff(days)

    def is_long(index: int) -> bool:
        first, stop = max(0, index - _NEIGHBOURS), index + 1 + _NEIGHBOURS
        around = [*steps[first:index], *steps[index + 1 : stop]]
        rhythm = np.percentile(around or [1], 75, method="lower")
        if np.median(articles[first : stop + 1]) >= _BUSY_DAY_ARTICLES:
            return bool(steps[index] >= _TIMES_IF_BUSY * rhythm)
        return bool(steps[index] >= max(_TIMES_IF_THIN * rhythm, _SHARE_IF_THIN * steps.sum()))

    found = filter(is_long, np.flatnonzero(steps > _FEWEST_DAYS).tolist())
    return [Window(int(days[index]) + 1, int(days[index + 1]) - 1) for index in found]


def find_silences(days: Ints, collected: Ints, gaps: list[Window]) -> list[Window]:
    """Where a part of a collection has no articles for long, although the collection has. The collection's
    gaps are cut out of the calendar first: they say nothing about the part."""
    calendar = np.arange(collected[0], collected[-1] + 1)
    is_open = np.ones(len(calendar), dtype=bool)
    for gap in gaps:
        is_open[gap.first - calendar[0] : gap.last - calendar[0] + 1] = False
    calendar = calendar[is_open]
    stretches = [calendar[gap.first : gap.last + 1] for gap in find_gaps(np.searchsorted(calendar, days))]
    pieces = [piece for one in stretches for piece in np.split(one, np.flatnonzero(np.diff(one) > 1) + 1)]
    return [
        Window(int(piece[0]), int(piece[-1]))
        for piece in pieces
        if len(piece) >= _FEWEST_DAYS and np.isin(piece, collected).any()
    ]
