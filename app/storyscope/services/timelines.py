"""Breakpoint timelines."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.timeline.grounds import Evidence, Status, evidence_for, mentioning, status_of
from storyscope.analysis.timeline.labels import label_length
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.analysis.timeline.selection import choose, slots_within, usual_length
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.corpus import Window
from storyscope.model.language import Language
from storyscope.services.quoting import Part, Quote, quote_sentences
from storyscope.services.results import Day, check_range, date_of, day_of, window_of
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story
from storyscope.services.timeline_ranking import story_ranking

Precision = Literal["day", "month"]

_MOST_BREAKPOINTS = 1000
_MOST_SUBJECT_WORDS = 30
_MENTIONS_QUOTED = 5
# Articles tell of days before the first was published, and after the last.
_ALL_TIME = Window(1, datetime.date.max.toordinal())


@dataclass(frozen=True)
class TimelineOptions:
    first: Day | None = None
    last: Day | None = None
    # The most breakpoints: `dates` for exact days only, `length` for months too.
    dates: int | None = None
    sentences: int | None = None
    length: int | None = None
    about: str = ""
    terms: Sequence[str] = ()

    def __post_init__(self) -> None:
        check_range("dates", self.dates, 1, _MOST_BREAKPOINTS)
        check_range("length", self.length, 1, _MOST_BREAKPOINTS)
        check_range("sentences", self.sentences, 1, 20)
        check_range("The number of words in about", len(self.about.split()), 0, _MOST_SUBJECT_WORDS)
        if self.dates and self.length:
            raise InvalidRequestError("Give either dates (exact days only) or length (months too), not both.")


class Breakpoint(TypedDict):
    # A month is its first day.
    date: Day
    precision: Precision
    status: Status
    # 1 is the most important. A timeline of length n is the breakpoints ranked 1 to n.
    rank: int
    summary: list[Quote]
    evidence: Evidence


class Timeline(TypedDict):
    breakpoints: list[Breakpoint]
    # The most breakpoints that the period may give, and how many it gives unasked.
    available: int
    suggested: int
    subject: list[str]
    note: str | None


class DayEvidence(TypedDict):
    date: Day
    precision: Precision
    evidence: Evidence
    sentences: list[Quote]


def _note(subject: list[str], ranking: Ranking, options: TimelineOptions, found: int) -> str | None:
    survey = ranking.survey
    days = np.unique(survey.corpus.days[survey.is_used])
    if not len(days):
        return (
            "No article holds all of these terms." if options.terms else "The articles have no text to quote."
        )
    if not found:
        return "No sentence reports a day in this period."
    if options.about.strip() and not any(word in options.about for word in subject):
        return f"No article speaks of {options.about!r}, so the subject was inferred."
    if len(days) == 1:
        return f"Everything was published on {day_of(days[0])}. Any other date is one that the text mentions."
    if found < (options.dates or options.length or 0):
        return f"This period has no more than {found:,} to give without repeating itself."
    return None


def without_label(quote: Quote, language: Language) -> Quote:
    cut = label_length(quote["text"], language)
    starts = accumulate((len(part["text"]) for part in quote["parts"]), initial=0)
    parts: list[Part] = [
        {"text": text, "match": part["match"]}
        for part, start in zip(quote["parts"], starts, strict=False)
        if (text := part["text"][max(0, cut - start) :])
    ]
    return {**quote, "text": quote["text"][cut:], "parts": parts}


def story_timeline(story: Story, options: TimelineOptions) -> Timeline:
    window = window_of(options.first, options.last, _ALL_TIME)
    subject, ranking = story_ranking(story, options.about, options.terms)
    found = ranking.survey.found
    slots = slots_within(ranking, window, months=options.dates is None)
    usual = usual_length(ranking, window)
    length = options.dates or options.length or usual
    entries = choose(ranking, slots, length=length, sentences=options.sentences or 1)
    available = len(entries) if len(entries) < length else min(len(slots), _MOST_BREAKPOINTS)

    sentences = [int(found.sentence[candidate]) for entry in entries for candidate in entry.summary]
    quotes = (
        without_label(quote, story.language)
        for quote in quote_sentences(story, sentences, parse_cart(story, options.terms))
    )
    breakpoints: list[Breakpoint] = [
        {
            "date": day_of(found.day[entry.slot]),
            "precision": "month" if found.is_month[entry.slot] else "day",
            "status": status_of(ranking.survey, entry),
            "rank": rank,
            "summary": list(islice(quotes, len(entry.summary))),
            "evidence": evidence_for(ranking.survey, entry.slot),
        }
        for rank, entry in enumerate(entries, 1)
    ]
    return {
        "breakpoints": sorted(breakpoints, key=lambda point: (point["date"], point["precision"] == "day")),
        "available": available,
        "suggested": min(usual, available),
        "subject": subject,
        "note": _note(subject, ranking, options, len(entries)),
    }


def day_evidence(story: Story, date: Day, precision: Precision, options: TimelineOptions) -> DayEvidence:
    """Why this day: its evidence, and the best sentences that name it, each from another article."""
    day = date_of(date).toordinal()
    _, ranking = story_ranking(story, options.about, options.terms)
    found = ranking.survey.found
    slots = np.flatnonzero((found.day == day) & (found.is_month == (precision == "month"))).tolist()
    if not slots:
        raise NotFoundError(f"No article reports or mentions the {precision} {date}.")
    mentions = mentioning(ranking.survey, slots[0])
    listed = ranking.shortlist[np.isin(ranking.shortlist, mentions)]
    by_article: dict[int, int] = {}
    for candidate in (*listed, *mentions):
        by_article.setdefault(found.article[candidate], int(found.sentence[candidate]))
    sentences = list(by_article.values())[:_MENTIONS_QUOTED]
    return {
        "date": day_of(day),
        "precision": precision,
        "evidence": evidence_for(ranking.survey, slots[0]),
        "sentences": quote_sentences(story, sentences, parse_cart(story, options.terms)),
    }
