"""Fetching an address: every step of a redirect is checked, paced and, for pages, cleared with robots.txt."""

import threading
import time
from collections.abc import Callable, Mapping
from urllib.parse import urljoin

import httpx
from cachetools import TTLCache, cached
from protego import Protego

from storyscope.settings import Settings
from storyscope.sources.online.exchange import AGENT, Answer, Route, exchange
from storyscope.sources.online.failures import FetchError, RefusedError
from storyscope.sources.online.guard import Resolver, checked_addresses, parse_url, system_resolver
from storyscope.sources.online.pace import Clock, Pace, seconds_to_wait

MAX_REDIRECTS = 5
PAUSE_SECONDS = 1

_REDIRECTS = (301, 302, 303, 307, 308)
_ROBOTS_SITES, _ROBOTS_SECONDS = 1000, 3600
# RFC 9309 lets a reader stop here.
_ROBOTS_BYTES = 500 * 1024
_REAL_CLOCK = Clock()


class Fetcher:
    def __init__(
        self, settings: Settings, resolve: Resolver = system_resolver, clock: Clock = _REAL_CLOCK
    ) -> None:
        self.clock = clock
        self._settings, self._resolve, self._pace = settings, resolve, Pace(clock)
        proxy = settings.fetch_proxy
        self._route = Route(httpx.create_ssl_context(), str(proxy) if proxy else None)
        remembered: TTLCache[object, Protego | str] = TTLCache(_ROBOTS_SITES, _ROBOTS_SECONDS, clock.now)
        self._robots = cached(remembered, condition=threading.Condition())(self._read_robots)

    def get(self, url: str, headers: Mapping[str, str] | None = None, pause: float = PAUSE_SECONDS) -> Answer:
        """For what is published to be polled: feeds and APIs. The answer is a success or a 304."""
        return self._follow(url, headers or {}, lambda _: pause)

    def get_page(self, url: str) -> Answer:
        try:
            return self._follow(url, {}, self._clear_with_robots)
        except FetchError as error:
            if error.retry_after is None:
                raise
        return self._follow(url, {}, self._clear_with_robots)

    def _follow(
        self, written: str, headers: Mapping[str, str], pause_after: Callable[[httpx.URL], float]
    ) -> Answer:
        seconds_left = self._settings.fetch_seconds
        for _ in range(MAX_REDIRECTS + 1):
            url = parse_url(written)
            addresses = checked_addresses(url, self._settings.fetch_networks, self._resolve)
            with self._pace.turn(url.host, pause_after(url)):
                started = time.monotonic()
                answer = exchange(url, addresses, headers, self._route, seconds_left)
                seconds_left -= time.monotonic() - started
                if answer.status not in _REDIRECTS or "Location" not in answer.headers:
                    return self._successful(answer)
            try:
                written = urljoin(str(url), answer.headers["Location"])
            except ValueError as error:
                raise FetchError(f"{url.host} redirects to a malformed address") from error
        raise RefusedError(f"more than {MAX_REDIRECTS} redirects")

    def _successful(self, answer: Answer) -> Answer:
        if httpx.codes.is_success(answer.status) or answer.status == httpx.codes.NOT_MODIFIED:
            return answer
        phrase = httpx.codes.get_reason_phrase(answer.status)
        raise FetchError(
            f"{answer.url.host} answered {answer.status} {phrase}".strip(),
            status=answer.status,
            retry_after=seconds_to_wait(answer.headers.get("Retry-After", ""), self.clock.now()),
        )

    def _clear_with_robots(self, url: httpx.URL) -> float:
        """The pause that the site wants after this page."""
        rules = self._robots(f"{url.scheme}://{url.netloc.decode()}/robots.txt")
        if isinstance(rules, str):
            raise FetchError(f"robots.txt could not be read: {rules}")
        if not rules.can_fetch(str(url), AGENT):
            raise RefusedError("the site's robots.txt forbids fetching this page")
        return max(PAUSE_SECONDS, rules.crawl_delay(AGENT) or 0)

    def _read_robots(self, url: str) -> Protego | str:
        """The rules, or why they are unknown. RFC 9309: a missing file allows all, a failing one nothing."""
        try:
            return Protego.parse(self.get(url).body[:_ROBOTS_BYTES].decode("utf-8-sig", errors="replace"))
        except FetchError as error:
            is_missing = error.status in range(400, 500) and error.status != httpx.codes.TOO_MANY_REQUESTS
            return Protego.parse("") if is_missing else str(error)
