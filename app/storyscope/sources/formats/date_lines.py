"""A date that stands on a line of its own, as under a headline."""

import re
from collections.abc import Iterable

from storyscope.sources.dates import read_date

_MOST_WORDS = 6
_CHANGED = re.compile(
    r"(?i)updat|modif|edited|revised|retriev|access|printed|load.date|downloaded|expir"
    r"|aktualis|geändert|\bstand\b|mis à jour|actualiz"
)
_SEPARATOR = re.compile(r" [|·•–—] |(?=\bUpdated\b)")
_WORD = re.compile(r"[^\W\d_]{3,}")


def is_date_line(line: str) -> bool:
    """A weekday, a time or a byline may stand beside the date, but no sentence."""
    return (
        any(read_date(line.strip()))
        and not line.strip().isdigit()
        and len(_WORD.findall(line)) <= _MOST_WORDS
    )


def speaks_of_change(words: str) -> bool:
    return bool(_CHANGED.search(words))


def first_date_line(lines: Iterable[str]) -> str:
    """The first date that is not said to be one of change. Empty if there is none."""
    label = ""
    for part in (part.strip() for line in lines for part in _SEPARATOR.split(line) if part.strip()):
        if is_date_line(part) and not speaks_of_change(f"{label} {part}"):
            return part
        label = "" if re.search(r"\d", part) or len(part.split()) > 3 else part
    return ""
