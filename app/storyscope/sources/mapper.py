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
from storyscope.sources.fields import Columns, fold, match_columns
from storyscope.sources.harvest import HEADLINES_ONLY, FileReading, Harvest
from storyscope.sources.links import host
from storyscope.sources.options import ReadOptions
from storyscope.sources.providers import WITHDRAWN_TITLE, find_provider, main_field, without_cut_mark
from storyscope.sources.questions import ask, missing_column
from storyscope.sources.records import CREATED, BrokenRecord, Parsed, Record

_SHOWN_PLACES = 5
# How R, pandas, spreadsheets and databases write an empty cell.
_EMPTY_MARKS = frozenset({"NA", "NaN", "nan", "#N/A", "NULL", "\\N"})


def map_records(parsed: Parsed, file: str, options: ReadOptions) -> Harvest:
    """Every record becomes an article or a skip. Raises if the file's columns or dates need the user."""
    if not parsed.has_columns:
        parsed = replace(parsed, records=[_dated(record, file, options) for record in parsed.records])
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
    cut: list[str] = []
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
            noted[entry.note].append(f'{entry.place} ("{outcome.title}")' if outcome.title else entry.place)
        if (text := without_cut_mark(outcome.text)) != outcome.text:
            outcome = replace(outcome, text=text)
            cut.append(entry.place)
        if provider and not outcome.source:
            outcome = replace(outcome, source=host(outcome.url))
        harvest.articles.append(outcome)

    # A doubtful date is named in every place, so that each can be corrected.
    notes = parsed.notes + [_with_places(note, at, len(whole), len(at)) for note, at in noted.items()]
    if cut:
        notes.append(_with_places("text cut short by the service", cut, len(whole), _SHOWN_PLACES))
    chosen = {part: found[0] for part, found in vars(match_columns(names, options)).items() if found}
    chosen.pop("id", None)
    if provider and chosen["date"].lower() == provider.date_column:
        notes.append(provider.date_note)
    if harvest.articles and not any(article.text for article in harvest.articles):
        notes.append(HEADLINES_ONLY)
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


def _dated(record: Record | BrokenRecord, file: str, options: ReadOptions) -> Record | BrokenRecord:
    """A clipping may be saved years after it was published, and a template passes its own day on."""
    if isinstance(record, BrokenRecord) or record.values["date"] or not (made := record.values.get(CREATED)):
        return record
    if fold(options.date_column or "") == CREATED:
        return Record(record.place, record.values | {"date": made}, "dated by the day the file was made")
    message = (
        f"no day of publication. Put one in its name, or pass --date-column {CREATED} "
        f"to take the day the file was made ({made})."
    )
    raise ask("date_column", message, file, [CREATED, "title", "text"], [record])


def _read_dates(
    records: Sequence[Record], columns: dict[tuple[str, ...], Columns], options: ReadOptions
) -> dict[str, DateColumn]:
    places: dict[str, dict[str, str]] = defaultdict(dict)
    for record in records:
        column, value = _written_date(record, columns[tuple(record.values)])
        places[column].setdefault(value, record.place)
    return {column: read_date_column(values, options.date_order) for column, values in places.items()}


def _with_places(note: str, places: list[str], records: int, shown: int) -> str:
    if len(places) == records:
        return note
    more = f" and {len(places) - shown:,} more" if len(places) > shown else ""
    return f"{note}: {', '.join(places[:shown])}{more}"


def _written_date(record: Record, columns: Columns) -> tuple[str, str]:
    """The best date column and its value. A lesser column never fills a gap: it may mean another day."""
    if not columns.date:
        return "", ""
    return columns.date[0], storable(record.values[columns.date[0]])


def _article(record: Record, columns: Columns, day: datetime.date | str, file: str) -> Article | str:
    """The article, or the reason why there is none."""

    def first(names: list[str], clean: Callable[[str], str] = plain_text) -> str:
        return next((value for name in names if (value := clean(main_field(record.values[name])))), "")

    def filled(names: list[str]) -> list[str]:
        return [name for name in names if record.values[name] not in _EMPTY_MARKS]

    # Above a text, even "NA" may be the title.
    text = first(filled(columns.text))
    title = first(columns.title if text else filled(columns.title))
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
        source=first(filled(columns.source)),
        url=first(filled(columns.url), storable),
        file=file,
        record=first(columns.id, storable) or record.place,
    )
