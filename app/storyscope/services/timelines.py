"""Breakpoint timelines."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.timeline.grounds import Evidence, Status, evidence_for, find_slot, mentioning
from storyscope.analysis.timeline.labels import label_length
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.corpus import Window
from storyscope.model.language import Language
from storyscope.services.corroboration import Support, entry_support
from storyscope.services.curation.applying import curated_points
from storyscope.services.lead_ins import lead_in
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
    # 1 is the most important. A timeline of length n is the breakpoints ranked 1 to n, but for pins.
    rank: int
    summary: list[Quote]
    # For its first sentence.
    support: Support
    # What its article says just before the first sentence, if that cannot be read alone.
    lead_in: str | None
    evidence: Evidence
    # The user keeps it in the timeline, with its first sentence.
    pinned: bool
    # The sentence that the user chose is not among these articles, so another stands in.
    substituted: bool
    # The user's own words. To be shown as such, never as a source's.
    note: str | None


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


def timeline_quotes(story: Story, sentences: Sequence[int], terms: Sequence[str]) -> list[Quote]:
    quotes = quote_sentences(story, sentences, parse_cart(story, terms))
    return [without_label(quote, story.language) for quote in quotes]


def story_timeline(story: Story, options: TimelineOptions) -> Timeline:
    """With the user's curation."""
    window = window_of(options.first, options.last, _ALL_TIME)
    subject, ranking = story_ranking(story, options.about, options.terms)
    curated = curated_points(
        story,
        ranking,
        options.terms,
        window,
        months=options.dates is None,
        length=options.dates or options.length,
        sentences=options.sentences or 1,
    )
    points = curated.points
    sentences = [sentence for point in points for sentence in point.sentences]
    quotes = iter(timeline_quotes(story, sentences, options.terms))
    summaries = [list(islice(quotes, len(point.sentences))) for point in points]
    breakpoints: list[Breakpoint] = [
        {
            "date": day_of(point.date.day),
            "precision": "month" if point.date.is_month else "day",
            "status": point.status,
            "rank": rank,
            "summary": summary,
            "support": entry_support(story, point.sentences[0], *point.date),
            "lead_in": lead_in(story, point.sentences[0], summary[0]["text"]),
            "evidence": evidence_for(ranking.survey, *point.date),
            "pinned": point.pinned,
            "substituted": point.substituted,
            "note": point.note,
        }
        for rank, (point, summary) in enumerate(zip(points, summaries, strict=True), 1)
    ]
    available = min(curated.available, _MOST_BREAKPOINTS)
    return {
        "breakpoints": sorted(breakpoints, key=lambda point: (point["date"], point["precision"] == "day")),
        "available": available,
        "suggested": min(curated.usual, available),
        "subject": subject,
        "note": curated.remark or _note(subject, ranking, options, len(points)),
    }


def day_evidence(story: Story, date: Day, precision: Precision, options: TimelineOptions) -> DayEvidence:
    """Why this day: its evidence, and the best sentences that name it, each from another article."""
    day = date_of(date).toordinal()
    _, ranking = story_ranking(story, options.about, options.terms)
    found = ranking.survey.found
    slot = find_slot(ranking.survey, day, precision == "month")
    if slot is None:
        raise NotFoundError(f"No article reports or mentions the {precision} {date}.")
    mentions = mentioning(ranking.survey, slot)
    listed = ranking.shortlist[np.isin(ranking.shortlist, mentions)]
    by_article: dict[int, int] = {}
    for candidate in (*listed, *mentions):
        by_article.setdefault(found.article[candidate], int(found.sentence[candidate]))
    sentences = list(by_article.values())[:_MENTIONS_QUOTED]
    return {
        "date": day_of(day),
        "precision": precision,
        "evidence": evidence_for(ranking.survey, day, precision == "month"),
        "sentences": quote_sentences(story, sentences, parse_cart(story, options.terms)),
    }
