"""A stored story's language."""

from sqlalchemy import update

from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import stories


def set_language(database: Database, story: StoredStory, code: str) -> None:
    with database.writing() as connection:
        connection.execute(update(stories).where(stories.c.id == story.id).values(language=code))
