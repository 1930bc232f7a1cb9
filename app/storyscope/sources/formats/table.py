"""CSV and its relatives with other separators."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from storyscope.errors import SourceError
from storyscope.sources.dates import read_date
from storyscope.sources.fields import match_columns
from storyscope.sources.formats.header import Header
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import BrokenRecord, Parsed, Record

# After an unclosed quote its lines are read again. Capping that keeps time linear in size.
_MAX_PASSES = 20
_SAMPLED_ROWS = 20
_WORDS_IN_A_NAME = 5
_DIGIT = re.compile(r"\d\d")
_WELL_QUOTED = re.compile(r'\s*"((?:[^"]++|"")*+)"\s*')


def has_dated_rows(lines: Sequence[str], header: Header, options: ReadOptions) -> bool:
    """Whether the header is beyond doubt. A line of prose can split into "day" and "story" too."""
    if not match_columns(header.names, options).suffice():
        return False
    index = _date_index(header, options)
    return any(len(cells) > index and any(read_date(cells[index])) for cells in _first_rows(lines, header))


def has_even_rows(lines: Sequence[str], header: Header) -> bool:
    """Whether this is a table at all, of whatever columns."""
    rows = _first_rows(lines, header)
    even = sum(len(cells) == len(header.names) for cells in rows)
    return 2 * even > len(rows) and all(len(name.split()) <= _WORDS_IN_A_NAME for name in header.names)


def read_table(lines: Sequence[str], header: Header, options: ReadOptions) -> Parsed:
    above = (next(csv.reader([line], delimiter=header.separator)) for line in lines[: header.line])
    records = table_records(header, above, _rows(lines, header, _date_index(header, options)), options)
    if not records:
        raise SourceError("the table has a header but no rows.")
    return Parsed("table", records, has_columns=True)


def table_records(
    header: Header,
    above: Iterable[list[str]],
    below: Iterable[list[str] | None],
    options: ReadOptions,
    prefix: str = "",
) -> list[Record | BrokenRecord]:
    """The records in the rows around a header. None stands for a row whose quoting is broken."""
    date_index = _date_index(header, options)
    names = _distinct(header.names)
    # Title rows are passed over, but sorting a sheet with its header can leave articles up there.
    records: list[Record | BrokenRecord] = [
        BrokenRecord(f"{prefix}row {number}", "above the header row")
        for number, cells in enumerate(above, 1)
        if _is_dated_row(cells, header, date_index)
    ]
    # Rows are numbered as a spreadsheet shows them.
    for number, row in enumerate(below, header.line + 2):
        place = f"{prefix}row {number}"
        if row is None:
            records.append(BrokenRecord(place, "a quote opens a cell and is not closed at its end"))
        # Tables joined end to end repeat their header, perhaps with other columns or in another order.
        elif _is_header(row, header, options):
            header = replace(header, names=[cell.strip() for cell in row])
            names = _distinct(header.names)
        elif _overflows(row, header):
            reason = f"{len(row)} cells under {len(names)} columns: quote cells that hold the separator"
            records.append(BrokenRecord(place, reason))
        elif any(map(str.strip, row)):
            row += [""] * (len(names) - len(row))
            records.append(Record(place, dict(zip(names, row, strict=False))))
    return records


def _is_header(row: list[str], header: Header, options: ReadOptions) -> bool:
    cells = [cell.strip() for cell in row]
    if cells == header.names:
        return True
    # An article's date has digits, and that spares nearly every row the matching of names.
    return not any(map(_DIGIT.search, cells)) and match_columns(cells, options).suffice()


def _date_index(header: Header, options: ReadOptions) -> int:
    return next(map(header.names.index, match_columns(header.names, options).date), 0)


def _first_rows(lines: Sequence[str], header: Header) -> list[list[str]]:
    rest = (line + "\n" for line in islice(lines, header.line + 1, None))
    rows = csv.reader(rest, delimiter=header.separator, skipinitialspace=header.padded)
    return list(islice(filter(any, rows), _SAMPLED_ROWS))


def _distinct(names: list[str]) -> list[str]:
    """A repeated name gets a note, "text (4)", so that it does not overwrite the first such column."""
    return [
        name if names.index(name) == index else f"{name} ({index + 1})" for index, name in enumerate(names)
    ]


def _rows(lines: Sequence[str], header: Header, date_index: int) -> Iterator[list[str] | None]:
    """Each row's cells, or None for a line whose quoting is broken. Reading resumes on the next line."""
    start = header.line + 1
    lines_left = _MAX_PASSES * len(lines)
    while start < len(lines):
        cells, length = _quoted_row(lines, start, header)
        lines_left -= length
        if lines_left < 0:
            raise SourceError(f"too many quotes are never closed, one of them on line {start + 1}.")
        # Spark and MySQL write a quote inside a cell as \".
        if cells is None and '\\"' in lines[start + length - 1]:
            cells, length = _quoted_row(lines, start, header, escape="\\")
            lines_left -= length
        span = lines[start : start + length]
        if cells is None or (
            length > 1 and (_overflows(cells, header) or _all_rows(span, header, date_index))
        ):
            cells, length = _literal_row(lines[start], header), 1
        yield cells
        start += length


def _quoted_row(
    lines: Sequence[str], start: int, header: Header, escape: str | None = None
) -> tuple[list[str] | None, int]:
    """The row that starts at a line, if its quoting is valid, and how many lines were read."""
    rest = (lines[index] + "\n" for index in range(start, len(lines)))
    reader = csv.reader(
        rest, delimiter=header.separator, skipinitialspace=header.padded, escapechar=escape, strict=True
    )
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return None, reader.line_num


def _literal_row(line: str, header: Header) -> list[str] | None:
    """A line written with no quoting, in which a cell happens to start with a "quotation" like this."""
    cells = line.split(header.separator)
    unclosed = any(cell.lstrip().startswith('"') and cell.count('"') % 2 for cell in cells)
    if unclosed or len(cells) != len(header.names):
        return None
    return [
        match[1].replace('""', '"') if (match := _WELL_QUOTED.fullmatch(cell)) else cell for cell in cells
    ]


def _all_rows(span: Sequence[str], header: Header, date_index: int) -> bool:
    """Whether two stray quotes have joined lines that are each a whole, dated row."""
    return all(_is_dated_row(line.split(header.separator), header, date_index) for line in span if line)


def _is_dated_row(cells: list[str], header: Header, date_index: int) -> bool:
    return len(cells) == len(header.names) and any(read_date(cells[date_index]))


def _overflows(cells: list[str], header: Header) -> bool:
    return any(map(str.strip, cells[len(header.names) :]))
