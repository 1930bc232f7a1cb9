"""axe-core, with all of its standard rules, on every page and dialog in light and dark."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.axe import SCHEMES, violations
from tests.browser.explorer import WEEK
from tests.export.support import exported

pytestmark = pytest.mark.usefixtures("still")


@pytest.fixture
def check(page):
    """Gathers what is found in each state of the page, so that one run tells of all."""
    found = {}

    def look(state):
        page.wait_for_selector("body:not(:has([aria-busy=true]))")
        for scheme in SCHEMES:
            if faults := violations(page, scheme):
                found[f"{state}, {scheme}"] = faults

    yield look
    assert not found, json.dumps(found, indent=1, ensure_ascii=False)


def test_the_explorer(explorer, page, check):
    few = {**WEEK, "length": 3, "limit": 12}
    explorer.open(few)
    explorer.button("Theme and help").click()
    explorer.button("Show the hints").click()
    page.locator(".breakpoint").first.get_by_role("button", name="Why this").click()
    page.locator(".breakpoint .curate").first.click()
    page.get_by_label("Find a term or phrase").fill("da")
    check("sub-stories, hints, completions and a breakpoint's editor")

    explorer.open({**few, "term": "evacuation", "track": "dam", "map": "true", "scope": "dam"})
    explorer.button("Edit…").click()
    check("articles, their map, a scope and a term's menu")

    explorer.open({**few, "tab": "mentions", "query": "residents", "figures": "true", "table": "true"})
    page.locator(".breakpoint .support").first.click()
    explorer.button("Export").click()
    check("mentions, support, the table and the exports")

    explorer.open({**few, "tab": "facts", "method": "paper"})
    explorer.button("Manage").click()
    check("facts, the paper's method and the upkeep")

    explorer.open(few)
    explorer.button("Compare").click()
    explorer.button("Theme and help").click()
    check("a comparison and the settings")
    explorer.button("Outlets").click()
    explorer.button("Table").click()
    page.locator(".breakpoint").first.get_by_title("Read this sentence").click()
    page.get_by_role("button", name="First outlets").click()
    check("a comparison's table, its outlets and the reader")


def test_the_dialogs(explorer, page, check):
    explorer.open({**WEEK, "length": 2, "limit": 5})
    for buttons in (
        ["Scope"],
        ["Views"],
        ["Add or restore"],
        ["Manage", "Add articles"],
        ["Manage", "Sources"],
        ["Manage", "Terms"],
        ["Theme and help", "Keyboard"],
    ):
        for name in buttons:
            explorer.button(name).press("Enter")
        if name == "Terms":
            page.get_by_label("Find a term, or type").fill("dam")
            page.locator(".term-list[aria-busy=false] .row").first.click()
            expect(page.get_by_label("New name")).to_be_visible()
        expect(page.locator("dialog[open]")).to_be_visible()
        check(name)
        page.locator("dialog[open]").get_by_role("button", name="Close").press("Enter")
        expect(explorer.button(buttons[0])).to_be_focused()


def test_the_other_pages(page, check):
    page.goto("/stories/Sample/timeline?length=4")
    expect(page.locator(".item")).to_have_count(4)
    check("the chronicle")
    page.goto("/?story=Sample")
    check("a story's sources")
    page.goto("/")
    check("the library")
    table = b"date,title,text\n03/04/2024,Ferry stops,The ferry stopped.\nsoon,Ferry sails,It sailed.\n"
    upload = {"name": "ferry.csv", "mimeType": "text/csv", "buffer": table}
    page.get_by_label("Choose files").set_input_files(upload)
    expect(page.locator(".preview")).to_be_visible(timeout=60_000)
    check("an import's preview")
    page.goto("/stories/Nowhere")
    check("an error")

    page.evaluate("document.querySelector('img').removeAttribute('alt')")
    assert [fault.split()[0] for fault in violations(page, "light")] == ["image-alt"]


def test_the_briefing(page, check, hostile):
    page.set_content(exported(hostile, "html").decode())
    check("the briefing")
