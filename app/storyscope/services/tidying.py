"""Clearing away what nothing will use again."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from storyscope.errors import StorageError
from storyscope.services.workspace import Workspace
from storyscope.storage.history import purge_undone

_INTERVAL_SECONDS = 600


def tidy(workspace: Workspace) -> None:
    workspace.uploads.discard_abandoned()
    workspace.discard_files_of_deleted()
    purge_undone(workspace.database)


@contextmanager
def tidying(workspace: Workspace) -> Iterator[None]:
    """Tidies in the background, now and at intervals, until the block ends."""
    ended = threading.Event()

    def repeat() -> None:
        while not ended.is_set():
            try:
                tidy(workspace)
            except StorageError as error:
                logging.getLogger(__name__).warning("%s", error)
            ended.wait(_INTERVAL_SECONDS)

    threading.Thread(target=repeat, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
