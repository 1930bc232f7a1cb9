"""Subscriptions, and reading one feed into its story."""

import datetime
from contextlib import nullcontext
from dataclasses import replace

import httpx
from filelock import BaseFileLock
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError, NotFoundError, SourceError
from storyscope.model.article import ImportReport, Remark
from storyscope.model.online import Feed
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.services.importing import NOTHING_FOUND, language_for
from storyscope.services.naming import check_name
from storyscope.services.online.storing import as_of_now, known_pages, reason_of, store, visit
from storyscope.services.workspace import Workspace
from storyscope.sources.cleaning import storable
from storyscope.sources.harvest import HEADLINES_ONLY, Harvest
from storyscope.sources.online.downloads import is_teaser, read_entries, read_full_text
from storyscope.sources.online.entries import Entry, keyword_pattern, new_entries
from storyscope.sources.online.guard import parse_url
from storyscope.sources.online.links import link_key
from storyscope.storage import feeds as stored
from storyscope.storage.stories import find_story


class FeedStatus(TypedDict):
    """Moments are ISO 8601 in UTC."""

    id: int
    story: str
    url: str
    keywords: str
    last_check: str
    last_success: str
    # By the last successful check.
    imported: int
    # None if the last check succeeded.
    error: str | None
    failures: int
    next_check: str
    paused: bool


def _moment(seconds: float) -> str:
    return datetime.datetime.fromtimestamp(int(seconds), datetime.UTC).isoformat()


def describe_feed(workspace: Workspace, feed: Feed) -> FeedStatus:
    return {
        "id": feed.id,
        "story": as_of_now(workspace, feed.story_id).name,
        "url": feed.url,
        "keywords": feed.keywords,
        "last_check": _moment(feed.checked_at),
        "last_success": _moment(feed.succeeded_at),
        "imported": feed.imported,
        "error": feed.error or None,
        "failures": feed.failures,
        "next_check": _moment(feed.due_at),
        "paused": feed.paused,
    }


def feeds_of(workspace: Workspace, name: str | None) -> list[Feed]:
    """Without a name, those of every story."""
    return stored.list_feeds(workspace.database, None if name is None else workspace.stored(name).id)


def list_feeds(workspace: Workspace, name: str | None) -> list[FeedStatus]:
    return [describe_feed(workspace, feed) for feed in feeds_of(workspace, name)]


def feed_lock(workspace: Workspace, story_id: int) -> BaseFileLock:
    """A story's feeds are read one at a time, whichever process reads them, as they may share entries."""
    return workspace.lock(f"{story_id}-feeds")


def check_feed(url: str, keywords: str) -> Feed:
    keywords = " ".join(storable(keywords).split())
    keyword_pattern(keywords)
    try:
        return Feed(str(parse_url(url)), keywords)
    except SourceError as error:
        raise InvalidRequestError(f"{url!r}: {error}.") from error


def subscribe(
    workspace: Workspace, name: str, feed: Feed, language: str | None = None, progress: Progress = silent
) -> ImportReport:
    """Imports what the feed has now, creating the story if need be. A feed that cannot be read leaves
    nothing behind. Subscribing again changes the keywords."""
    story = find_story(workspace.database, name := check_name(name))
    language_for(story, language)
    with feed_lock(workspace, story.id) if story else nullcontext():
        try:
            feed, report = read_feed(workspace, story or name, feed, language, progress)
        except SourceError as error:
            raise SourceError(f"{feed.url}: {reason_of(error)}.") from error
        stored.add_feed(workspace.database, story or workspace.stored(name), feed)
    return report


def unsubscribe(workspace: Workspace, name: str, feed: int | str) -> None:
    """By id or address. The articles stay."""
    found = [one for one in feeds_of(workspace, name) if str(feed) in (str(one.id), one.url)]
    if not found:
        raise NotFoundError(f"The story {name!r} has no feed {feed!r}.")
    stored.delete_feed(workspace.database, found[0])


def read_feed(
    workspace: Workspace, story: StoredStory | str, feed: Feed, language: str | None, progress: Progress
) -> tuple[Feed, ImportReport]:
    """Imports the new entries, and returns the feed's state after this success."""
    progress(f"Reading {feed.url}", None)
    conditions = {"If-None-Match": feed.etag, "If-Modified-Since": feed.last_modified}
    answer = workspace.fetcher.get(feed.url, {name: value for name, value in conditions.items() if value})
    report = NOTHING_FOUND
    if not (answer.status == httpx.codes.NOT_MODIFIED and any(conditions.values())):
        report = _import_new(workspace, story, feed, read_entries(answer), language, progress)
        tags = answer.headers
        feed = replace(feed, etag=tags.get("ETag", ""), last_modified=tags.get("Last-Modified", ""))
    now = workspace.fetcher.clock.now()
    due_at = now + 60 * workspace.settings.poll_minutes
    feed = replace(feed, checked_at=now, succeeded_at=now, due_at=due_at, failures=0, error="")
    return replace(feed, imported=report.imported), report


def _import_new(
    workspace: Workspace,
    story: StoredStory | str,
    feed: Feed,
    listed: Harvest,
    language: str | None,
    progress: Progress,
) -> ImportReport:
    existing = None if isinstance(story, str) else story
    seen = stored.seen_keys(workspace.database, existing) if existing else set()
    entries = new_entries(listed.articles, feed.url, feed.keywords, seen)
    if existing and not entries:
        return NOTHING_FOUND
    harvest, remarks = _with_full_texts(workspace, existing, entries, progress)
    harvest.skipped = listed.skipped
    # The entries of a feed with nothing but headlines get their texts from their pages.
    remarks += [Remark(feed.url, note) for note in listed.files[0].notes if note != HEADLINES_ONLY]
    report = store(workspace, story, harvest, remarks, feed.url, language, progress)
    # Afterwards, so that a crash in between repeats entries, which the import knows, and loses none.
    keys = {key for entry in entries for key in entry.keys}
    stored.mark_seen(workspace.database, workspace.stored(story) if isinstance(story, str) else story, keys)
    return report


def _with_full_texts(
    workspace: Workspace, story: StoredStory | None, entries: list[Entry], progress: Progress
) -> tuple[Harvest, list[Remark]]:
    linked = {entry.article.url: entry.article for entry in entries if entry.has_own_page}
    pages = known_pages(workspace, story, linked)
    teasers = [url for url, one in linked.items() if link_key(url) not in pages and is_teaser(one.text)]
    remarks = []
    for url, page in visit(workspace, teasers, progress):
        try:
            pages[link_key(url)] = replace(
                linked[url], text=read_full_text(page.result(), linked[url])[0].text
            )
        except SourceError as error:
            remarks.append(Remark(url, f"only the feed's teaser: {reason_of(error)}"))
    articles = [pages.get(link_key(entry.article.url), entry.article) for entry in entries]
    return Harvest(articles), sorted(remarks, key=lambda remark: remark.where)
