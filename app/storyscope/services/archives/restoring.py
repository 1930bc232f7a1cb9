"""Importing an archive, always as a new story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from storyscope.errors import EmptyStoryError, InvalidRequestError, SourceError
from storyscope.model.article import FileNotes, ImportReport
from storyscope.model.progress import Progress
from storyscope.services.archives.checking import as_article, checked_records
from storyscope.services.first_pass import start_workers
from storyscope.services.jobs.cancelling import if_cancelled
from storyscope.services.languages import named_language
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace, tagging_model
from storyscope.sources.cleaning import storable
from storyscope.sources.harvest import FileReading, Harvest
from storyscope.sources.story_archive import Record, damaged, is_archive, read_archive
from storyscope.storage.archive import BrokenRowsError, restore_story
from storyscope.storage.schema import REVISION
from storyscope.storage.stories import find_story

_KIND = "Storyscope archive"
_LISTED = {
    "removed": "removed article",
    "corrected": "corrected date",
    "term_edits": "term edit",
    "timeline_edits": "timeline edit",
    "saved_views": "saved view",
    "scopes": "saved scope",
    "feeds": "feed",
    "searches": "unfinished search",
}


def lone_archive(paths: Sequence[Path]) -> Path | None:
    return paths[0] if len(paths) == 1 and is_archive(paths[0]) else None


@dataclass
class _Contents:
    counts: Counter[str] = field(default_factory=Counter)

    def counting(self, records: Iterator[Record]) -> Iterator[Record]:
        for table, row in checked_records(records):
            self.counts[row.get("state", "present") if table == "articles" else table] += 1
            self.counts["corrected"] += bool(row.get("original_date"))
            yield table, row

    def notes(self) -> list[str]:
        held = [
            f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("ch") else "s")
            for key, noun in _LISTED.items()
            if (count := self.counts[key])
        ]
        notes = [f"comes with {', '.join(held)}"] if held else []
        if self.counts["feeds"] or self.counts["searches"]:
            notes.append("nothing is fetched until you resume a feed or a search")
        return notes


def _refuse_existing(workspace: Workspace, name: str | None) -> None:
    if name and (story := find_story(workspace.database, name)):
        raise SourceError(
            f"An archive is restored as a new story, and there is a story named {story.name!r} already. "
            "Import it under another name."
        )


def read_archived_articles(workspace: Workspace, name: str | None, path: Path) -> Harvest:
    """For a preview."""
    _refuse_existing(workspace, name)
    contents, file = _Contents(), storable(path.name)
    articles = [
        replace(as_article(row), file=file, record=row["digest"])
        for table, row in contents.counting(read_archive(path, int(REVISION))[1])
        if table == "articles" and row.get("state") != "removed"
    ]
    if not articles:
        raise SourceError("The archive holds no articles.")
    return Harvest(articles, files=[FileReading(file, _KIND, articles=len(articles), notes=contents.notes())])


def restore_archive(
    workspace: Workspace, name: str, path: Path, language: str | None, progress: Progress
) -> ImportReport:
    """Returns when the story is explorable. The history of imports is the archive's own."""
    _refuse_existing(workspace, name)
    header, records = read_archive(path, int(REVISION))
    spoken, contents = named_language(header["language"]), _Contents()
    if language and named_language(language).code != spoken.code:
        raise InvalidRequestError(
            f"The archive's story is in {spoken.name}. Restore it, then change its language."
        )
    with if_cancelled("Nothing was restored."):
        start_workers(workspace, tagging_model(workspace.settings, spoken, progress))
        progress("Restoring the story", None)
    try:
        restore_story(workspace.database, name, spoken.code, contents.counting(records))
    except BrokenRowsError as error:
        raise damaged(str(error)) from None
    with suppress(EmptyStoryError), if_cancelled("The story is restored, and is analysed when it is opened."):
        open_story(workspace, name, progress, wait=True)
    present = contents.counts["present"]
    notes = FileNotes(storable(path.name), _KIND, present, 0, contents.notes())
    return ImportReport(present, present, 0, [], files=[notes])
