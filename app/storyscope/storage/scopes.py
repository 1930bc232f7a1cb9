"""A story's saved scopes."""

from sqlalchemy import Connection, delete, insert, select

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.scope import SavedScope
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import scopes


def list_scopes(database: Database, story: StoredStory) -> list[SavedScope]:
    query = (
        select(*scopes.c["name", "query"]).where(scopes.c.story_id == story.id).order_by(scopes.c.name_key)
    )
    with database.reading() as connection:
        return [SavedScope(*row) for row in connection.execute(query)]


def _remove(connection: Connection, story: StoredStory, name: str) -> None:
    named = delete(scopes).where(scopes.c.story_id == story.id, scopes.c.name_key == name.casefold())
    if not connection.execute(named).rowcount:
        raise NotFoundError(f"No scope is saved as {name!r}.")


def add_scope(
    database: Database, story: StoredStory, scope: SavedScope, in_place_of: str | None = None
) -> None:
    row = {"story_id": story.id, "name_key": scope.name.casefold(), "name": scope.name, "query": scope.query}
    with database.writing() as connection:
        if in_place_of is not None:
            _remove(connection, story, in_place_of)
        if not connection.execute(insert(scopes).prefix_with("OR IGNORE"), row).rowcount:
            raise InvalidRequestError(
                f"A scope named {scope.name!r} is saved already. Delete it, or take another name."
            )


def remove_scope(database: Database, story: StoredStory, name: str) -> None:
    with database.writing() as connection:
        _remove(connection, story, name)
