"""Saved views."""

from sqlalchemy import Connection, delete, insert, select, update
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import saved_views

MOST_VIEWS = 200


class ViewContent(TypedDict):
    name: str
    # The explorer's query string, without the question mark.
    query: str
    # The user's own words, or empty.
    note: str


class SavedView(ViewContent):
    id: int


def _list(connection: Connection, story: StoredStory) -> list[SavedView]:
    rows = connection.execute(
        select(saved_views).where(saved_views.c.story_id == story.id).order_by(saved_views.c.id)
    )
    return [{"id": row.id, "name": row.name, "query": row.query, "note": row.note} for row in rows]


def list_views(database: Database, story: StoredStory) -> list[SavedView]:
    with database.reading() as connection:
        return _list(connection, story)


def _others(connection: Connection, story: StoredStory, view_id: int | None) -> list[SavedView]:
    views = _list(connection, story)
    if view_id is not None and all(view["id"] != view_id for view in views):
        raise NotFoundError(f"The story {story.name!r} has no saved view {view_id}.")
    return [view for view in views if view["id"] != view_id]


def write_view(database: Database, story: StoredStory, view: ViewContent, view_id: int | None) -> None:
    """A new view, or in place of the one with this id."""
    with database.writing() as connection:
        others = _others(connection, story, view_id)
        if any(other["name"].casefold() == view["name"].casefold() for other in others):
            raise InvalidRequestError(f"There is a view named {view['name']!r} already.")
        if view_id is not None:
            connection.execute(update(saved_views).where(saved_views.c.id == view_id).values(**view))
        elif len(others) < MOST_VIEWS:
            connection.execute(insert(saved_views).values(story_id=story.id, **view))
        else:
            raise InvalidRequestError(f"A story can have at most {MOST_VIEWS} saved views. Delete one first.")


def remove_view(database: Database, story: StoredStory, view_id: int) -> None:
    with database.writing() as connection:
        _others(connection, story, view_id)
        connection.execute(delete(saved_views).where(saved_views.c.id == view_id))
