"""One date expression, resolved against the day of publication."""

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
    tense: int
    published: datetime.date


@dataclass(frozen=True)
class Resolved:
    # A month is its first day.
    day: int
    kind: Kind
    has_year: bool = False


def _nth(forms: list[str], index: int) -> str:
    return forms[index] if index < len(forms) else ""


@dataclass(frozen=True)
class Resolver:
    language: Language
    words: TimelineWords

    def resolve(self, place: Place) -> Resolved | None:
        phrase = f"{_nth(place.before, 0)} {place.word}"
        if _nth(place.before, 0) in self.words.not_after and self.language.relative_days.get(place.word) == 1:
            return None  # the morning, not tomorrow
        offset = self.words.day_phrases.get(phrase, self.language.relative_days.get(place.word))
        if offset is not None:
            return Resolved(place.published.toordinal() + offset, Kind.RELATIVE)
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

    def _direction(self, place: Place) -> int | None:
        before = [form for form in place.before[:3] if not self._is_number_or_link(form)]
        marker = _nth(before if self.words.is_day_first else place.before, 0)
        if _nth(place.after, 0) in self.words.trailing:
            marker = place.after[0]
        return PAST if marker in self.words.previous else FUTURE if marker in self.words.following else None

    def _weekday(self, place: Place) -> Resolved | None:
        if any(form in self.language.months for form in self._unlinked(place.after)[:2]):
            return None
        ahead = (self.language.weekdays[place.word] - place.published.weekday()) % 7
        direction = self._direction(place)
        if ahead == 1 and not direction and place.tense != FUTURE:
            return None  # six days ago would be "last Tuesday": as likely, the article is dated a day early
        if not ahead:
            offset = 7 * (direction or 0)
        else:
            offset = ahead if (direction or place.tense) == FUTURE else ahead - 7
        return Resolved(place.published.toordinal() + offset, Kind.WEEKDAY)

    def _date(self, place: Place) -> Resolved | None:
        after = self._unlinked(place.after)
        number = (
            None if _nth(place.before, 0) == "," else self._day_number(_nth(self._unlinked(place.before), 0))
        )
        if number is None and _nth(place.after, 0) != "," and not self.words.is_day_first:
            number = self._day_number(_nth(after, 0))
            after = after[number is not None :]
        year = self._year(place, after)
        if any(CLOCK.match(form) for form in after[:2]):
            return None  # a page's time stamp
        if number is None and year is None and _nth(place.before, 0) not in self.words.month_openers:
            return None
        days = []
        for candidate in [year] if year else range(place.published.year - 1, place.published.year + 2):
            try:
                month = self.language.months[place.word]
                days.append(datetime.date(candidate, month, 1 if number is None else number).toordinal())
            except ValueError:
                continue
        if not days:
            return None
        kind = Kind.MONTH if number is None else Kind.DATE
        return Resolved(self._likeliest(place, days, kind), kind, year is not None)

    def _year(self, place: Place, after: list[str]) -> int | None:
        if YEAR.fullmatch(_nth(after, 0)):
            return int(after[0])
        offset = self.words.year_phrases.get(" ".join(after[:2]))
        return None if offset is None else place.published.year + offset

    def _likeliest(self, place: Place, days: list[int], kind: Kind) -> int:
        """Of the same date in several years, the nearest on the side that the sentence points to."""
        now = (place.published.replace(day=1) if kind == Kind.MONTH else place.published).toordinal()
        marked = self._direction(place)

        def cost(day: int) -> tuple[bool, int]:
            distance = day - now
            if marked:
                return distance * marked <= 0, abs(distance)
            return distance * place.tense < -_NEAR_DAYS[place.tense], abs(distance)

        return min(days, key=cost)
