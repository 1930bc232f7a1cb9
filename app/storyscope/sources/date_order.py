"""Day first or month first: decided once for a column, from all its values."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.dates import Readings, read_date
from storyscope.sources.options import DateOrder

_ASK = "Pass --date-order dmy (day first) or --date-order mdy (month first)."
_SHOWN_CHARACTERS = 40


class DateColumn(NamedTuple):
    # For each value: its day, or why it has none.
    days: dict[str, datetime.date | str]
    # None if no value depends on it.
    order: DateOrder | None


def read_date_column(places: Mapping[str, str], order: DateOrder | None) -> DateColumn:
    """Takes each distinct value with a place where it occurs. Raises if the order is open."""
    readings = {value: read_date(value) for value in places}
    order = order or _settle_order(readings, places)
    days = {
        value: (reading.dmy if order == "dmy" else reading.mdy) or _why_not(value, reading, order)
        for value, reading in readings.items()
    }
    return DateColumn(
        days, order if any(reading.dmy != reading.mdy for reading in readings.values()) else None
    )


def _settle_order(readings: Mapping[str, Readings], places: Mapping[str, str]) -> DateOrder:
    def cite(value: str) -> str:
        return f'"{value}" ({places[value]})' if places[value] else f'"{value}"'

    open_values = {value: reading for value, reading in readings.items() if reading.dmy != reading.mdy}
    day_first = next((value for value, reading in open_values.items() if not reading.mdy), None)
    month_first = next((value for value, reading in open_values.items() if not reading.dmy), None)
    if day_first and month_first:
        raise SourceError(
            f"the date {cite(day_first)} has the day first, but {cite(month_first)} has the month first. "
            f"{_ASK} Dates that do not fit are then skipped."
        )
    if not open_values:
        return "dmy"
    example = cite(next(iter(open_values)))
    if _may_be_year_first(list(open_values.values())):
        raise SourceError(
            f"dates such as {example} may start with the year. If so, write years with four digits. "
            f"Otherwise: {_ASK}"
        )
    if not (day_first or month_first):
        raise SourceError(f"the date {example} is ambiguous: no date shows if day or month is first. {_ASK}")
    return "dmy" if day_first else "mdy"


def _may_be_year_first(readings: list[Readings]) -> bool:
    """24-03-01 and 24-03-15 are more likely two weeks apart than fourteen years."""
    year_first = [reading.ymd for reading in readings if reading.ymd]
    year_last = [day for reading in readings if (day := reading.dmy or reading.mdy)]
    if len(year_first) < len(readings):
        return False
    return max(year_first) - min(year_first) < max(year_last) - min(year_last)


def _why_not(value: str, reading: Readings, order: DateOrder) -> str:
    if not value:
        return "no date"
    shown = " ".join(value[:_SHOWN_CHARACTERS].split()) + ("…" if len(value) > _SHOWN_CHARACTERS else "")
    if reading.dmy or reading.mdy:
        return f'the date "{shown}" cannot be read with the {"day" if order == "dmy" else "month"} first'
    years = f"{limits.FIRST_YEAR} to {limits.LAST_YEAR}"
    return f'unreadable date "{shown}" (it needs a day, a month and a year from {years})'
