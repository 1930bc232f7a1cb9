"""Changing a stored story. Each change returns when every view shows it."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.services.facts.second_pass import drop_second_pass
from storyscope.services.freshness import StoryState, story_state
from storyscope.services.jobs.cancelling import if_cancelled
from storyscope.services.naming import check_name
from storyscope.services.quoting import Origin, origin_of
from storyscope.services.results import Day, date_of
from storyscope.services.story import close_story
from storyscope.services.workspace import Workspace
from storyscope.sources.limits import FIRST_YEAR, LAST_YEAR
from storyscope.storage import corrections, history, stories


class Change(StoryState):
    # How many articles left, came back or moved.
    changed: int


@contextmanager
def _locked(workspace: Workspace, name: str) -> Iterator[StoredStory]:
    stored = workspace.stored(name)
    with workspace.writer_lock(stored):
        if workspace.stored(name).id != stored.id:
            raise NotFoundError(f"The story {name!r} has been replaced meanwhile. Nothing was changed.")
        yield stored


def _change(
    workspace: Workspace, name: str, write: Callable[[StoredStory], int], progress: Progress
) -> Change:
    with _locked(workspace, name) as stored:
        changed = write(stored)
        with if_cancelled("The change is stored, and is analysed when the story is next opened."):
            return {**story_state(workspace, name, progress), "changed": changed}


def undo_import(workspace: Workspace, name: str, import_id: int, progress: Progress = silent) -> Change:
    """An article that another import also brought stays."""
    history.purge_undone(workspace.database)
    return _change(
        workspace, name, lambda story: history.undo_import(workspace.database, story, import_id), progress
    )


def set_removed(
    workspace: Workspace, name: str, ids: Sequence[str], progress: Progress = silent, *, removed: bool
) -> Change:
    """Removes articles, or restores them. No import brings a removed article back."""
    return _change(
        workspace,
        name,
        lambda story: corrections.set_removed(workspace.database, story, ids, removed=removed),
        progress,
    )


class RemovedArticle(Origin):
    id: str


def removed_articles(workspace: Workspace, name: str) -> list[RemovedArticle]:
    found = corrections.list_removed(workspace.database, workspace.stored(name))
    return [{"id": article.id, **origin_of(article)} for article in found]


def _plausible(day: Day) -> datetime.date:
    date = date_of(day)
    if not FIRST_YEAR <= date.year <= LAST_YEAR:
        raise InvalidRequestError(f"The year must be between {FIRST_YEAR} and {LAST_YEAR}, unlike {day!r}.")
    return date


def correct_date(
    workspace: Workspace, name: str, article_id: str, day: Day | None, progress: Progress = silent
) -> Change:
    """None brings back the date as it was read."""
    date = None if day is None else _plausible(day)
    return _change(
        workspace,
        name,
        lambda story: int(corrections.set_date(workspace.database, story, article_id, date)),
        progress,
    )


def rename_story(workspace: Workspace, name: str, new_name: str) -> str:
    """Returns the new name as it is stored."""
    new_name = check_name(new_name)
    with _locked(workspace, name) as stored:
        stories.rename_story(workspace.database, stored, new_name)
    return new_name


def delete_story(workspace: Workspace, name: str) -> None:
    """With its articles, imports, edits, derived files and locks."""
    with _locked(workspace, name) as stored:
        stories.delete_story(workspace.database, stored)
        drop_second_pass(workspace, stored)
        close_story(workspace, stored)
    workspace.discard_files_of_deleted()
