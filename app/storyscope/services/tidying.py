"""Clearing away what nothing will use again."""

from contextlib import AbstractContextManager

from storyscope.services.repeating import repeating
from storyscope.services.workspace import Workspace
from storyscope.storage.history import purge_undone

_INTERVAL_SECONDS = 600


def tidy(workspace: Workspace) -> None:
    workspace.uploads.discard_abandoned()
    workspace.discard_files_of_deleted()
    purge_undone(workspace.database)


def tidying(workspace: Workspace) -> AbstractContextManager[None]:
    return repeating("Tidying", lambda: tidy(workspace), _INTERVAL_SECONDS)
