"""Excel and OpenDocument workbooks. Every sheet is a table."""

import datetime
import io
import re
from collections.abc import Iterator
from itertools import islice

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.archives import Zip
from storyscope.sources.fields import match_columns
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
    return read_workbook(data, options)


def read_workbook(data: bytes, options: ReadOptions) -> Parsed:
    sheets = [(name, rows, _header(rows, options)) for name, rows in _sheets(data) if any(map(any, rows))]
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


def _sheets(data: bytes) -> Iterator[tuple[str, list[list[str]]]]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as workbook:
            for sheet in workbook.sheets_metadata:
                if sheet.typ == SheetTypeEnum.WorkSheet:
                    cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.to_python(skip_empty_area=False)
                    yield sheet.name, [list(map(_written, row)) for row in rows]
    except PasswordError as error:
        raise SourceError("the workbook is protected by a password. Save it without one.") from error
    except CalamineError as error:
        raise SourceError("a damaged workbook, or an old Word file. Save it as .xlsx or .docx.") from error


def _written(cell: object) -> str:
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _header(rows: list[list[str]], options: ReadOptions) -> Header | None:
    filled = (Header(index, [cell.strip() for cell in row]) for index, row in enumerate(rows) if any(row))
    return best_header(islice(filled, SEARCHED_LINES), options)
