"""An archive is anyone's file, so a row gets in only if Storyscope itself could have written it."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import asdict, replace
from functools import cache
from typing import Annotated, Any, Literal, NotRequired

from pydantic import Field, NaiveDatetime, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.query_language import parse_query
from storyscope.errors import StoryscopeError
from storyscope.model import edits
from storyscope.model.article import Article, ImportReport, Skipped
from storyscope.services.curation.decisions import PointDate
from storyscope.services.user_text import check_note
from storyscope.services.views import check_view
from storyscope.sources.limits import FIRST_YEAR, LAST_YEAR, MAX_ARTICLE_CHARACTERS
from storyscope.sources.story_archive import Record, damaged
from storyscope.storage import curation
from storyscope.storage.archive import TABLES, Row, column_types
from storyscope.storage.views import MOST_VIEWS

_Moment = Annotated[int, Field(ge=0, le=10**11)]
_Label = Annotated[str, Field(max_length=1000)]
_BY_TYPE: dict[type, object] = {
    int: Annotated[int, Field(ge=0, lt=2**31)],
    float: Annotated[float, Field(ge=0, le=10**11)],
    str: Annotated[str, Field(max_length=MAX_ARTICLE_CHARACTERS)],
    datetime.date: Annotated[
        datetime.date, Field(ge=datetime.date(FIRST_YEAR, 1, 1), le=datetime.date(LAST_YEAR, 12, 31))
    ],
    datetime.datetime: NaiveDatetime,
}
_BY_COLUMN: dict[str, dict[str, object]] = {
    "imports": {"report": dict[str, Any]},
    "articles": {"state": Literal["present", "removed"]},
    "term_edits": {"action": edits.Action, "term": _Label, "other": _Label},
    "scopes": {"name": _Label, "name_key": _Label},
    "timeline_edits": {
        "action": curation.Action,
        "thread": Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=5)],
        "sentence": Annotated[str, Field(max_length=curation.MAX_SENTENCE_LENGTH)],
    },
    "searches": {"spans": list[tuple[_Moment, _Moment]], "skipped": list[Skipped], "last": datetime.date},
}
_MOST_ROWS = {"timeline_edits": curation.MOST_EDITS, "saved_views": MOST_VIEWS}
_REPORT = TypeAdapter(ImportReport)


@cache
def _shape(table: str) -> TypeAdapter[Row]:
    fields: dict[str, Any] = {}
    for column, (kind, nullable, optional) in column_types(table).items():
        checked: Any = _BY_COLUMN.get(table, {}).get(column, _BY_TYPE.get(kind, kind))
        checked = checked | None if nullable else checked
        fields[column] = NotRequired[checked] if optional else checked
    make: Any = TypedDict
    return TypeAdapter(make(table, fields))


def as_article(row: Row) -> Article:
    return Article(
        *(row[part] for part in ("date", "title", "text", "source", "url", "file", "record", "original_date"))
    )


def _article(row: Row) -> Row:
    article = as_article(row)
    if article.id != row["digest"]:
        raise ValueError("its content is not what its id stands for")
    return row | {"corrected_digest": article.original_date and replace(article, original_date=None).id}


def _import(row: Row) -> Row:
    return row | {"report": asdict(_REPORT.validate_python(row.get("report")))}


def _scope(row: Row) -> Row:
    parse_query(row["query"])
    return row | {"name_key": row["name"].casefold()}


_RULES: dict[str, Callable[[Row], Row]] = {
    "articles": _article,
    "imports": _import,
    "scopes": _scope,
    "timeline_edits": lambda row: (
        row | {"date": str(PointDate.parse(row["date"])), "note": check_note(row["note"])}
    ),
    "saved_views": lambda row: (
        row | dict(check_view({"name": row["name"], "query": row["query"], "note": row["note"]}))
    ),
    "searches": lambda row: row | {"skipped": [asdict(one) for one in row["skipped"]]},
    # An import fetches nothing unasked. A search only ever goes on when asked.
    "feeds": lambda row: row | {"paused": True},
}


def _reason(error: Exception) -> str:
    if not isinstance(error, ValidationError):
        return str(error).rstrip(".")
    fault = error.errors()[0]
    return ": ".join([*(str(place)[:40] for place in fault["loc"][:1]), fault["msg"]])


def checked_records(records: Iterable[Record]) -> Iterator[Record]:
    counts: Counter[str] = Counter()
    for table, row in records:
        if table not in TABLES:
            raise damaged(f"it holds the unknown table {table[:40]!r}")
        counts[table] += 1
        if counts[table] > _MOST_ROWS.get(table, counts[table]):
            raise damaged(f"it holds more than {_MOST_ROWS[table]:,} rows of {table}")
        try:
            row = _RULES.get(table, dict)(_shape(table).validate_python(row))
        except (ValueError, StoryscopeError) as error:
            raise damaged(f"row {counts[table]:,} of {table} ({_reason(error)})") from None
        yield table, row
