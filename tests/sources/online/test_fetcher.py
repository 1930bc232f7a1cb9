import gzip
import time

import pytest

from storyscope.sources.online.exchange import MAX_BYTES
from storyscope.sources.online.failures import FetchError, RefusedError
from storyscope.sources.online.fetcher import MAX_REDIRECTS
from storyscope.sources.online.links import link_key
from storyscope.sources.online.pace import seconds_to_wait
from tests.online.sites import START, Reply, in_turn, local_fetcher, redirect

GZIP = {"Content-Encoding": "gzip"}


@pytest.fixture
def fetcher(clock):
    return local_fetcher(clock)


def test_a_request_says_who_asks_and_follows_redirects(site, fetcher):
    site.routes.update({"/a/old": redirect("new"), "/a/new": Reply(gzip.compress(b"text"), headers=GZIP)})
    answer = fetcher.get(site.url("/a/old"))
    assert (answer.body, str(answer.url)) == (b"text", site.url("/a/new"))
    assert site.requests[0].headers["User-Agent"].startswith("Storyscope ")


def test_redirects_end(site, fetcher):
    site.routes["/"] = redirect("/")
    with pytest.raises(RefusedError, match="redirects"):
        fetcher.get(site.url("/"))
    assert len(site.requests) == MAX_REDIRECTS + 1


def test_size_is_capped_as_sent_and_as_unpacked(site, fetcher):
    site.routes["/"] = bytes(MAX_BYTES)
    assert len(fetcher.get(site.url("/")).body) == MAX_BYTES
    for reply in (bytes(MAX_BYTES + 1), Reply(gzip.compress(bytes(MAX_BYTES + 1)), headers=GZIP)):
        site.routes["/"] = reply
        with pytest.raises(RefusedError, match="over the limit of 10 MB"):
            fetcher.get(site.url("/"))


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_an_answer_that_trickles_is_cut_off(site, clock, start):
    def trickle(request):
        request.stream.write(start)
        while True:
            request.stream.write(b"x")
            time.sleep(0.01)

    site.routes["/"] = trickle
    with pytest.raises(FetchError, match="took too long"):
        local_fetcher(clock, fetch_seconds=0.2).get(site.url("/"))


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(status=403), "answered 403 Forbidden"),
        (Reply("not packed", headers=GZIP), "failed"),
        (Reply("cut", headers={"Content-Length": 100}), "failed"),
        (redirect("http://[broken"), "malformed address"),
    ],
)
def test_a_bad_answer_is_named(site, fetcher, reply, reason):
    site.routes["/"] = reply
    with pytest.raises(FetchError, match=reason):
        fetcher.get(site.url("/"))


def test_each_host_has_its_own_pace(site, fetcher):
    site.routes["/"] = "text"
    for host in ("a.test", "b.test", "a.test", "a.test"):
        fetcher.get(site.url("/", host))
    assert [request.time - START for request in site.requests] == [0, 0, 1, 2]


def test_robots_txt_is_read_once_and_obeyed_also_after_a_redirect(site, fetcher):
    rules = "User-agent: *\nDisallow: /\n\nUser-agent: storyscope\nDisallow: /*/paid\nCrawl-delay: 7\n"
    site.routes.update({"/robots.txt": rules, "/free": "text", "/moved": redirect("/news/paid")})
    assert fetcher.get_page(site.url("/free")).body == b"text"
    for path in ("/news/paid", "/moved"):
        with pytest.raises(RefusedError, match=r"robots\.txt forbids"):
            fetcher.get_page(site.url(path))
    asked = [(request.path, request.time - START) for request in site.requests]
    assert asked == [("/robots.txt", 0), ("/free", 1), ("/moved", 8)]


def test_a_failing_robots_txt_allows_nothing_until_it_is_read_again(site, fetcher, clock):
    site.routes.update({"/robots.txt": in_turn(Reply(status=500), Reply(status=404)), "/": "text"})
    with pytest.raises(FetchError, match=r"robots\.txt could not be read"):
        fetcher.get_page(site.url("/"))
    clock.sleep(3601)
    fetcher.get_page(site.url("/"))
    assert site.paths() == ["/robots.txt", "/robots.txt", "/"]


def test_a_short_retry_after_is_waited_for_and_a_long_one_closes_the_host(site, fetcher):
    busy = [Reply(status=429, headers={"Retry-After": seconds}) for seconds in (30, 3600)]
    site.routes["/"] = in_turn(busy[0], "text", busy[1])
    assert fetcher.get_page(site.url("/")).body == b"text"
    for path in ("/", "/other"):
        with pytest.raises(FetchError, match="no requests for 60 minutes"):
            fetcher.get_page(site.url(path))
    assert [request.time - START for request in site.requests] == [0, 1, 31, 32]


def test_retry_after_is_seconds_or_a_date():
    written = ["90", "Mon, 01 Jul 2024 00:10:00 GMT", "Sun, 30 Jun 2024 00:00:00 GMT", "soon", "", "9" * 30]
    assert [seconds_to_wait(value, START) for value in written] == [90, 600, 0, None, None, 7 * 86400]


def test_links_to_one_page_have_one_key():
    assert link_key("https://www.News.test/a/?utm_source=rss&id=1#top") == link_key("http://news.test/a?id=1")
    assert len({link_key(f"http://news.test/{rest}") for rest in ("a?id=1", "a?id=2", "a", "A")}) == 4
