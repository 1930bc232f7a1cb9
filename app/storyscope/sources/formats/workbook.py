"""Excel and OpenDocument workbooks. Every sheet is a table."""

import json
import re
import subprocess
import sys
from itertools import islice

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.archives import Zip
from storyscope.sources.fields import match_columns
from storyscope.sources.formats import sheets as sheet_reader
from storyscope.sources.formats.header import SEARCHED_LINES, Header, best_header
from storyscope.sources.formats.table import table_records
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import BrokenRecord, Parsed, Record

_CELL = re.compile(rb"""\sr=["']([A-Z]{1,3})(\d{1,10})["']""")


def is_workbook(archive: Zip) -> bool:
    if "mimetype" in archive.by_name:
        return archive.read(archive.by_name["mimetype"]).endswith(b".spreadsheet")
    return "xl/workbook.xml" in archive.by_name or "xl/workbook.bin" in archive.by_name


def read_zipped_workbook(archive: Zip, data: bytes, options: ReadOptions) -> Parsed:
    """calamine unpacks without a limit, and sets memory aside for a sheet's whole rectangle."""
    for member in archive.members:
        # Reading proves that a member has the size it declares.
        part = archive.read(member)
        if member.filename.startswith("xl/worksheets/"):
            width = height = 0
            for cell in _CELL.finditer(part):
                width = max(width, _column_number(cell[1]))
                height = max(height, int(cell[2]))
            if width * height > limits.MAX_CELLS:
                raise limits.too_large("a sheet, up to its farthest cell,", f"{limits.MAX_CELLS:,} cells")
    return read_workbook(data, options, sum(member.file_size for member in archive.members))


def read_workbook(data: bytes, options: ReadOptions, unpacked_size: int) -> Parsed:
    sheets = [
        (name, rows, _header(rows, options))
        for name, rows in _sheets(data, unpacked_size)
        if any(map(any, rows))
    ]
    tables = {name: (rows, header) for name, rows, header in sheets if header}
    if not tables:
        raise SourceError("no sheet of the workbook has a header row.")
    # If no sheet will do as it is, the user is asked about the longest.
    usable = [name for name, (_, header) in tables.items() if match_columns(header.names, options).suffice()]
    usable = usable or [max(tables, key=lambda name: len(tables[name][0]))]
    records: list[Record | BrokenRecord] = []
    for name, *_ in sheets:
        if name not in usable:
            records.append(BrokenRecord(f"sheet {name}", "no header row with a date and a title or text"))
            continue
        rows, header = tables[name]
        prefix = f"sheet {name}, " if len(sheets) > 1 else ""
        records += table_records(header, rows[: header.line], rows[header.line + 1 :], options, prefix)
    if not records:
        raise SourceError("the table has a header but no rows.")
    return Parsed("workbook", records, has_columns=True)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _sheets(data: bytes, unpacked_size: int) -> list[tuple[str, list[list[str]]]]:
    memory = limits.WORKBOOK_MEMORY + limits.WORKBOOK_MEMORY_PER_BYTE * unpacked_size
    command = [sys.executable, "-P", sheet_reader.__file__, str(memory)]
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    if done.returncode == sheet_reader.PROTECTED:
        raise SourceError("the workbook is protected by a password. Save it without one.")
    if done.returncode == sheet_reader.DAMAGED:
        raise SourceError("a damaged workbook, or an old Word file. Save it as .xlsx or .docx.")
    if done.returncode:
        raise SourceError(
            f"the workbook is damaged, or needs over {limits.megabytes(memory)} of memory. Save it as CSV."
        )
    return [(name, rows) for name, rows in json.loads(done.stdout)]


def _header(rows: list[list[str]], options: ReadOptions) -> Header | None:
    filled = (Header(index, [cell.strip() for cell in row]) for index, row in enumerate(rows) if any(row))
    return best_header(islice(filled, SEARCHED_LINES), options)
