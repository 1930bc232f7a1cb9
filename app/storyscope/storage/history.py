"""A story's past imports: listing them, undoing one, and what they added since a mark."""

import datetime
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, Row, delete, exists, func, select, update

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.article import ImportReport
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import arrivals, articles, imports, stories
from storyscope.storage.stories import IS_PRESENT, update_content

# No version of a story that was open before an undo is still serving after this long.
_UNDONE_KEPT = "-1 day"


@dataclass(frozen=True)
class StoredImport:
    id: int
    label: str
    # In UTC.
    imported_at: datetime.datetime
    undone_at: datetime.datetime | None
    report: ImportReport
    # The present articles that no other import brought, which an undo takes out.
    only_here: int


def _only_here() -> ColumnElement[int]:
    other = arrivals.alias()
    elsewhere = exists().where(other.c.article_id == articles.c.id, other.c.import_id != arrivals.c.import_id)
    brought = select(func.count()).select_from(arrivals.join(articles))
    return brought.where(arrivals.c.import_id == imports.c.id, IS_PRESENT, ~elsewhere).scalar_subquery()


_IMPORT = select(*imports.c["id", "label", "imported_at", "undone_at", "report"], _only_here())


def _restore(row: Row[*tuple[Any, ...]]) -> StoredImport:
    report = TypeAdapter(ImportReport).validate_python({**row.report, "id": row.id})
    return StoredImport(row.id, row.label, row.imported_at, row.undone_at, report, row[-1])


def list_imports(
    database: Database, story: StoredStory, limit: int, offset: int
) -> tuple[int, list[StoredImport]]:
    """How many there are, and some of them, the newest first."""
    its = imports.c.story_id == story.id
    query = _IMPORT.where(its).order_by(imports.c.id.desc()).limit(limit).offset(offset)
    with database.reading() as connection:
        total = connection.execute(select(func.count()).where(its)).scalar_one()
        return total, [_restore(row) for row in connection.execute(query)]


def _get(connection: Connection, story: StoredStory, import_id: int) -> StoredImport:
    # Compared here, because SQLite cannot be asked about a number of any size.
    if import_id not in connection.scalars(select(imports.c.id).where(imports.c.story_id == story.id)).all():
        raise NotFoundError(f"The story {story.name!r} has no import {import_id}.")
    return _restore(connection.execute(_IMPORT.where(imports.c.id == import_id)).one())


def get_import(database: Database, story: StoredStory, import_id: int) -> StoredImport:
    with database.reading() as connection:
        return _get(connection, story, import_id)


def undo_import(database: Database, story: StoredStory, import_id: int) -> int:
    """Returns how many articles left the story. One that another import also brought stays, and is cited
    from the earliest of those."""
    its = articles.c.id.in_(select(arrivals.c.article_id).where(arrivals.c.import_id == import_id))
    others = select(arrivals).where(arrivals.c.article_id == articles.c.id, arrivals.c.import_id != import_id)
    earliest = others.order_by(arrivals.c.import_id).limit(1)
    place = {
        name: earliest.with_only_columns(arrivals.c[name]).scalar_subquery() for name in ("file", "record")
    }
    with database.writing() as connection:
        found = _get(connection, story, import_id)
        if found.undone_at:
            raise InvalidRequestError(f"Import {import_id} has been undone already.")
        connection.execute(update(articles).where(its, others.exists()).values(place))
        connection.execute(update(articles).where(its, ~others.exists()).values(state="undone"))
        connection.execute(delete(arrivals).where(arrivals.c.import_id == import_id))
        connection.execute(update(imports).where(imports.c.id == import_id).values(undone_at=func.now()))
        update_content(connection, story)
        return found.only_here


def delete_if_only_import(database: Database, story: StoredStory, import_id: int) -> bool:
    """Deletes the story, unless another import has reached it meanwhile."""
    other = exists().where(imports.c.story_id == story.id, imports.c.id != import_id)
    with database.writing() as connection:
        return bool(connection.execute(delete(stories).where(stories.c.id == story.id, ~other)).rowcount)


def purge_undone(database: Database) -> None:
    """Deletes the articles of undone imports, once nothing can cite them."""
    lately = select(imports.c.story_id).where(imports.c.undone_at > func.datetime("now", _UNDONE_KEPT))
    undone = articles.c.import_id.in_(select(imports.c.id).where(imports.c.undone_at.is_not(None)))
    with database.writing() as connection:
        connection.execute(
            delete(articles).where(undone, articles.c.state == "undone", articles.c.story_id.not_in(lately))
        )


def count_newer(database: Database, story: StoredStory, since: int) -> list[tuple[datetime.date, int]]:
    """For each day, the articles with a mark above `since` and up to the story's."""
    marks = select(imports.c.id).where(
        imports.c.story_id == story.id, imports.c.id.between(since + 1, story.mark)
    )
    query = select(articles.c.date, func.count()).where(articles.c.import_id.in_(marks), IS_PRESENT)
    with database.reading() as connection:
        rows = connection.execute(query.group_by(articles.c.date).order_by(articles.c.date))
        return [(day, count) for day, count in rows]


def source_files(database: Database, story: StoredStory) -> list[tuple[str, str, datetime.datetime]]:
    """For each time that an article was read: the file's name, the article's id, and the moment. In order."""
    query = select(arrivals.c.file, articles.c.digest, imports.c.imported_at).select_from(
        arrivals.join(articles).join(imports, imports.c.id == arrivals.c.import_id)
    )
    with database.reading() as connection:
        rows = connection.execute(query.where(imports.c.story_id == story.id).order_by(imports.c.id))
        return [(file, key, moment.replace(tzinfo=datetime.UTC)) for file, key, moment in rows]
