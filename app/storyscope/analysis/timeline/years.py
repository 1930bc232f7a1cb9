"""The year of a date written without one, as other articles know it."""

from dataclasses import replace

import numpy as np

from storyscope.analysis.timeline.bags import Bags
from storyscope.analysis.timeline.calendars import day_of_year, first_day_of, month_of_year
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.tense import FUTURE
from storyscope.model.arrays import Flags, Ints, firsts

# A date this close to publication needs no year.
_CURRENT_DAYS = 7
# How much more a sentence must resemble another year's reports than those of the year first assumed.
_MARGIN = 0.15
_MAX_WITNESSES = 300
_ASKED_AT_ONCE = 500


def _by_value(values: Ints, kept: Flags) -> dict[int, Ints]:
    """The indexes of the kept items that have each value."""
    order = np.flatnonzero(kept)[values[kept].argsort(kind="stable")]
    begins = np.flatnonzero(firsts(values[order]))
    return dict(zip(values[order[begins]].tolist(), np.split(order, begins)[1:], strict=True))


def _moved(asking: Mentions, witnesses: Mentions, bags: Bags) -> tuple[Flags, Ints]:
    """Which of the doubtful mentions move, and for those, the day of the witness that they resemble."""
    likeness = bags.likeness(asking.sentence, witnesses.sentence)
    gap = first_day_of(asking.day, "Y")[:, None] - first_day_of(witnesses.day, "Y")
    earlier = likeness * (gap > 0)
    moves = earlier.max(axis=1) > (likeness * (gap == 0)).max(axis=1) + _MARGIN
    return moves, witnesses.day[earlier[moves].argmax(axis=1)]


def settle_years(mentions: Mentions, published: Ints, bags: Bags) -> Mentions:
    """Moves a doubtful date to the earlier year in which sure mentions tell of the same thing.

    `published` is the day of each mention's article."""
    is_month = mentions.kind == Kind.MONTH
    is_sure = mentions.has_year | (~is_month & (np.abs(mentions.day - published) <= _CURRENT_DAYS))
    is_doubtful = ~is_sure & ~((mentions.tense == FUTURE) & (mentions.day > published))
    year, days = first_day_of(mentions.day, "Y"), mentions.day.copy()
    for by_month, testifies in ((False, is_sure & ~is_month), (True, mentions.has_year)):
        date = (month_of_year if by_month else day_of_year)(mentions.day)
        sure = _by_value(date, testifies)
        for key, asking in _by_value(date, is_doubtful & (is_month == by_month)).items():
            if key not in sure:
                continue
            witnesses = sure[key][:: 1 + len(sure[key]) // _MAX_WITNESSES]
            asking = asking[year[asking] > year[witnesses].min()]
            for start in range(0, len(asking), _ASKED_AT_ONCE):
                some = asking[start : start + _ASKED_AT_ONCE]
                moves, told = _moved(mentions.where(some), mentions.where(witnesses), bags)
                days[some[moves]] = first_day_of(told, "M") if by_month else told
    return replace(mentions, day=days)
