"""Asking for the column or date order that a file leaves open."""

from collections.abc import Sequence

from storyscope.sources.cleaning import storable
from storyscope.sources.fields import match_columns
from storyscope.sources.harvest import ChoiceNeededError, Question
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import Record

_SHOWN_COLUMNS = 30
_SHOWN_NAME_CHARACTERS = 40
_SHOWN_ROWS = 5
_SHOWN_CELL_CHARACTERS = 200


def missing_column(names: list[str], options: ReadOptions) -> tuple[str, str] | None:
    """The option to set and a message, unless there is a date, a title or text, and each named column."""
    columns = match_columns(names, options)
    shown = ", ".join(storable(name)[:_SHOWN_NAME_CHARACTERS] for name in names[:_SHOWN_COLUMNS] if name)
    present = f"Its columns are: {shown or 'none'}{', …' if len(names) > _SHOWN_COLUMNS else ''}."
    for part, wanted in options.named_columns().items():
        if not getattr(columns, part):
            return f"{part}_column", f'no column "{wanted}" (--{part}-column). {present}'
    if not columns.date:
        doubt = "" if columns.title or columns.text else " Nor is there a title or text: are these articles?"
        return "date_column", (
            f"no date column. {present} Name the day of publication with --date-column.{doubt}"
        )
    if not (columns.title or columns.text):
        return "text_column", (
            f"no text or title column. {present} Name one with --text-column or --title-column."
        )
    return None


def ask(
    option: str, message: str, file: str, names: list[str], records: Sequence[Record]
) -> ChoiceNeededError:
    rows = [
        [storable(record.values.get(name, "")[:_SHOWN_CELL_CHARACTERS]) for name in names]
        for record in records[:_SHOWN_ROWS]
    ]
    return ChoiceNeededError(message, Question(file, option, list(map(storable, names)), rows))
