"""What a page prints around a report, known by its wording: datelines, bylines, credits, comments."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from storyscope.text.language import load_language

Span = tuple[int, int]

_OPENING_CHARACTERS = 700
_MIN_REPORT_CHARACTERS = 100
_MIN_COMMENTS = 2
_MAX_CORRECTION_CHARACTERS, _MAX_PREAMBLE_CHARACTERS = 900, 110
# A label or a date, as opposed to a statement.
_PREAMBLE_END = re.compile(r"(?:^|[^.\s]|\d\.)\s*$")
_SHAPE = re.compile(r"<([a-z]+)>")


def any_of(patterns: Iterable[str]) -> str:
    """Alternatives for a regular expression. With none, it matches nothing."""
    return "|".join(patterns) or "(?!)"


@dataclass(frozen=True)
class PagePatterns:
    """The language's file explains each kind."""

    opening: list[re.Pattern[str]]
    prefix: re.Pattern[str]
    credit: re.Pattern[str]
    notice: list[re.Pattern[str]]
    sign_off: list[re.Pattern[str]]
    comment: list[re.Pattern[str]]
    correction: list[re.Pattern[str]]

    def opening_parts(self, text: str) -> list[Span]:
        # The margin lets a part that begins within the opening end as it would in the whole text.
        found = _spans(self.opening, text[: _OPENING_CHARACTERS + 200])
        return [span for span in found if span[0] < _OPENING_CHARACTERS]

    def notices(self, text: str) -> list[int]:
        return [start for start, _ in _spans(self.notice, text)]

    def report_end(self, text: str) -> int:
        """Where the sign-off or the readers' comments begin."""
        sign_offs, comments = (
            [start for start, _ in _spans(patterns, text) if start >= _MIN_REPORT_CHARACTERS]
            for patterns in (self.sign_off, self.comment)
        )
        # Only the last sign-off counts, since a digest has one under each of its reports.
        return min([len(text), *sign_offs[-1:], *(comments if len(comments) >= _MIN_COMMENTS else ())])

    def corrections(self, text: str, report_end: int) -> list[Span]:
        return [
            (start, _notice_end(text, start, stop, report_end))
            for start, stop in _spans(self.correction, text)
        ]


def _notice_end(text: str, start: int, stop: int, report_end: int) -> int:
    """The end of its brackets or paragraph, or of the report if the notice is a postscript."""
    rest = text[stop : stop + _MAX_CORRECTION_CHARACTERS]
    if "(" in text[max(0, start - 2) : start + 1] and ")" not in text[start:stop] and ")" in rest:
        return stop + rest.index(")") + 1
    if 0 <= report_end - stop <= min(start, _MAX_CORRECTION_CHARACTERS):
        return report_end
    paragraph, _, after = rest.partition("\n")
    # "This article was amended on 3 May." leaves it to the next paragraph to say what was wrong.
    if len(paragraph) <= _MAX_PREAMBLE_CHARACTERS and _PREAMBLE_END.search(paragraph):
        return stop + len(rest) - len(after.lstrip().partition("\n")[2])
    return stop + len(paragraph)


def _spans(patterns: list[re.Pattern[str]], text: str) -> list[Span]:
    return sorted(found.span() for pattern in patterns for found in pattern.finditer(text))


@cache
def page_patterns(code: str) -> PagePatterns:
    language = load_language(code)
    weekdays = {*language.weekdays, *(weekday[:3] for weekday in language.weekdays)}

    def as_written(word: str) -> str:
        """The lists have no accents, which any vowel may carry."""
        return (
            re.sub("[aeiou]", r"\\w", word.capitalize()) if language.accents_tell_words else word.capitalize()
        )

    shapes = language.page_shapes | {
        name: rf"(?:(?:{any_of(sorted(map(as_written, words)))})\b\.?)"
        for name, words in (("month", set(language.months)), ("weekday", weekdays))
    }

    def expand(pattern: str) -> str:
        return _SHAPE.sub(lambda shape: expand(shapes[shape[1]]), pattern)

    def each(kind: str) -> list[re.Pattern[str]]:
        return [re.compile(expand(pattern), re.VERBOSE) for pattern in language.page_parts.get(kind, [])]

    def either(kind: str) -> re.Pattern[str]:
        return re.compile(expand(any_of(language.page_parts[kind])), re.VERBOSE)

    return PagePatterns(
        opening=each("opening"),
        prefix=either("prefix"),
        credit=either("credit"),
        notice=each("notice"),
        sign_off=each("sign_off"),
        comment=each("comment"),
        correction=each("correction"),
    )
