"""Every row of one story, read out and written back. Ids count from 1, so they mean nothing elsewhere."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby, islice
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Table, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from storyscope.model.story import StoredStory
from storyscope.storage import schema
from storyscope.storage.database import Database
from storyscope.storage.stories import find_or_create, is_kept_by, refuse_taken, update_content

Row = dict[str, Any]
Record = tuple[str, Row]

# Each comes after the tables that it refers to.
TABLES = {
    table.name: table
    for table in (
        schema.imports,
        schema.articles,
        schema.arrivals,
        schema.term_edits,
        schema.scopes,
        schema.timeline_edits,
        schema.saved_views,
        schema.feeds,
        schema.seen_entries,
        schema.searches,
        schema.search_hits,
    )
}
_BATCH = 200


class BrokenRowsError(ValueError):
    """Rows that do not fit together."""


def _columns(table: Table) -> list[Column[Any]]:
    return [column for column in table.c if column.name != "story_id"]


def column_types(name: str) -> dict[str, tuple[type, bool, bool]]:
    """Each column's type, whether it may be null, and whether an older archive may lack it."""
    return {
        column.name: (column.type.python_type, bool(column.nullable), column.server_default is not None)
        for column in _columns(TABLES[name])
    }


def _references(table: Table) -> dict[str, Table]:
    """The table that each column refers to, but for the story."""
    return {key.parent.name: key.column.table for key in table.foreign_keys if key.parent.name != "story_id"}


def _belongs(table: Table, story: StoredStory) -> ColumnElement[bool]:
    if table is schema.articles:
        # Those of an undone import only wait to be deleted.
        return is_kept_by(story)
    if "story_id" in table.c:
        return table.c.story_id == story.id
    column, owner = min(_references(table).items())
    return table.c[column].in_(select(owner.c.id).where(_belongs(owner, story)))


def dump_story(database: Database, story: StoredStory) -> Iterator[Record]:
    """As of one moment."""
    numbers: dict[Table, dict[int, int]] = defaultdict(dict)
    with database.reading() as connection:
        for name, table in TABLES.items():
            query = select(*_columns(table)).where(_belongs(table, story)).order_by(*table.primary_key)
            references = _references(table).items()
            for number, stored in enumerate(connection.execute(query).mappings(), 1):
                row = {str(column): value for column, value in stored.items()}
                row |= {column: numbers[owner][row[column]] for column, owner in references}
                if "id" in row:
                    numbers[table][row["id"]] = row["id"] = number
                yield name, row


def _insert(connection: Connection, table: Table, rows: list[Row], ids: dict[Table, dict[int, int]]) -> None:
    for column, owner in _references(table).items():
        for row in rows:
            if row[column] not in ids[owner]:
                raise BrokenRowsError(f"a row of {table.name} refers to {owner.name} that it does not hold")
            row[column] = ids[owner][row[column]]
    try:
        if "id" in table.c:
            numbers = [row.pop("id") for row in rows]
            added = connection.scalars(
                insert(table).returning(table.c.id, sort_by_parameter_order=True), rows
            )
            ids[table].update(zip(numbers, added, strict=True))
        else:
            connection.execute(insert(table), rows)
    except IntegrityError:
        raise BrokenRowsError(f"it holds a row of {table.name} twice") from None


def restore_story(database: Database, name: str, language: str, records: Iterable[Record]) -> StoredStory:
    """As a new story, all or none."""
    ids: dict[Table, dict[int, int]] = defaultdict(dict)
    with database.writing() as connection:
        refuse_taken(connection, name)
        story = find_or_create(connection, name, language)
        # Rows are inserted together only if they have the same columns.
        for (table_name, _), run in groupby(records, lambda record: (record[0], tuple(record[1]))):
            table = TABLES[table_name]
            owner = {"story_id": story.id} if "story_id" in table.c else {}
            while rows := [row | owner for _, row in islice(run, _BATCH)]:
                _insert(connection, table, rows, ids)
        mark = select(func.coalesce(func.max(schema.articles.c.import_id), 0)).where(is_kept_by(story))
        connection.execute(
            update(schema.stories).where(schema.stories.c.id == story.id).values(mark=mark.scalar_subquery())
        )
        update_content(connection, story)
        return story
