"""Exporting a story whole."""

from storyscope.errors import InvalidRequestError
from storyscope.services.story import Story
from storyscope.sources.story_archive import Header, Record, write_archive
from storyscope.storage.archive import dump_story
from storyscope.storage.schema import REVISION
from storyscope.version import __version__


def _portable(record: Record) -> Record:
    """A report repeats its import's id, which means nothing in another library."""
    table, row = record
    return (table, row | {"report": row["report"] | {"id": None}}) if table == "imports" else record


def archive_story(story: Story) -> bytes:
    if story.scope:
        raise InvalidRequestError("An archive holds the whole story, so it takes no scope and no as-of date.")
    header: Header = {
        "storyscope_archive": int(REVISION),
        "version": __version__,
        "name": story.stored.name,
        "language": story.stored.language,
    }
    return write_archive(header, map(_portable, dump_story(story.workspace.database, story.stored)))
