"""Why a day is a breakpoint, and how the articles know of it."""

from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.timeline.candidates import NEWS_DAYS
from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.analysis.timeline.selection import Entry
from storyscope.analysis.timeline.survey import Survey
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
    # From 0 to 1: the share of the date's wording that is new against the days before.
    theme_shift: float


def _candidates(survey: Survey, slot: int) -> Ints:
    return np.arange(*np.searchsorted(survey.found.slot, [slot, slot + 1]))


def mentioning(survey: Survey, slot: int) -> Ints:
    """The candidates that name the slot's date."""
    own = _candidates(survey, slot)
    return own[survey.found.is_mention[own]]


def evidence_for(survey: Survey, slot: int) -> Evidence:
    found, days = survey.found, survey.corpus.days
    first = int(found.day[slot])
    last = int(last_day_of_month(found.day[slot])) if found.is_month[slot] else first

    def articles(start: int, end: int) -> int:
        return int(survey.is_used[slice(*np.searchsorted(days, [start, end + 1]))].sum())

    start, end = max(first - _USUAL_DAYS, int(days[0])), min(last + _USUAL_DAYS, int(days[-1]))
    length, during = last - first + 1, articles(first, last)
    other_days = max(0, min(first - 1, end) - start + 1) + max(0, end - max(last + 1, start) + 1)
    mentions = mentioning(survey, slot)
    return {
        "mentions": len(mentions),
        "mentioning_articles": len(set(found.article[mentions].tolist())),
        "articles": during,
        "usual_articles": round((articles(start, end) - during) * length / max(1, other_days), 2),
        "theme_shift": round(float(survey.wording["newness"][_candidates(survey, slot)].mean()), 2),
    }


def status_of(ranking: Ranking, entry: Entry) -> Status:
    """Of the event that the entry's first sentence tells."""
    found, first = ranking.survey.found, entry.summary[0]
    if found.lag[first] < 0:
        status: Status = "planned"
    elif found.is_month[entry.slot] or found.lag[first] > NEWS_DAYS:
        status = "recalled"
    else:
        return "reported"
    listed = ranking.shortlist[slice(*ranking.bounds[entry.slot : entry.slot + 2])]
    listed = listed[~found.is_plan[listed] & ~found.is_bound[listed]]
    likeness = ranking.survey.clues.bags.likeness(found.sentence[[first]], found.sentence[listed])[0]
    lags = found.lag[listed[likeness >= _SAME_EVENT]]
    if not len(lags) or found.is_month[entry.slot]:
        return status
    return "reported" if lags.min() <= NEWS_DAYS else "recalled"
