"""Asking the GDELT DOC 2.0 API for the articles that it crawled in a span of time."""

import calendar
import datetime
import json
from typing import NamedTuple

import httpx

from storyscope.errors import SourceError
from storyscope.sources.online.failures import FetchError, RefusedError, UnknownHostError
from storyscope.sources.online.fetcher import Fetcher

FIRST_DAY = datetime.date(2017, 1, 1)
# Of one answer. There is no second page.
MAX_RECORDS = 250
PAUSE_SECONDS = 5

# GDELT refuses spans much shorter than this.
_SHORTEST_SECONDS = 3600
_RETRY_SECONDS = (10, 20, 40, 80, 160)
_THROTTLED = "limit requests"
_SHOWN_CHARACTERS = 300


class Span(NamedTuple):
    """In seconds since 1970, UTC."""

    start: int
    end: int

    def halves(self) -> list["Span"]:
        """Empty if they would be too short. They overlap, as GDELT may leave out a span's very ends."""
        middle = (self.start + self.end) // 2
        if middle - self.start < _SHORTEST_SECONDS:
            return []
        return [Span(self.start, middle + 1), Span(middle - 1, self.end)]


class Listing(NamedTuple):
    """An answer in JSON, and its number of records."""

    data: bytes
    records: int


def span_of(first: datetime.date, last: datetime.date, now: float) -> Span:
    start, last_start = (calendar.timegm(day.timetuple()) for day in (first, last))
    return Span(start, min(last_start + 24 * 3600 - 1, max(int(now), start + _SHORTEST_SECONDS)))


def in_language(query: str, language: str) -> str:
    """GDELT searches translations, and so finds articles in any language unless it is given one."""
    return query if "sourcelang:" in query.lower() else f"{query} sourcelang:{language.lower()}"


def list_articles(fetcher: Fetcher, address: str, query: str, span: Span) -> Listing:
    """The most relevant articles of the span. GDELT sheds load even at its own pace, so this insists."""
    start, end = (f"{datetime.datetime.fromtimestamp(moment, datetime.UTC):%Y%m%d%H%M%S}" for moment in span)
    fixed = {"mode": "artlist", "format": "json", "sort": "hybridrel", "maxrecords": str(MAX_RECORDS)}
    url = httpx.URL(address, params={"query": query, "startdatetime": start, "enddatetime": end, **fixed})
    for seconds in _RETRY_SECONDS:
        try:
            return _ask(fetcher, url)
        except FetchError as error:
            if not _may_pass(error):
                raise
        fetcher.clock.sleep(seconds)
    return _ask(fetcher, url)


def _may_pass(error: FetchError) -> bool:
    if error.status is None:
        # Not a name that was not found: a computer without a network should hear so at once.
        return not isinstance(error, (RefusedError, UnknownHostError))
    return error.status == httpx.codes.TOO_MANY_REQUESTS or httpx.codes.is_server_error(error.status)


def _ask(fetcher: Fetcher, url: httpx.URL) -> Listing:
    text = fetcher.get(str(url), pause=PAUSE_SECONDS).body.decode(errors="replace").strip()
    if text.startswith("{"):
        try:
            # Headlines come with raw control characters in them.
            found = json.loads(text, strict=False)
        except ValueError as error:
            raise FetchError("GDELT's answer is not valid JSON") from error
        return Listing(json.dumps(found).encode(), len(found.get("articles", [])))
    # Complaints come as plain text with status 200.
    message = " ".join(text.split())[:_SHOWN_CHARACTERS]
    if not message or message.startswith("<"):
        raise FetchError("GDELT answered without a list of articles")
    if _THROTTLED in message:
        raise FetchError("GDELT is turning requests away")
    raise SourceError(f"GDELT does not accept the search: {message}")
