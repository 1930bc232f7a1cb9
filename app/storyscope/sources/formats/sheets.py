"""A program that turns a workbook on standard input into JSON: each sheet's name and rows.

A few bytes can describe billions of cells, and calamine ends its process when memory runs out. So it
runs in a process of its own, with the memory that the one argument allows.
"""

import datetime
import io
import json
import sys

PROTECTED, DAMAGED = 3, 4


def _written(cell: object) -> str:
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _main() -> None:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum

    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        if hard == resource.RLIM_INFINITY or hard > int(sys.argv[1]):
            resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]), hard))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sheets = []
    try:
        with CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read())) as workbook:
            for sheet in workbook.sheets_metadata:
                if sheet.typ == SheetTypeEnum.WorkSheet:
                    cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.to_python(skip_empty_area=False)
                    sheets.append((sheet.name, [list(map(_written, row)) for row in rows]))
    except PasswordError:
        sys.exit(PROTECTED)
    except CalamineError:
        sys.exit(DAMAGED)
    sys.stdout.write(json.dumps(sheets))


if __name__ == "__main__":
    _main()
