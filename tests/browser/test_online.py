"""Links, feeds and GDELT, from a site on loopback that this module's server is allowed to fetch."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.server import running_server
from tests.online import publishing
from tests.online.sites import FakeClock, Reply, serving

pytestmark = pytest.mark.usefixtures("still")

FETCH_MS = 90_000
HOST = "127.0.0.1"


@pytest.fixture(scope="module")
def site():
    with serving(FakeClock()) as site:
        yield site


@pytest.fixture(scope="module")
def server(site, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYSCOPE_FETCH_NETWORKS", HOST)
        patch.setenv("STORYSCOPE_GDELT_URL", site.url("/doc", HOST))
        with running_server(tmp_path_factory.mktemp("online"), "serve") as address:
            yield address


def start(explorer, way, name):
    explorer.page.goto("/")
    explorer.button(way).click()
    explorer.page.get_by_label("Story name").fill(name)
    # It has no model to load, and these tests need none.
    explorer.page.get_by_label("Language").select_option(label="Dutch")


def assert_reports(page, text):
    expect(page.locator(".report")).to_contain_text(text, timeout=FETCH_MS)


def test_pasted_links(explorer, page, site):
    site.routes["/cranes"] = publishing.page("Cranes lifted", "2024-06-03")
    start(explorer, "Links", "Quay")
    page.get_by_label("Links to articles").fill(f"{site.url('/cranes', HOST)}\n{site.url('/gone', HOST)}")
    explorer.button("Import links").click()
    assert_reports(page, "Imported 1 of 2 articles")
    expect(page.locator(".reasons tr")).to_have_text(re.compile("/gone.*404"))


def test_a_feed_is_followed_refreshed_and_dropped(explorer, page, site):
    site.routes["/feed"] = publishing.rss(publishing.item("Bakers win a prize"))
    start(explorer, "A feed", "Ferries")
    page.get_by_label("Address of").fill(site.url("/feed", HOST))
    page.get_by_label("Keywords").fill("ferry")
    explorer.button("Follow feed").click()
    assert_reports(page, "No new articles")
    page.get_by_role("link", name="Open Ferries").click()
    expect(page.locator(".story-page > header")).to_contain_text("No articles yet")

    site.routes["/feed"] = publishing.rss(publishing.item("The ferry is late"), publishing.item("Rain"))
    explorer.button("Refresh now").click()
    expect(page.locator(".story-page > header")).to_contain_text("1 article · 3 Jun 2024", timeout=FETCH_MS)

    site.routes["/feed"] = Reply(status=404)
    explorer.button("Refresh now").click()
    expect(page.locator(".failure")).to_contain_text("404", timeout=FETCH_MS)
    explorer.button("Unsubscribe").click()
    expect(page.get_by_role("region", name="Feeds")).to_contain_text("None.")


def test_a_gdelt_search_that_breaks_off_is_resumed(explorer, page, site):
    def listing(count):
        found = [
            {"url": site.url("/cranes", HOST), "title": "Cranes lifted", "seendate": "20240603T100000Z"}
        ] * count
        return json.dumps({"articles": found})

    # A full answer makes the search ask again, for each half of the days.
    answers = [listing(250), "The index is being rebuilt."]
    site.routes["/doc"] = lambda _: answers.pop(0) if answers else "{}"
    site.routes["/cranes"] = publishing.page("Cranes lifted", "2024-06-03")
    start(explorer, "GDELT search", "Cranes")
    page.get_by_label("Search for").fill("cranes")
    page.get_by_label("From", exact=True).fill("2024-06-01")
    page.get_by_label("To", exact=True).fill("2024-06-05")
    explorer.button("Search and import").click()
    expect(page.get_by_role("alert")).to_contain_text("being rebuilt", timeout=FETCH_MS)

    page.get_by_role("link", name="Sources of Cranes").click()
    expect(page.get_by_label("Unfinished GDELT searches")).to_contain_text("1–5 Jun 2024 · 1 found")
    explorer.button("Resume").click()
    expect(page.locator(".story-page > header")).to_contain_text("1 article · 3 Jun 2024", timeout=FETCH_MS)
