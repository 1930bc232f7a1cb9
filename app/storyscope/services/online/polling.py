"""When feeds are read: on request, or by the server in the background."""

import logging
import threading
from contextlib import AbstractContextManager
from dataclasses import replace

from storyscope.errors import StoryscopeError
from storyscope.model.online import Feed
from storyscope.model.progress import Progress, silent
from storyscope.services.online.feeds import feed_lock, feeds_of, read_feed
from storyscope.services.online.storing import as_of_now, reason_of
from storyscope.services.repeating import repeating
from storyscope.services.workspace import Workspace
from storyscope.sources.online.failures import FetchError
from storyscope.storage.feeds import list_feeds, update_feed

_LOOK_SECONDS = 20
_LONGEST_BACK_OFF = 24 * 3600
_log = logging.getLogger(__name__)


def _failed(workspace: Workspace, feed: Feed, error: Exception) -> Feed:
    now, usual = workspace.fetcher.clock.now(), 60 * workspace.settings.poll_minutes
    closed_until = now + error.retry_after if isinstance(error, FetchError) and error.retry_after else 0
    back_off = max(usual, min(usual * 2**feed.failures, _LONGEST_BACK_OFF))
    return replace(
        feed,
        checked_at=now,
        failures=feed.failures + 1,
        error=reason_of(error),
        due_at=max(now + back_off, closed_until),
        closed_until=closed_until,
    )


def _poll(workspace: Workspace, feed: Feed, progress: Progress) -> None:
    with feed_lock(workspace, feed.story_id):
        # While this waited, the feed may have been dropped, or read by another process.
        if feed.paused or feed not in list_feeds(workspace.database, feed.story_id):
            return
        try:
            feed, _ = read_feed(workspace, as_of_now(workspace, feed.story_id), feed, None, progress)
        except StoryscopeError as error:
            feed = _failed(workspace, feed, error)
        except Exception:
            # The pool refuses work once the program is ending.
            if not threading.main_thread().is_alive():
                return
            _log.exception("Reading the feed %s failed", feed.url)
            feed = _failed(workspace, feed, StoryscopeError("an unexpected failure, which the log describes"))
        update_feed(workspace.database, feed)


def refresh(
    workspace: Workspace, name: str | None = None, progress: Progress = silent, *, retry: bool = False
) -> None:
    """Reads the feeds now. Failing ones wait out their back-off unless `retry`, and a Retry-After always."""
    for feed in feeds_of(workspace, name):
        earliest = feed.due_at if feed.failures and not retry else feed.closed_until
        if earliest <= workspace.fetcher.clock.now():
            _poll(workspace, feed, progress)


def poll_due(workspace: Workspace) -> None:
    for feed in feeds_of(workspace, None):
        if feed.due_at <= workspace.fetcher.clock.now():
            _poll(workspace, feed, silent)


def polling(workspace: Workspace) -> AbstractContextManager[None]:
    """Polls for the length of the block. Its end waits for no site: unfinished work is done again later."""
    return repeating("Polling feeds", lambda: poll_due(workspace), _LOOK_SECONDS)
