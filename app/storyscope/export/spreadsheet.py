"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from storyscope.export.provenance import Provenance

Cell = str | int | float | None

# Excel holds 32,767 characters in a cell, and spills the rest of a longer one into rows of its own.
LONGEST_CELL = 32_000

# The columns that cite a row's article.
CITED = ("source", "title", "url", "article", "file", "record", "correction", "updated")

_LOOKS_LIKE_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run `=cmd()`. After an apostrophe it is text."""
    return f"'{cell}" if isinstance(cell, str) and _LOOKS_LIKE_FORMULA.match(cell) else cell


def to_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    """Pass numbers as numbers: the text "-3" is guarded like a formula. None is an empty cell."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_inert, header))
    writer.writerows(map(_inert, row) for row in rows)
    # Excel reads UTF-8 only after a byte order mark.
    return text.getvalue().encode("utf-8-sig")


def with_provenance(header: Sequence[str], rows: Sequence[Sequence[Cell]], provenance: Provenance) -> bytes:
    """In every row, since CSV has no comments and rows get sorted and filtered."""
    made = provenance.as_text()
    return to_csv([*header, *made], ([*row, *made.values()] for row in rows))


def cells(record: Mapping[str, object], columns: Sequence[str]) -> list[Cell]:
    values = (record[column] for column in columns)
    return [value if isinstance(value, Cell) else str(value) for value in values]
