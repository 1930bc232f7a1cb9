"""The year of a date written without one, as other articles know it."""

import datetime
from collections import defaultdict
from dataclasses import replace

import numpy as np

from storyscope.analysis.timeline.bags import Bags
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.tense import FUTURE
from storyscope.model.arrays import Ints

# A date this close to publication needs no year.
_CURRENT_DAYS = 7
# How much more a sentence must resemble another year's reports than those of the year first assumed.
_MARGIN = 0.15
_MAX_WITNESSES = 300


def settle_years(mentions: Mentions, published: Ints, bags: Bags) -> Mentions:
    """Moves a doubtful date to the earlier year in which sure mentions tell of the same thing.

    `published` is the day of each mention's article."""
    is_month = mentions.kind == Kind.MONTH
    is_sure = mentions.has_year | (~is_month & (np.abs(mentions.day - published) <= _CURRENT_DAYS))
    is_doubtful = ~is_sure & ~((mentions.tense == FUTURE) & (mentions.day > published))
    sure: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    doubtful: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    dates = [datetime.date.fromordinal(day) for day in mentions.day.tolist()]
    for index in np.flatnonzero(is_doubtful).tolist():
        doubtful[dates[index].month, 0 if is_month[index] else dates[index].day].append(index)
    for index in np.flatnonzero(is_sure).tolist():
        if not is_month[index]:
            sure[dates[index].month, dates[index].day].append(index)
        if mentions.has_year[index]:
            sure[dates[index].month, 0].append(index)

    year = np.array([date.year for date in dates])
    days = mentions.day.copy()
    for (month, number), asking in doubtful.items():
        witnesses = np.array(sure[month, number], dtype=np.int64)
        witnesses = witnesses[:: 1 + len(witnesses) // _MAX_WITNESSES]
        if not len(witnesses) or year[witnesses].min() >= year[asking].max():
            continue
        likeness = bags.likeness(mentions.sentence[asking], mentions.sentence[witnesses])
        gap = year[asking][:, None] - year[witnesses]
        earlier = likeness * (gap > 0)
        moves = earlier.max(axis=1) > (likeness * (gap == 0)).max(axis=1) + _MARGIN
        for index, witness in zip(
            np.array(asking)[moves], witnesses[earlier.argmax(axis=1)][moves], strict=True
        ):
            days[index] = dates[witness].replace(day=number or 1).toordinal()
    return replace(mentions, day=days)
