"""Importing what GDELT finds. Every step is stored, so the same search goes on where it was stopped."""

import datetime
import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from filelock import BaseFileLock, Timeout

from storyscope.errors import InvalidRequestError, NotFoundError, SourceError
from storyscope.model.article import ImportReport, Remark
from storyscope.model.corpus import Window
from storyscope.model.online import Hit, Search
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.services.importing import create_story, language_for
from storyscope.services.jobs.cancelling import if_cancelled
from storyscope.services.naming import check_name
from storyscope.services.online.storing import known_pages, reason_of, store, visit
from storyscope.services.results import Day, Period, check_range, window_of
from storyscope.services.user_text import check_text
from storyscope.services.workspace import Workspace
from storyscope.sources.cleaning import storable
from storyscope.sources.harvest import Harvest
from storyscope.sources.online import gdelt
from storyscope.sources.online.downloads import read_full_text
from storyscope.sources.online.failures import FetchError
from storyscope.sources.online.links import link_key
from storyscope.sources.reading import read_bytes
from storyscope.storage import searches as stored
from storyscope.storage.stories import find_story

DEFAULT_LIMIT, _MAX_LIMIT = 1000, 50_000
_MAX_QUERY_LENGTH = 2000
_SERVICE = "GDELT"
_CRAWL_DATE = "dated by GDELT's crawl, which can be later than publication"


class UnfinishedSearch(Period):
    id: int
    query: str
    limit: int
    full_text: bool
    listed: int
    visited: int
    running: bool


def check_search(
    query: str, first: Day, last: Day, limit: int | None = None, *, full_text: bool = True
) -> Search:
    if not (query := " ".join(storable(query).split())):
        raise InvalidRequestError("The query is empty.")
    check_text("A search's query", query, _MAX_QUERY_LENGTH)
    if not (first and last):
        raise InvalidRequestError("A search needs a first and a last day.")
    check_range("limit", limit, 1, _MAX_LIMIT)
    window = window_of(first, last, Window(1, 1))
    start, end = map(datetime.date.fromordinal, (window.first, window.last))
    if start < gdelt.FIRST_DAY:
        raise InvalidRequestError(f"GDELT's search goes back only to {gdelt.FIRST_DAY}.")
    if start > datetime.datetime.now(datetime.UTC).date():
        raise InvalidRequestError(f"The first day, {start}, has not begun yet.")
    return Search(query, start, end, limit or DEFAULT_LIMIT, full_text)


def _identity(search: Search) -> str:
    return f"{search.query}, {search.first} to {search.last}"


def _lock(workspace: Workspace, name: str, search: Search) -> BaseFileLock:
    key = hashlib.sha256(f"{name.casefold()}/{_identity(search)}".encode()).hexdigest()[:20]
    return workspace.lock(f"search-{key}")


def _is_running(lock: BaseFileLock) -> bool:
    try:
        with lock.acquire(blocking=False):
            return False
    except Timeout:
        return True


@contextmanager
def _alone(lock: BaseFileLock) -> Iterator[None]:
    with ExitStack() as held:
        try:
            # Long enough to outlast `_is_running`.
            held.enter_context(lock.acquire(timeout=0.2))
        except Timeout:
            raise InvalidRequestError("This search is already running.") from None
        yield


def unfinished_searches(workspace: Workspace, name: str) -> list[UnfinishedSearch]:
    story, found = workspace.stored(name), list[UnfinishedSearch]()
    for search in stored.list_searches(workspace.database, story):
        listed, visited = stored.count_hits(workspace.database, search)
        found.append(
            {
                "id": search.id,
                "query": search.query,
                "from": str(search.first),
                "to": str(search.last),
                "limit": search.max_articles,
                "full_text": search.full_text,
                "listed": listed,
                "visited": visited,
                "running": _is_running(_lock(workspace, story.name, search)),
            }
        )
    return found


def discard_search(workspace: Workspace, name: str, search_id: int) -> None:
    """A search that is running stops at its next step."""
    searches = stored.list_searches(workspace.database, workspace.stored(name))
    if not (found := [search for search in searches if search.id == search_id]):
        raise NotFoundError(f"The story {name!r} has no unfinished search {search_id}.")
    stored.delete_search(workspace.database, found[0])


def import_search(
    workspace: Workspace, name: str, wanted: Search, language: str | None = None, progress: Progress = silent
) -> ImportReport:
    """Creates the story if need be, once GDELT has found something."""
    name = check_name(name)
    with (
        _alone(_lock(workspace, name, wanted)),
        if_cancelled("The same search goes on from what it has fetched."),
    ):
        story = find_story(workspace.database, name)
        spoken = language_for(story, language)
        query = gdelt.in_language(wanted.query, spoken.name)
        search = _resumed(workspace, story, wanted)
        hits = stored.list_hits(workspace.database, search)
        while search.spans and len(hits) < search.max_articles:
            progress("Asking GDELT", len(hits) / search.max_articles)
            search, found = _list_next_span(workspace, search, query, hits)
            hits |= found
            if not hits:
                raise SourceError(f"GDELT found nothing for {query} from {search.first} to {search.last}.")
            story = story or create_story(workspace, name, spoken.code)
            search = stored.save_search(workspace.database, replace(search, story_id=story.id), found)
        assert story is not None
        harvest, remarks = _collect(workspace, story, search, hits, progress)
        report = store(workspace, story, harvest, remarks, f"{_SERVICE}: {_identity(search)}", None, progress)
        stored.delete_search(workspace.database, search)
        return report


def _resumed(workspace: Workspace, story: StoredStory | None, wanted: Search) -> Search:
    for search in stored.list_searches(workspace.database, story) if story else []:
        if _identity(search) == _identity(wanted):
            return replace(search, max_articles=wanted.max_articles, full_text=wanted.full_text)
    return replace(wanted, spans=[gdelt.span_of(wanted.first, wanted.last, workspace.fetcher.clock.now())])


def _list_next_span(
    workspace: Workspace, search: Search, query: str, hits: dict[str, Hit]
) -> tuple[Search, dict[str, Hit]]:
    """A full span's halves go to the end of the queue, so a search that meets its limit covers all days."""
    span = gdelt.Span(*search.spans[0])
    try:
        listing = gdelt.list_articles(workspace.fetcher, str(workspace.settings.gdelt_url), query, span)
    except FetchError as error:
        advice = "Run the same search again to go on from here" if search.id else "Nothing was stored"
        raise SourceError(f"GDELT could not be asked: {error}. {advice}.") from error
    harvest = read_bytes(listing.data, _SERVICE) if listing.records else Harvest()
    listed = {link_key(article.url): Hit(article) for article in harvest.articles}
    new = [link for link in listed if link not in hits]
    kept = new[: search.max_articles - len(hits)]
    is_full = listing.records >= gdelt.MAX_RECORDS
    spans = search.spans[1:] + (span.halves() if is_full else []) + ([span] if kept != new else [])
    crowded = search.crowded + (is_full and not span.halves())
    skipped = list(dict.fromkeys(search.skipped + harvest.skipped))
    return replace(search, spans=spans, crowded=crowded, skipped=skipped), {
        link: listed[link] for link in kept
    }


def _collect(
    workspace: Workspace, story: StoredStory, search: Search, hits: dict[str, Hit], progress: Progress
) -> tuple[Harvest, list[Remark]]:
    known = known_pages(workspace, story, (hit.article.url for hit in hits.values()))
    waiting = [hit.article.url for link, hit in hits.items() if not (hit.is_visited or link in known)]
    for url, answer in visit(workspace, waiting if search.full_text else [], progress):
        link = link_key(url)
        listed = hits[link].article
        try:
            page, has_own_date = read_full_text(answer.result(), listed)
            # The listed address and outlet, as they are what a later search will name.
            article = replace(listed, date=page.date, title=page.title or listed.title, text=page.text)
            hits[link] = Hit(article, True, "" if has_own_date else _CRAWL_DATE)
        except SourceError as error:
            hits[link] = Hit(listed, True, f"only the headline, {_CRAWL_DATE}: {reason_of(error)}")
        stored.save_search(workspace.database, search, {link: hits[link]})

    ordered = sorted(hits, key=lambda link: (hits[link].article.date, link))
    articles = [known.get(link) or replace(hits[link].article, file=_SERVICE, record="") for link in ordered]
    remarks = [Remark(hits[link].article.url, hits[link].remark) for link in ordered if hits[link].remark]
    return Harvest(articles, search.skipped), [Remark(_SERVICE, text) for text in _caveats(search)] + remarks


def _caveats(search: Search) -> Iterator[str]:
    if search.spans:
        yield f"stopped at the limit of {search.max_articles:,} articles, and a higher limit may find more"
    if search.crowded:
        yield f"some hours had more articles than the {gdelt.MAX_RECORDS} that GDELT lists. Narrow the query"
    if not search.full_text:
        yield f"only headlines, {_CRAWL_DATE}"
