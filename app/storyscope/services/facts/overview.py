"""The story day by day, week by week or month by month, in a few facts each."""

import calendar
import datetime
from typing import Literal

import numpy as np

from storyscope.analysis.facts.selection import best_of_period
from storyscope.model.corpus import Window
from storyscope.model.progress import Progress, silent
from storyscope.services.facts.presenting import Answer, CitedFact, cite, share_missing
from storyscope.services.facts.second_pass import second_pass
from storyscope.services.jobs.backlog import Urgency
from storyscope.services.results import Day, Period, check_range, period_of, window_of
from storyscope.services.story import Story

Unit = Literal["day", "week", "month"]

_FACTS_PER_PERIOD = 3


class FactPeriod(Period, Answer):
    articles: int
    facts: list[CitedFact]


class Overview(Answer):
    periods: list[FactPeriod]


def _period(day: int, unit: Unit, within: Window) -> Window:
    date = datetime.date.fromordinal(day)
    before, length = {
        "day": (0, 1),
        "week": (date.weekday(), 7),
        "month": (date.day - 1, calendar.monthrange(date.year, date.month)[1]),
    }[unit]
    return Window(max(day - before, within.first), min(day - before + length - 1, within.last))


def overview(
    story: Story,
    unit: Unit,
    *,
    first: Day | None = None,
    last: Day | None = None,
    limit: int | None = None,
    wait: bool = True,
    progress: Progress = silent,
) -> Overview:
    """Only periods with articles are listed, and one has no facts until it is wholly read.
    Weeks begin on Monday."""
    check_range("limit", limit, 1, 100)
    corpus, reading = story.corpus, second_pass(story)
    whole = window_of(first, last, corpus.span)
    rows, leads = corpus.rows(whole), reading.leads(whole)
    ready = reading.read(leads, Urgency.SOMETIME, wait=wait, progress=progress)
    days = np.unique(corpus.days[rows.start : rows.stop]).tolist()
    chosen, pending = {}, {}
    for window in dict.fromkeys(_period(day, unit, whole) for day in days):
        own = reading.leads(window)
        pending[window] = share_missing(int(reading.backlog.is_done(own).sum()), len(own))
        facts = [] if pending[window] else reading.facts(own)
        chosen[window] = best_of_period(facts, story.terms, corpus.rows(window), limit or _FACTS_PER_PERIOD)
    cited = cite(story, [fact for facts in chosen.values() for fact in facts])
    return {
        "pending": share_missing(len(ready), len(leads)),
        "periods": [
            {
                **period_of(window),
                "pending": pending[window],
                "articles": len(corpus.rows(window)),
                "facts": [cited[fact] for fact in facts],
            }
            for window, facts in chosen.items()
        ],
    }
