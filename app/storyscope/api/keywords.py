"""The options of the Python face. They mean what the command line's of the same name do."""

import datetime
from collections.abc import Sequence

from typing_extensions import TypedDict

from storyscope.services.exports.request import Table
from storyscope.services.graphs import Method
from storyscope.services.results import Day
from storyscope.sources.options import DateOrder

# YYYY-MM-DD, a date, a datetime or a Timestamp. None is the story's own end.
When = Day | datetime.date | None
Words = str | Sequence[str]


def day(when: When) -> Day | None:
    return when.isoformat()[:10] if isinstance(when, datetime.date) else when


def several(words: Words) -> Sequence[str]:
    """A lone string is one term, not a sequence of letters."""
    return [words] if isinstance(words, str) else list(words)


class ReadingKeywords(TypedDict, total=False):
    date_order: DateOrder
    date_column: str
    text_column: str
    title_column: str
    source_column: str
    url_column: str


class CountingKeywords(TypedDict, total=False):
    theta1: int
    theta2: float
    window: int
    terms: int
    method: Method
    limit: int


class GraphKeywords(CountingKeywords, total=False):
    track: str


class TimelineKeywords(TypedDict, total=False):
    dates: int
    length: int
    sentences: int
    about: str


class MentionKeywords(TypedDict, total=False):
    edge: tuple[str, str]
    figures: bool
    figure: str
    furniture: bool


class ExportKeywords(GraphKeywords, TimelineKeywords, total=False):
    table: Table
    every: int
    null_states: int
    search: str
