"""One written date to a day. The day is taken as written, and no part of it is ever made up."""

import datetime
import re
import unicodedata
from typing import NamedTuple

from storyscope.sources import limits
from storyscope.sources.months import month_number

_LONGEST_DATE = 100
_UNIX_EPOCH = datetime.date(1970, 1, 1)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_SECONDS_A_DAY = 86_400

_CLOCK = re.compile(
    r"(?<!\d)\d\d?(?:"
    r"(?::| ?h ?)\d\d(?::\d\d(?:[.,]\d+)?)?"  # 23:30:00.5 or 23h30
    r"|(?:\.\d\d)? ?(?:[ap]\.?m\b|uhr\b)"  # 7 pm or 23.30 Uhr
    r"|(?<=\d{4} \d\d)\.\d\d(?:\.\d\d)?$"  # 23.30, which is surely a time only after a year
    r") ?(?:[ap]\.?m\b\.?)? ?\(?(?:gmt|utc)? ?(?:[+-]\d\d?(?::?\d\d)?(?!\d))?"
)
_YEAR_FIRST = re.compile(r"\D*(\d{4}) ?[-/._ 年년] ?(\d\d?) ?[-/._ 月월] ?(\d\d?)(?![\d:])")
_COMPACT = re.compile(r"((?:1[89]|20)\d\d)(\d\d)(\d\d)(?:[t ]?(?:\d\d){1,3}(?:z|[+-][\d:]+)?|\.0)?")
_NUMBER = re.compile(r"(\d+)(?:[.,]\d+)?")
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o)?"
_MONTH = r"(?P<month>[^\W\d_]{3,})"
_GAP = r"[-/.,' ]*(?:(?:of|de|del) )?"
# Around a date there may be words (a weekday, a zone) but no more numbers, as a range of days has.
_YEAR_LAST = re.compile(rf"\D*(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?{_YEAR}\D*")
_NAMED_MONTH = (
    re.compile(rf"\D*{_DAY}{_GAP}{_MONTH}{_GAP}{_YEAR}\D*"),
    re.compile(rf"\D*\b{_MONTH}{_GAP}{_DAY}(?!\d)\D+{_YEAR}\D*"),
    re.compile(rf"\D*(?P<year>\d{{4}}){_GAP}{_MONTH}{_GAP}{_DAY}\D*"),
)
# The last number is no year in "May 10-12" and in "May 10, 12 comments".
_NO_YEAR = re.compile(
    r"^\D*(?:[^\W\d_]{3}\.? \d\d? ?- ?\d\d\D*$"
    r"|(?:[^\W\d_]{3}\.? \d\d?|\d\d?\.? [^\W\d_]{3,})[^\w:]+\d\d [^\W\d_]{3}\D*$)"
)


class Readings(NamedTuple):
    """The day that a value names if its column puts the day first, and if it puts the month first."""

    dmy: datetime.date | None
    mdy: datetime.date | None
    # Only for values such as 24-03-01, where even the year's place is open.
    ymd: datetime.date | None = None


def read_date(value: str) -> Readings:
    if len(value) > _LONGEST_DATE:
        return Readings(None, None)
    written = " ".join(unicodedata.normalize("NFKC", value).lower().replace("–", "-").split())
    if match := _YEAR_FIRST.match(written):
        day = _day(*match.groups())
    elif (match := _COMPACT.fullmatch(written)) and (day := _day(*match.groups())):
        pass
    elif match := _NUMBER.fullmatch(written):
        day = _counted_day(match[1])
    elif _NO_YEAR.search(written):
        day = None
    else:
        return _read_year_last(_CLOCK.sub(" ", written))
    return Readings(day, day)


def _read_year_last(written: str) -> Readings:
    if match := _YEAR_LAST.fullmatch(written):
        first, second, year = match.groups()
        year_first = _day(first, second, year) if len(first) == len(year) else None
        return Readings(_day(year, second, first), _day(year, first, second), year_first)
    for pattern in _NAMED_MONTH:
        if (match := pattern.fullmatch(written)) and (month := month_number(match["month"])):
            day = _day(match["year"], month, match["day"])
            return Readings(day, day)
    return Readings(None, None)


def _counted_day(digits: str) -> datetime.date | None:
    """A spreadsheet's serial day, or a Unix time in seconds, milli-, micro- or nanoseconds (in UTC)."""
    if len(digits) == 5:
        day = _SPREADSHEET_EPOCH + datetime.timedelta(days=int(digits))
    elif len(digits) in (9, 10, 12, 13, 15, 16, 18, 19):
        seconds = int(digits) // 1000 ** (len(digits) // 3 - 3)
        day = _UNIX_EPOCH + datetime.timedelta(days=seconds // _SECONDS_A_DAY)
    else:
        return None
    return _plausible(day)


def _day(year: str, month: str | int, day: str) -> datetime.date | None:
    try:
        return _plausible(datetime.date(_full_year(year), int(month), int(day)))
    except ValueError:
        return None


def _full_year(year: str) -> int:
    """News is about the past, so two digits name the latest such year up to next year."""
    if len(year) > 2:
        return int(year)
    latest = datetime.date.today().year + 1
    return latest - (latest - int(year)) % 100


def _plausible(day: datetime.date) -> datetime.date | None:
    return day if limits.FIRST_YEAR <= day.year <= limits.LAST_YEAR else None
