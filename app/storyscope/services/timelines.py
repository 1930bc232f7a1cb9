"""Breakpoint timelines."""

from dataclasses import dataclass

from typing_extensions import TypedDict

from storyscope.analysis.timeline.mentions import Mentions, find_mentions
from storyscope.analysis.timeline.most_mentioned import most_mentioned
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day, check_range, day_of, window_of
from storyscope.services.story import Story

_USUAL_DATES = 12


@dataclass(frozen=True)
class TimelineOptions:
    first: Day | None = None
    last: Day | None = None
    dates: int | None = None
    sentences: int | None = None

    def __post_init__(self) -> None:
        check_range("dates", self.dates, 1, 1000)
        check_range("sentences", self.sentences, 1, 20)


class Breakpoint(TypedDict):
    date: Day
    summary: list[Quote]


class Timeline(TypedDict):
    breakpoints: list[Breakpoint]


def story_timeline(story: Story, options: TimelineOptions) -> Timeline:
    corpus = story.corpus
    window = window_of(options.first, options.last, corpus.span)
    mentions = story.derive("mentions", Mentions, lambda: find_mentions(corpus, story.language))
    chosen = most_mentioned(
        corpus,
        story.terms,
        mentions,
        window,
        dates=options.dates or _USUAL_DATES,
        sentences=options.sentences or 1,
    )
    return {
        "breakpoints": [
            {"date": day_of(day), "summary": quote_sentences(story, chosen[day])} for day in chosen
        ]
    }
