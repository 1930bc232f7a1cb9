"""The log of a story's term edits. Undoing one deletes it."""

from sqlalchemy import bindparam, delete, insert, select

from storyscope.model.edits import Action, TermEdit
from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import term_edits

_EDITS = (
    select(*term_edits.c["id", "action", "term", "other"])
    .where(term_edits.c.story_id == bindparam("story"))
    .order_by(term_edits.c.id)
)


def list_edits(database: Database, story: StoredStory) -> tuple[TermEdit, ...]:
    with database.reading() as connection:
        return tuple(TermEdit(*row) for row in connection.execute(_EDITS, {"story": story.id}))


def add_edit(database: Database, story: StoredStory, action: Action, term: str, other: str) -> None:
    with database.writing() as connection:
        connection.execute(
            insert(term_edits).values(story_id=story.id, action=action, term=term, other=other)
        )


def remove_edit(database: Database, edit: TermEdit) -> None:
    with database.writing() as connection:
        connection.execute(delete(term_edits).where(term_edits.c.id == edit.id))
