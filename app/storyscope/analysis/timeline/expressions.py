"""One date expression: read from its words, then resolved against the day of publication."""

import datetime
import re
from dataclasses import dataclass
from enum import IntEnum

from storyscope.analysis.timeline.tense import FUTURE, PAST, UNKNOWN
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.language import Language

YEAR = re.compile(r"(1[89]|2[01])\d\d")
_NUMBER = re.compile(r"(\d{1,2})(?:-\d{1,2})?([^\W\d]*)")
CLOCK = re.compile(r"\d{1,2}:\d\d")
# Tense is often misread, so it cannot move a date this close to publication by a whole year.
_NEAR_DAYS = {PAST: 45, UNKNOWN: 0, FUTURE: 120}


class Kind(IntEnum):
    RELATIVE = 0
    WEEKDAY = 1
    DATE = 2
    MONTH = 3


@dataclass(frozen=True)
class Place:
    """A word that may be a date, with the folded words around it. Both lists run outwards."""

    word: str
    before: list[str]
    after: list[str]


@dataclass(frozen=True)
class Expression:
    """What the words say, whenever they were written."""

    kind: Kind
    # Days from publication, the weekday, or the day of the month, by kind. A month is its first day.
    number: int
    # PAST for "last", FUTURE for "next".
    direction: int = UNKNOWN
    month: int = 0
    year: int | None = None
    # 1 for "next year".
    years_ahead: int | None = None

    @property
    def has_year(self) -> bool:
        return self.year is not None or self.years_ahead is not None

    def day(self, published: int, tense: int) -> int | None:
        if self.kind == Kind.RELATIVE:
            return published + self.number
        date = datetime.date.fromordinal(published)
        return self._weekday(date, tense) if self.kind == Kind.WEEKDAY else self._date(date, tense)

    def _weekday(self, published: datetime.date, tense: int) -> int | None:
        ahead = (self.number - published.weekday()) % 7
        if ahead == 1 and not self.direction and tense != FUTURE:
            return None  # six days ago would be "last Tuesday": as likely, the article is dated a day early
        if not ahead:
            return published.toordinal() + 7 * self.direction
        return published.toordinal() + (ahead if (self.direction or tense) == FUTURE else ahead - 7)

    def _date(self, published: datetime.date, tense: int) -> int | None:
        """Of the same date in several years, the nearest on the side that the sentence points to."""
        year, days = self.year or published.year + (self.years_ahead or 0), []
        for candidate in [year] if self.has_year else range(year - 1, year + 2):
            try:
                days.append(datetime.date(candidate, self.month, self.number).toordinal())
            except ValueError:
                continue
        now = (published.replace(day=1) if self.kind == Kind.MONTH else published).toordinal()

        def cost(day: int) -> tuple[bool, int]:
            distance = day - now
            if self.direction:
                return distance * self.direction <= 0, abs(distance)
            return distance * tense < -_NEAR_DAYS[tense], abs(distance)

        return min(days, key=cost, default=None)


def _nth(forms: list[str], index: int) -> str:
    return forms[index] if index < len(forms) else ""


@dataclass(frozen=True)
class Resolver:
    language: Language
    words: TimelineWords

    def read(self, place: Place) -> Expression | None:
        phrase = f"{_nth(place.before, 0)} {place.word}"
        if _nth(place.before, 0) in self.words.not_after and self.language.relative_days.get(place.word) == 1:
            return None  # the morning, not tomorrow
        offset = self.words.day_phrases.get(phrase, self.language.relative_days.get(place.word))
        if offset is not None:
            return Expression(Kind.RELATIVE, offset)
        if place.word in self.language.weekdays:
            return self._weekday(place)
        return self._date(place) if place.word in self.language.months else None

    def _unlinked(self, forms: list[str]) -> list[str]:
        return [form for form in forms if form not in self.words.date_links]

    def _day_number(self, form: str) -> int | None:
        number = _NUMBER.fullmatch(form)
        return (
            int(number[1]) if number and (not number[2] or number[2] in self.words.ordinal_endings) else None
        )

    def _is_number_or_link(self, form: str) -> bool:
        return form in self.words.date_links or self._day_number(form) is not None

    def _direction(self, place: Place) -> int:
        before = [form for form in place.before[:3] if not self._is_number_or_link(form)]
        marker = _nth(before if self.words.is_day_first else place.before, 0)
        if _nth(place.after, 0) in self.words.trailing:
            marker = place.after[0]
        return (
            PAST if marker in self.words.previous else FUTURE if marker in self.words.following else UNKNOWN
        )

    def _weekday(self, place: Place) -> Expression | None:
        if any(form in self.language.months for form in self._unlinked(place.after)[:2]):
            return None
        return Expression(Kind.WEEKDAY, self.language.weekdays[place.word], self._direction(place))

    def _date(self, place: Place) -> Expression | None:
        after = self._unlinked(place.after)
        number = (
            None if _nth(place.before, 0) == "," else self._day_number(_nth(self._unlinked(place.before), 0))
        )
        if number is None and _nth(place.after, 0) != "," and not self.words.is_day_first:
            number = self._day_number(_nth(after, 0))
            after = after[number is not None :]
        if any(CLOCK.match(form) for form in after[:2]):
            return None  # a page's time stamp
        date = Expression(
            Kind.MONTH if number is None else Kind.DATE,
            1 if number is None else number,
            self._direction(place),
            self.language.months[place.word],
            year=int(after[0]) if YEAR.fullmatch(_nth(after, 0)) else None,
            years_ahead=self.words.year_phrases.get(" ".join(after[:2])),
        )
        is_date = number is not None or date.has_year or _nth(place.before, 0) in self.words.month_openers
        return date if is_date else None
