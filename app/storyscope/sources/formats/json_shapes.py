"""Where the articles are in a JSON value: APIs wrap them, and data frames turn them sideways."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from storyscope.sources.cleaning import storable
from storyscope.sources.fields import match_columns
from storyscope.sources.options import ReadOptions

_LIST_NAMES = frozenset(
    {"articles", "items", "results", "docs", "data", "stories", "posts", "entries", "hits", "news", "records"}
)
_SAMPLED_ITEMS = 20

Fields = dict[str, Any]
_columns = lru_cache(maxsize=256)(match_columns)


def find_items(value: object, options: ReadOptions, *, alone: bool = False) -> list[object]:
    """The would-be articles. `alone` says that the value is all that its file holds."""
    if isinstance(value, list):
        if _is_table(value, options):
            return _rows(value[0], value[1:])
        return [item for element in value for item in find_items(element, options)]
    if not isinstance(value, dict):
        return [value]
    if not any(isinstance(field, dict | list) for field in value.values()):
        return [value] if value or not alone else []
    if (rows := _from_data_frame(value, options)) is not None:
        return rows
    lists = list(_lists(value, options))
    named = [items for name, items in lists if name.lower() in _LIST_NAMES]
    own = _columns(tuple(name for name, _ in flatten(value)), options)
    candidates = [items for _, items in lists]
    # An article may list others, such as related ones. An envelope may have a date and a title too.
    if own.suffice() and any(name.lower() != "description" for name in own.text):
        candidates = []
    elif own.suffice() and (own.url or not alone):
        candidates = named
    found = [items for items in candidates if _has_articles(items, options)]
    # Among other records, one with a title or text is an article that lacks its date, not an envelope.
    if not (found or own.suffice()) and (alone or not (own.title or own.text)):
        # Fields that are not known by name, which the user will be asked about.
        unknown = candidates if alone and not (own.title or own.text) else []
        found = named or sorted(unknown, key=len)[-1:]
    return [item for items in found for item in items] if found else [value]


def flatten(fields: Fields, prefix: str = "") -> Iterator[tuple[str, str]]:
    """Nested fields get dotted names, such as "source.name", and a list of texts is paragraphs."""
    for written, value in fields.items():
        # Names are shown in previews and messages.
        name = written if written.isascii() else storable(written)
        if isinstance(value, dict):
            yield from flatten(value, f"{prefix}{name}.")
        elif isinstance(value, list):
            parts = (part.get("text") if isinstance(part, dict) else part for part in value)
            yield prefix + name, "\n\n".join(part for part in parts if isinstance(part, str))
        else:
            yield prefix + name, value if isinstance(value, str) else ""


def _lists(fields: Fields, options: ReadOptions, name: str = "") -> Iterator[tuple[str, list[object]]]:
    """Each list of objects with its name. An object of like objects, keyed by id, counts as one."""
    members = list(fields.values())
    if len(members) > 1 and all(isinstance(member, dict) for member in members):
        first, second = members[:2]
        if 2 * len(first.keys() & second.keys()) > len(first):
            yield name, members
            if _has_articles(members, options):
                return
    for key, value in fields.items():
        if isinstance(value, dict):
            yield from _lists(value, options, key)
        elif isinstance(value, list) and (not value or any(isinstance(item, dict) for item in value)):
            yield key, value


def _from_data_frame(fields: Fields, options: ReadOptions) -> list[object] | None:
    """The rows of {"columns": [...], "data": [[...]]}, or of one list or index for each column."""
    header, data = fields.get("columns"), fields.get("data")
    if isinstance(data, list) and _is_table([header, *data], options):
        return _rows(fields["columns"], data)
    if not _columns(tuple(fields), options).suffice():
        return None
    columns = list(fields.values())
    if all(isinstance(column, list) and len(column) == len(columns[0]) for column in columns):
        return _rows(list(fields), list(zip(*columns, strict=True)))
    if all(isinstance(column, dict) and column.keys() == columns[0].keys() for column in columns):
        return [{name: column[key] for name, column in fields.items()} for key in columns[0]]
    return None


def _is_table(rows: list[Any], options: ReadOptions) -> bool:
    return (
        len(rows) > 1
        and all(isinstance(row, list) and len(row) == len(rows[0]) for row in rows)
        and all(isinstance(name, str) for name in rows[0])
        and _columns(tuple(rows[0]), options).suffice()
    )


def _rows(names: list[str], rows: list[Any]) -> list[object]:
    return [dict(zip(names, row, strict=True)) for row in rows]


def _has_articles(items: list[object], options: ReadOptions) -> bool:
    objects = (item for item in items[:_SAMPLED_ITEMS] if isinstance(item, dict))
    return any(_columns(tuple(name for name, _ in flatten(item)), options).suffice() for item in objects)
