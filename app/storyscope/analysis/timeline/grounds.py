"""Why a day is a breakpoint, and how the articles know of it."""

from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.timeline.candidates import NEWS_DAYS
from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.selection import Entry
from storyscope.analysis.timeline.survey import Slate
from storyscope.model.arrays import Ints

Status = Literal["reported", "recalled", "planned"]

_USUAL_DAYS = 14
_SAME_EVENT = 0.25


class Evidence(TypedDict):
    # Sentences that name the date, and the articles that hold them.
    mentions: int
    mentioning_articles: int
    # Articles published on the date, and in as long a time during the two weeks on either side.
    articles: int
    usual_articles: float
    # From 0 to 1: how far the date's wording is from that of the days before.
    theme_shift: float


def candidates_of(survey: Slate, slot: int) -> Ints:
    return np.arange(*np.searchsorted(survey.found.slot, [slot, slot + 1]))


def mentioning(survey: Slate, slot: int) -> Ints:
    """The candidates that name the slot's date."""
    own = candidates_of(survey, slot)
    return own[survey.found.is_mention[own]]


def find_slot(survey: Slate, day: int, is_month: bool) -> int | None:
    slots = np.flatnonzero((survey.found.day == day) & (survey.found.is_month == is_month))
    return int(slots[0]) if len(slots) else None


def evidence_for(survey: Slate, first: int, is_month: bool) -> Evidence:
    found, days, slot = survey.found, survey.corpus.days, find_slot(survey, first, is_month)
    last = int(last_day_of_month(np.array(first))) if is_month else first

    def articles(start: int, end: int) -> int:
        return int(survey.is_used[slice(*np.searchsorted(days, [start, end + 1]))].sum())

    start, end = max(first - _USUAL_DAYS, int(days[0])), min(last + _USUAL_DAYS, int(days[-1]))
    length, during = last - first + 1, articles(first, last)
    other_days = max(0, min(first - 1, end) - start + 1) + max(0, end - max(last + 1, start) + 1)
    mentions = np.zeros(0, dtype=np.int64) if slot is None else mentioning(survey, slot)
    return {
        "mentions": len(mentions),
        "mentioning_articles": len(set(found.article[mentions].tolist())),
        "articles": during,
        "usual_articles": round((articles(start, end) - during) * length / max(1, other_days), 2),
        "theme_shift": 0.0 if slot is None else round(float(survey.theme_shift[slot]), 2),
    }


def status_of(survey: Slate, entry: Entry) -> Status:
    """Of the event that the entry's first sentence tells: the best that it or a similar sentence attests."""
    found, first = survey.found, entry.summary[0]
    if found.is_month[entry.slot]:
        return "recalled"
    if not found.is_plan[first] and found.lag[first] <= NEWS_DAYS:
        return "reported"
    others = candidates_of(survey, entry.slot)
    others = others[~found.is_plan[others] & ~found.is_bound[others]]
    likeness = survey.clues.bags.likeness(found.sentence[[first]], found.sentence[others])[0]
    lags = found.lag[others[likeness >= _SAME_EVENT]]
    if (lags <= NEWS_DAYS).any():
        return "reported"
    return "planned" if found.is_plan[first] and not len(lags) else "recalled"
