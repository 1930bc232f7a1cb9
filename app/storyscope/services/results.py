"""The shapes that several answers share. The CLI prints them as JSON, and HTTP sends the same."""

import datetime
from typing import TypeAlias

from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError
from storyscope.model.corpus import Window

# YYYY-MM-DD
Day: TypeAlias = str

Period = TypedDict("Period", {"from": Day, "to": Day})


def day_of(ordinal: int) -> Day:
    return datetime.date.fromordinal(ordinal).isoformat()


def period_of(window: Window) -> Period:
    return {"from": day_of(window.first), "to": day_of(window.last)}


def date_of(day: Day) -> datetime.date:
    try:
        return datetime.date.fromisoformat(day.strip())
    except ValueError:
        raise InvalidRequestError(f"{day!r} is not a date. Write it as YYYY-MM-DD.") from None


def window_of(first: Day | None, last: Day | None, span: Window) -> Window:
    """The requested days. An open end is the story's."""
    start, end = (date_of(day).toordinal() if day else None for day in (first, last))
    if start and end and start > end:
        raise InvalidRequestError(f"The range is reversed: from ({first}) is after to ({last}).")
    return Window(start or min(span.first, end or span.first), end or max(span.last, start or span.last))


def check_range(option: str, value: float | None, lowest: float, highest: float) -> None:
    if value is not None and not lowest <= value <= highest:
        raise InvalidRequestError(f"{option} must be between {lowest:,} and {highest:,}, not {value}.")


def page_of(limit: int | None, offset: int = 0) -> slice:
    """Without a limit, all that follows the offset."""
    check_range("limit", limit, 0, 1_000_000)
    check_range("offset", offset, 0, 1_000_000_000)
    return slice(offset, None if limit is None else offset + limit)
