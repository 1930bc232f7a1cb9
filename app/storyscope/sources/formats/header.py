"""Finds a table's separator and header row together: the split that yields the most known names."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from storyscope.sources import limits
from storyscope.sources.fields import match_columns
from storyscope.sources.options import ReadOptions

_USUAL_SEPARATORS = ",;\t|"
# These also occur in prose, so they count only where they reveal a date and a title or text.
_RARE_SEPARATORS = "^~:\x1f "
SEARCHED_LINES = 50
_LONGEST_HEADER = 20_000


@dataclass(frozen=True)
class Header:
    line: int
    names: list[str]
    separator: str = ","
    # Whether a space follows each separator, as in: date, "title"
    padded: bool = False


def find_header(lines: Sequence[str], options: ReadOptions) -> Header | None:
    # For this and every later use of the csv module on the file.
    csv.field_size_limit(limits.MAX_BYTES)
    return best_header(_candidates(lines), options)


def best_header(candidates: Iterable[Header], options: ReadOptions) -> Header | None:
    """The first complete header; failing that the nearest miss, so that an error can list its columns."""
    misses: list[tuple[int, Header]] = []
    for header in candidates:
        columns = match_columns(header.names, options)
        if columns.suffice():
            return header
        if header.separator in _USUAL_SEPARATORS:
            misses.append((sum(map(bool, vars(columns).values())), header))
    known = [miss for miss in misses if miss[0]]
    if known:
        return max(known, key=lambda miss: (miss[0], len(miss[1].names)))[1]
    return next((header for _, header in misses if _could_be_names(header.names)), None)


def _could_be_names(cells: list[str]) -> bool:
    return sum(map(bool, cells)) > 1 and all(map(str.isprintable, cells))


def _candidates(lines: Sequence[str]) -> Iterator[Header]:
    filled = ((index, line) for index, line in enumerate(lines) if line.strip(_USUAL_SEPARATORS + " "))
    for index, line in islice(filled, SEARCHED_LINES):
        if len(line) > _LONGEST_HEADER:
            continue
        for separator in _USUAL_SEPARATORS + _RARE_SEPARATORS:
            if separator == " " and '" "' not in line:
                continue
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            yield Header(index, [cell.strip() for cell in cells], separator, f"{separator} " in line)
