"""The log of a story's timeline edits. Undoing one deletes it."""

from dataclasses import asdict, dataclass, fields
from typing import Literal

from sqlalchemy import delete, insert, select

from storyscope.model.story import StoredStory
from storyscope.storage.database import Database
from storyscope.storage.schema import timeline_edits

MOST_EDITS = 5000
MAX_SENTENCE_LENGTH = 5000

Action = Literal["pin", "add", "swap", "unpin", "remove", "restore", "note"]


@dataclass(frozen=True)
class TimelineEdit:
    # Which timeline: the scope's query and the thread's terms. Both are empty for the whole story's.
    scope: str
    thread: list[str]
    action: Action
    # YYYY-MM-DD, or YYYY-MM for a month.
    date: str
    # If the edit pins: the article's id and the sentence's text.
    article: str = ""
    sentence: str = ""
    note: str = ""


_EDITS = select(timeline_edits.c.id, *(timeline_edits.c[field.name] for field in fields(TimelineEdit)))


def list_timeline_edits(database: Database, story: StoredStory) -> dict[int, TimelineEdit]:
    """By id, in the order made."""
    query = _EDITS.where(timeline_edits.c.story_id == story.id).order_by(timeline_edits.c.id)
    with database.reading() as connection:
        return {row.id: TimelineEdit(*row[1:]) for row in connection.execute(query)}


def add_timeline_edit(database: Database, story: StoredStory, edit: TimelineEdit) -> None:
    with database.writing() as connection:
        connection.execute(insert(timeline_edits).values(story_id=story.id, **asdict(edit)))


def remove_timeline_edit(database: Database, edit_id: int) -> None:
    with database.writing() as connection:
        connection.execute(delete(timeline_edits).where(timeline_edits.c.id == edit_id))
