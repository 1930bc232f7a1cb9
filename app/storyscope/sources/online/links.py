"""Links to pages: telling when two are one, and fetching many."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from multiprocessing.pool import ThreadPool

from storyscope.sources.online.exchange import Answer
from storyscope.sources.online.failures import FetchError
from storyscope.sources.online.fetcher import Fetcher

_LANES = 8
_PARTS = re.compile(r"(?:https?://)?(?:www\.)?([^/?#]*)([^?#]*)\??([^#]*)", re.IGNORECASE)
_TRACKING = ("utm_", "at_medium=", "at_campaign=", "fbclid=", "gclid=")


def link_key(url: str) -> str:
    """Equal for links that differ only in scheme, `www.`, a last slash, tracking or a fragment."""
    host, path, query = _PARTS.findall(url.strip())[0]
    kept = "&".join(part for part in query.split("&") if not part.startswith(_TRACKING))
    return f"{host.lower()}{path.rstrip('/')}{'?' if kept else ''}{kept}"


def fetch_pages(fetcher: Fetcher, urls: Sequence[str]) -> Iterator[tuple[str, Future[Answer]]]:
    """Each link with its outcome, as they arrive. Different hosts are asked at the same time."""

    def fetch(url: str) -> tuple[str, Future[Answer]]:
        outcome: Future[Answer] = Future()
        try:
            outcome.set_result(fetcher.get_page(url))
        except FetchError as error:
            outcome.set_exception(error)
        return url, outcome

    # Hosts take turns, so that the lanes do not all queue for one of them.
    earlier: Counter[str] = Counter()
    turns = {}
    for url in urls:
        host = link_key(url).partition("/")[0]
        turns[url] = earlier[host]
        earlier[host] += 1
    # Unlike an executor's threads, this pool's do not keep the program alive after Ctrl+C.
    with ThreadPool(_LANES) as pool:
        yield from pool.imap_unordered(fetch, sorted(turns, key=turns.__getitem__))
