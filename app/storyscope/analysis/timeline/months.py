"""Events that are dated only by month: "resigned in August"."""

import numpy as np

from storyscope.analysis.timeline.bags import distinct
from storyscope.analysis.timeline.calendars import first_day_of
from storyscope.analysis.timeline.clues import LEAD_SENTENCES, Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.subject import Focus
from storyscope.analysis.timeline.tense import FUTURE
from storyscope.model.arrays import Flags, Ints

_SAME_EVENT = 0.25
_MAX_COMPARED = 400
_MIN_TELLINGS = 2


def last_day_of_month(first: Ints) -> Ints:
    return first_day_of(first, "M", ahead=1) - 1


def _thinned(values: Ints) -> Ints:
    return values[:: 1 + len(values) // _MAX_COMPARED]


def place_months(clues: Clues, focus: Focus, mentions: Mentions) -> tuple[Ints, Flags]:
    """Follows each mention of a month to the day whose reports it resembles.

    Returns those days, one for each such mention, and flags the mentions that found no day but
    agree with others on their month's main event."""
    bags, published = clues.bags, clues.published[mentions.sentence]
    is_month = mentions.kind == Kind.MONTH
    is_told = ~mentions.is_bound & (mentions.tense != FUTURE) & (mentions.day <= published)
    leads = np.flatnonzero(focus.is_used & (clues.place <= LEAD_SENTENCES))
    leads = leads[clues.dates[leads] == 0]
    report = np.concatenate([mentions.sentence[is_told & ~is_month], leads])
    report_day = np.concatenate([mentions.day[is_told & ~is_month], clues.published[leads]])

    # A story of one day has no second day to confirm a month.
    needed = min(_MIN_TELLINGS, len(distinct(clues.published[focus.is_used])))
    recalled, is_event = [np.zeros(0, dtype=np.int64)], np.zeros(len(is_month), dtype=bool)
    months = np.unique(mentions.day[is_month & is_told])
    for first, last in zip(months, last_day_of_month(months), strict=True):
        asking = _thinned(np.flatnonzero(is_month & is_told & (mentions.day == first)))
        within = _thinned(np.flatnonzero((report_day >= first) & (report_day <= last)))
        if len(within):
            likeness = bags.likeness(mentions.sentence[asking], report[within])
            likeness[mentions.sentence[asking][:, None] == report[within]] = 0
            placed = likeness.max(axis=1) >= _SAME_EVENT
            recalled.append(report_day[within][likeness.argmax(axis=1)[placed]])
            asking = asking[~placed]
        if len(asking):
            agrees = bags.likeness(mentions.sentence[asking], mentions.sentence[asking]) >= _SAME_EVENT
            agreeing = asking[agrees[agrees.sum(axis=1).argmax()]]
            is_event[agreeing] = len(np.unique(published[agreeing])) >= needed
    return np.concatenate(recalled), is_event
