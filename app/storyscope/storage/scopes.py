"""A story's saved scopes."""

from sqlalchemy import delete, insert, select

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


def add_scope(database: Database, story: StoredStory, scope: SavedScope) -> bool:
    """False if the name is taken."""
    row = {"story_id": story.id, "name_key": scope.name.casefold(), "name": scope.name, "query": scope.query}
    with database.writing() as connection:
        return bool(connection.execute(insert(scopes).prefix_with("OR IGNORE"), row).rowcount)


def remove_scope(database: Database, story: StoredStory, name: str) -> bool:
    named = delete(scopes).where(scopes.c.story_id == story.id, scopes.c.name_key == name.casefold())
    with database.writing() as connection:
        return bool(connection.execute(named).rowcount)
