"""Records of any format to articles."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from storyscope.errors import SourceError
from storyscope.model.article import Article, Skipped
from storyscope.sources import limits
from storyscope.sources.cleaning import plain_text, storable
from storyscope.sources.date_order import read_date_column
from storyscope.sources.fields import Columns, match_columns
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import BrokenRecord, Harvest, Record

_SHOWN_COLUMNS = 30
_SHOWN_NAME_CHARACTERS = 40


def map_records(records: Sequence[Record | BrokenRecord], file: str, options: ReadOptions) -> Harvest:
    """Every record becomes an article or a skip. Raises if the file's columns or dates need the user."""
    whole = [record for record in records if isinstance(record, Record)]
    # JSON records need not all have the same fields.
    shapes = dict.fromkeys(tuple(record.values) for record in whole)
    if shapes:
        require_columns([name for shape in shapes for name in shape], options)
    columns = {shape: match_columns(shape, options) for shape in shapes}

    places: dict[str, dict[str, str]] = defaultdict(dict)
    for record in whole:
        column, value = _written_date(record, columns[tuple(record.values)])
        places[column].setdefault(value, record.place)
    days = {column: read_date_column(values, options.date_order) for column, values in places.items()}

    harvest = Harvest()
    for entry in records:
        outcome: Article | str
        if isinstance(entry, BrokenRecord):
            outcome = entry.reason
        else:
            own_columns = columns[tuple(entry.values)]
            column, value = _written_date(entry, own_columns)
            outcome = _article(entry, own_columns, days[column][value], file)
        if isinstance(outcome, Article):
            harvest.articles.append(outcome)
        else:
            harvest.skipped.append(Skipped(f"{file}, {entry.place}", outcome))
    return harvest


def require_columns(names: Iterable[str], options: ReadOptions) -> None:
    """Raise unless these names hold a date, a title or text, and every column that the options ask for."""
    names = list(dict.fromkeys(names))
    columns = match_columns(names, options)
    shown = ", ".join(storable(name)[:_SHOWN_NAME_CHARACTERS] for name in names[:_SHOWN_COLUMNS] if name)
    present = f"Its columns are: {shown or 'none'}{', …' if len(names) > _SHOWN_COLUMNS else ''}."
    for option, wanted, found in (
        ("--date-column", options.date_column, columns.date),
        ("--text-column", options.text_column, columns.text),
        ("--title-column", options.title_column, columns.title),
    ):
        if wanted is not None and not found:
            raise SourceError(f'no column "{wanted}" ({option}). {present}')
    if not columns.date:
        raise SourceError(f"no date column. {present} Name the day of publication with --date-column.")
    if not (columns.title or columns.text):
        raise SourceError(
            f"no text or title column. {present} Name one with --text-column or --title-column."
        )


def _written_date(record: Record, columns: Columns) -> tuple[str, str]:
    """The best date column and its value. A lesser column never fills a gap: it may mean another day."""
    if not columns.date:
        return "", ""
    return columns.date[0], storable(record.values[columns.date[0]])


def _article(record: Record, columns: Columns, day: datetime.date | str, file: str) -> Article | str:
    """The article, or the reason why there is none."""

    def first(names: list[str], clean: Callable[[str], str] = plain_text) -> str:
        return next((value for name in names if (value := clean(record.values[name]))), "")

    if isinstance(day, str):
        return day
    title, text = first(columns.title), first(columns.text)
    if not (title or text):
        return "neither title nor text"
    if len(title) + len(text) > limits.MAX_ARTICLE_CHARACTERS:
        return f"longer than the limit of {limits.MAX_ARTICLE_CHARACTERS:,} characters"
    return Article(
        date=day,
        title=title,
        text=text,
        source=first(columns.source),
        url=first(columns.url, storable),
        file=file,
        record=first(columns.id, storable) or record.place,
    )
