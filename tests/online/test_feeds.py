import datetime
import gzip
import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from storyscope.errors import InvalidRequestError, NotFoundError, SourceError
from storyscope.model.article import Article
from storyscope.services import library, managing
from storyscope.services.archives.writing import archive_story
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.online.feeds import check_feed, list_feeds, subscribe, unsubscribe
from storyscope.services.online.polling import poll_due, refresh
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace
from storyscope.sources.online.entries import new_entries
from storyscope.storage.stories import iterate_articles
from tests.online.publishing import BODY, by_title, item, page, rss
from tests.online.sites import START, Reply, local_fetcher

WHOLE = " ".join(BODY * 4)


@pytest.fixture
def follow(workspace, site):
    return lambda keywords="": subscribe(workspace, "Harbour", check_feed(site.url("/feed"), keywords))


def status(workspace):
    (feed,) = list_feeds(workspace, "Harbour")
    return feed


def test_a_feed_starts_a_story_with_full_texts_or_marked_teasers(workspace, site, follow):
    site.routes = {
        "/feed": rss(
            item("Cranes lifted", "/cranes"),
            item("Market moves", site.url("/market"), WHOLE),
            item("Channel closed", site.url("/paid")),
            item("Divers arrive", site.url("/gone")),
            item("Ferry diverted overnight", site.url("/wall")),
        ),
        "/robots.txt": "User-agent: *\nDisallow: /paid",
        "/cranes": page("Cranes lifted", "2024-06-09"),
        "/wall": page("We value your privacy"),
    }
    report = follow()
    articles = by_title(workspace)
    assert (report.found, report.imported) == (5, 5)
    assert articles["Cranes lifted"] == {
        **articles["Cranes lifted"],
        "date": "2024-06-03",
        "text": "\n\n".join(BODY),
        "url": site.url("/cranes"),
    }
    assert [article["text"] for article in articles.values()][1:] == [WHOLE] + ["A short teaser."] * 3
    assert [remark.text.removeprefix("only the feed's teaser: ") for remark in report.remarks] == [
        "news.test answered 404 Not Found",
        "the site's robots.txt forbids fetching this page",
        "the page shows something else, such as a login or consent form",
    ]
    assert sorted(site.paths()) == ["/cranes", "/feed", "/gone", "/robots.txt", "/wall"]


def test_polls_are_due_in_turn_and_conditional(workspace, site, clock, follow):
    tags = {"ETag": '"v1"', "Last-Modified": "Mon, 03 Jun 2024 09:00:00 GMT"}
    site.routes["/feed"] = Reply(rss(), headers=tags)
    follow()
    site.routes["/feed"] = Reply(status=304)
    for seconds in (1799, 1, 1800):
        clock.sleep(seconds)
        poll_due(workspace)
    assert [request.time - START for request in site.requests] == [0, 1800, 3600]
    sent = site.requests[-1].headers
    assert [sent["If-None-Match"], sent["If-Modified-Since"]] == list(tags.values())
    assert (status(workspace)["last_success"], status(workspace)["error"]) == (
        "2024-07-01T01:00:00+00:00",
        None,
    )


def test_a_failing_feed_backs_off_shows_why_and_recovers(workspace, site, clock, follow):
    site.routes["/feed"] = rss()
    follow()
    site.routes["/feed"] = Reply(status=500)
    for _ in range(16):
        clock.sleep(1800)
        poll_due(workspace)
        if status(workspace)["error"]:
            refresh(workspace)
    assert [(request.time - START) / 1800 for request in site.requests] == [0, 1, 2, 4, 8, 16]
    feed = status(workspace)
    assert (feed["error"], feed["failures"]) == ("news.test answered 500 Internal Server Error", 5)
    assert feed["last_success"] == "2024-07-01T00:00:00+00:00"
    site.routes["/feed"] = rss()
    refresh(workspace, retry=True)
    assert (status(workspace)["error"], status(workspace)["failures"]) == (None, 0)


def test_retry_after_binds_other_processes_too(workspace, site, clock, follow):
    site.routes["/feed"] = rss()
    follow()
    site.routes["/feed"] = Reply(status=429, headers={"Retry-After": 7200})
    refresh(workspace)
    workspace.fetcher = local_fetcher(clock)
    clock.sleep(7199)
    refresh(workspace, retry=True)
    assert len(site.requests) == 2
    assert status(workspace)["next_check"] == "2024-07-01T02:00:01+00:00"


def test_nothing_seen_removed_or_undone_comes_back(workspace, site, follow):
    first = [item("Cranes lifted", site.url("/1"), WHOLE), item("Quay shut", site.url("/2"), WHOLE, "q")]
    site.routes["/feed"] = rss(*first)
    follow()
    cranes = next(iterate_articles(workspace.database, workspace.stored("Harbour")))
    managing.set_removed(workspace, "Harbour", [cranes.id], removed=True)
    unsubscribe(workspace, "Harbour", site.url("/feed"))
    site.routes["/feed"] = rss(
        item("Two cranes lifted", site.url("/1?utm_source=rss"), WHOLE),
        item("Quay still shut", site.url("/moved"), WHOLE, "q"),
        item("Divers arrive", site.url("/3"), WHOLE),
    )
    report = follow()
    assert list(by_title(workspace)) == ["Quay shut", "Divers arrive"]
    managing.undo_import(workspace, "Harbour", report.id)
    refresh(workspace)
    assert list(by_title(workspace)) == ["Quay shut"]


def test_two_refreshes_at_once_fetch_and_store_an_entry_once(workspace, site, clock, follow):
    site.routes["/feed"] = rss()
    follow()
    site.routes = {"/feed": rss(item("Cranes lifted", site.url("/1"))), "/1": page("Cranes lifted")}
    other = Workspace(workspace.settings)
    other.fetcher = local_fetcher(clock)
    with ThreadPoolExecutor() as threads:
        list(threads.map(refresh, [workspace, other]))
    assert (site.paths().count("/1"), list(by_title(workspace))) == (1, ["Cranes lifted"])


def test_new_keywords_reach_entries_that_the_old_ones_left_out(workspace, site, follow):
    entry = {"id": "1", "title": "Cranes lifted", "content_text": WHOLE, "date_published": "2024-06-03"}
    site.routes["/feed"] = json.dumps({"version": "https://jsonfeed.org/version/1.1", "items": [entry]})
    assert [follow(keywords).imported for keywords in ("tram", "tram, crane*")] == [0, 1]
    assert status(workspace)["keywords"] == "tram, crane*"


@pytest.mark.parametrize(
    ("keywords", "wanted"),
    [("", [0, 1, 2]), ("dam", [0]), ("dam*", [0, 1]), ("*dam", [0, 2]), ("ZURICH dam, storm damage", [0, 1])],
)
def test_keywords_are_whole_words_without_case_or_accents(keywords, wanted):
    titles = ["Zürich dam's gates open", "Storm-damage bill", "Rain in Amsterdam"]
    articles = [Article(datetime.date(2024, 6, 3), title, "") for title in titles]
    assert [articles.index(entry.article) for entry in new_entries(articles, "", keywords, set())] == wanted


def test_posts_that_share_a_link_are_separate_entries():
    posts = [
        Article(datetime.date(2024, 6, 3), f"Post {n}", "", url=f"http://news.test/live#{n}")
        for n in range(3)
    ]
    seen = new_entries(posts[:1], "", "", set())[0].keys
    assert [(entry.article, entry.has_own_page) for entry in new_entries(posts, "", "", seen)] == [
        (post, False) for post in posts[1:]
    ]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Reply(status=404), "404 Not Found"),
        (page("Front page", "2024-06-03"), "not an RSS, Atom or JSON feed"),
        (gzip.compress(rss().encode(), mtime=0), "packed file"),
        (rss("<item><title>Undated</title></item>"), "no usable article"),
    ],
    ids=["missing", "page", "packed", "undated"],
)
def test_what_is_no_feed_leaves_nothing_behind(workspace, site, follow, reply, reason):
    site.routes["/feed"] = reply
    with pytest.raises(SourceError, match=reason):
        follow()
    assert library.list_stories(workspace) == []


def test_without_subscriptions_nothing_is_asked(workspace, site, clock, follow):
    site.routes["/feed"] = rss()
    follow()
    subscribe(workspace, "Other", check_feed(site.url("/feed"), ""))
    with pytest.raises(NotFoundError):
        unsubscribe(workspace, "Other", status(workspace)["id"])
    unsubscribe(workspace, "Harbour", status(workspace)["id"])
    managing.delete_story(workspace, "Other")
    clock.sleep(86400)
    poll_due(workspace)
    assert site.connections == 2


def test_bad_input_is_refused_before_any_request():
    for url, keywords in (("news.test/feed", ""), ("http://news.test/feed", "dam, *")):
        with pytest.raises(InvalidRequestError):
            check_feed(url, keywords)


def test_an_entry_dated_by_its_update_is_noted(site, follow):
    entry = "<entry><title>Cranes lifted</title><updated>2024-06-03T09:00:00Z</updated></entry>"
    site.routes["/feed"] = f'<feed xmlns="http://www.w3.org/2005/Atom">{entry}</feed>'
    [remark] = follow().remarks
    assert remark.text.startswith("dated by the last update")


def test_a_restored_feed_is_not_read_until_it_is_resumed(workspace, site, clock, follow, tmp_path):
    site.routes = {"/feed": rss(item("Market moves", site.url("/market"), WHOLE))}
    follow()
    (archive := tmp_path / "harbour").write_bytes(archive_story(open_story(workspace, "Harbour")))
    managing.delete_story(workspace, "Harbour")
    import_files(workspace, "Harbour", [archive], ImportOptions())
    asked = len(site.paths())
    clock.sleep(10**6)
    poll_due(workspace)
    refresh(workspace, retry=True)
    assert (len(site.paths()), status(workspace)["paused"]) == (asked, True)
    assert (follow().imported, status(workspace)["paused"]) == (0, False)
