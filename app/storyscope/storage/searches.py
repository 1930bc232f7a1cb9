"""GDELT searches that are under way, with what they have found so far."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from sqlalchemy import Connection, delete, func, select, update
from sqlalchemy.dialects.sqlite import insert

from storyscope.errors import NotFoundError
from storyscope.model.article import Article, Skipped
from storyscope.model.online import Hit, Search
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import search_hits, searches

_ARTICLE = ("date", "title", "text", "source", "url")


def list_searches(database: Database, story: StoredStory) -> list[Search]:
    query = select(searches).where(searches.c.story_id == story.id).order_by(searches.c.id)
    with database.reading() as connection:
        return [
            replace(Search(**row), skipped=[Skipped(**skip) for skip in row["skipped"]])
            for row in connection.execute(query).mappings()
        ]


def _write(connection: Connection, search: Search) -> int:
    values = asdict(search)
    del values["id"]
    change = update(searches).where(searches.c.id == search.id) if search.id else insert(searches)
    search_id: int | None = connection.scalar(change.values(values).returning(searches.c.id))
    if search_id is None:
        raise NotFoundError("The search was discarded.")
    return search_id


def save_search(database: Database, search: Search, hits: Mapping[str, Hit]) -> Search:
    """Stores one step, all or none: the search's state, and its new or changed hits by link."""
    with database.writing() as connection:
        search_id = _write(connection, search)
        rows = [
            {"search_id": search_id, "link": link, "is_visited": hit.is_visited, "remark": hit.remark}
            | {name: getattr(hit.article, name) for name in _ARTICLE}
            for link, hit in hits.items()
        ]
        if rows:
            connection.execute(insert(search_hits).prefix_with("OR REPLACE"), rows)
    return replace(search, id=search_id)


def list_hits(database: Database, search: Search) -> dict[str, Hit]:
    query = select(*search_hits.c["link", "is_visited", "remark", *_ARTICLE])
    with database.reading() as connection:
        rows = connection.execute(query.where(search_hits.c.search_id == search.id))
        return {row.link: Hit(Article(*row[3:]), row.is_visited, row.remark) for row in rows}


def count_hits(database: Database, search: Search) -> tuple[int, int]:
    """All of them, and the visited ones."""
    query = select(func.count(), func.count().filter(search_hits.c.is_visited))
    with database.reading() as connection:
        listed, visited = connection.execute(query.where(search_hits.c.search_id == search.id)).one()
        return listed, visited


def delete_search(database: Database, search: Search) -> None:
    with database.writing() as connection:
        connection.execute(delete(searches).where(searches.c.id == search.id))
