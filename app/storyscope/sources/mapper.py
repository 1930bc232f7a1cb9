"""Records of any format to articles."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace

from storyscope.errors import SourceError
from storyscope.model.article import Article, Skipped
from storyscope.sources import limits
from storyscope.sources.cleaning import plain_text, storable
from storyscope.sources.date_order import DateColumn, read_date_column
from storyscope.sources.fields import Columns, match_columns
from storyscope.sources.harvest import FileReading, Harvest
from storyscope.sources.links import host
from storyscope.sources.options import ReadOptions
from storyscope.sources.providers import WITHDRAWN_TITLE, find_provider, main_field, without_cut_mark
from storyscope.sources.questions import ask, missing_column
from storyscope.sources.records import BrokenRecord, Parsed, Record

_SHOWN_PLACES = 5


def map_records(parsed: Parsed, file: str, options: ReadOptions) -> Harvest:
    """Every record becomes an article or a skip. Raises if the file's columns or dates need the user."""
    whole = [record for record in parsed.records if isinstance(record, Record)]
    # JSON records need not all have the same fields.
    shapes = dict.fromkeys(tuple(record.values) for record in whole)
    names = list(dict.fromkeys(name for shape in shapes for name in shape))
    provider = find_provider(names)
    if not parsed.has_columns:
        options = ReadOptions(options.date_order)
    elif provider and not (options.date_column or match_columns(names, options).date):
        options = replace(options, date_column=provider.date_column)
    if whole and (missing := missing_column(names, options)):
        raise ask(*missing, file, names, whole)
    columns = {shape: match_columns(shape, options) for shape in shapes}
    try:
        dates = _read_dates(whole, columns, options)
    except SourceError as error:
        raise ask("date_order", str(error), file, names, whole) from error

    harvest = Harvest()
    noted: dict[str, list[str]] = defaultdict(list)
    for entry in parsed.records:
        outcome: Article | str
        if isinstance(entry, BrokenRecord):
            outcome = entry.reason
        else:
            own_columns = columns[tuple(entry.values)]
            column, value = _written_date(entry, own_columns)
            outcome = _article(entry, own_columns, dates[column].days[value], file)
        if isinstance(outcome, str):
            harvest.skipped.append(Skipped(", ".join(filter(None, (file, entry.place))), outcome))
            continue
        if isinstance(entry, Record) and entry.note:
            noted[entry.note].append(entry.place)
        if (text := without_cut_mark(outcome.text)) != outcome.text:
            outcome = replace(outcome, text=text)
            noted["text cut short by the service"].append(entry.place)
        if provider and not outcome.source:
            outcome = replace(outcome, source=host(outcome.url))
        harvest.articles.append(outcome)

    notes = parsed.notes + [_with_places(note, places, len(whole)) for note, places in noted.items()]
    chosen = {part: found[0] for part, found in vars(match_columns(names, options)).items() if found}
    chosen.pop("id", None)
    if provider and chosen["date"].lower() == provider.date_column:
        notes.append(provider.date_note)
    if harvest.articles and not any(article.text for article in harvest.articles):
        notes.append("headlines only")
    harvest.files.append(
        FileReading(
            name=file,
            kind=f"{provider.name} {parsed.kind}" if provider else parsed.kind,
            columns=list(map(storable, names)) if parsed.has_columns else [],
            chosen=chosen if parsed.has_columns else {},
            date_order=next((column.order for column in dates.values() if column.order), None),
            articles=len(harvest.articles),
            skipped=len(harvest.skipped),
            notes=notes,
        )
    )
    return harvest


def _read_dates(
    records: Sequence[Record], columns: dict[tuple[str, ...], Columns], options: ReadOptions
) -> dict[str, DateColumn]:
    places: dict[str, dict[str, str]] = defaultdict(dict)
    for record in records:
        column, value = _written_date(record, columns[tuple(record.values)])
        places[column].setdefault(value, record.place)
    return {column: read_date_column(values, options.date_order) for column, values in places.items()}


def _with_places(note: str, places: list[str], records: int) -> str:
    if len(places) == records:
        return note
    more = f" and {len(places) - _SHOWN_PLACES:,} more" if len(places) > _SHOWN_PLACES else ""
    return f"{note}: {', '.join(places[:_SHOWN_PLACES])}{more}"


def _written_date(record: Record, columns: Columns) -> tuple[str, str]:
    """The best date column and its value. A lesser column never fills a gap: it may mean another day."""
    if not columns.date:
        return "", ""
    return columns.date[0], storable(record.values[columns.date[0]])


def _article(record: Record, columns: Columns, day: datetime.date | str, file: str) -> Article | str:
    """The article, or the reason why there is none."""

    def first(names: list[str], clean: Callable[[str], str] = plain_text) -> str:
        return next((value for name in names if (value := clean(main_field(record.values[name])))), "")

    title, text = first(columns.title), first(columns.text)
    if title == WITHDRAWN_TITLE:
        return "withdrawn by the service"
    if not (title or text):
        return "neither title nor text"
    if isinstance(day, str):
        return day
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
