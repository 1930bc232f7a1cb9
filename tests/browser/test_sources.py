"""Stories that change while they are open."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("still")

CHANGE_MS = 90_000

ARTICLES = [
    {"date": "2023-03-01", "title": "Lock gates jam", "text": "The lock gates jammed in the night."},
    {"date": "2023-03-04", "title": "Barges wait", "text": "Nine barges waited below the lock."},
    {"date": "2023-03-09", "title": "Divers arrive", "text": "Divers found a trolley in the gates."},
]
LATER = {"date": "2023-03-20", "title": "Lock reopens", "text": "The first barge passed at noon."}


def add(page, story, articles):
    lines = "\n".join(map(json.dumps, articles)).encode()
    upload = {"name": "lock.jsonl", "mimeType": "application/json", "buffer": lines}
    url = f"/api/stories/{quote(story)}/import"
    assert page.request.post(url, multipart={"files": upload}, timeout=CHANGE_MS).ok


@pytest.fixture
def lock(explorer, request):
    name = request.node.name[:60]
    add(explorer.page, name, ARTICLES)
    explorer.open({"from": "2023-03-01", "to": "2023-03-09", "tab": "articles"}, name)
    return explorer


def assert_heads(page, text):
    expect(page.locator(".masthead")).to_contain_text(text, timeout=CHANGE_MS)


def test_additions_show_in_the_same_view_and_are_marked_until_seen(lock, page):
    view = lock.query()
    expect(page.locator(".new-count")).to_have_count(0)
    add(page, lock.story, [LATER])
    assert_heads(page, "4 articles · 1–20 Mar 2023")
    assert lock.query() == view
    assert lock.window()["to"] == "2023-03-09"
    expect(page.locator(".new-days")).to_have_count(1)
    expect(page.locator(".new-tag")).to_have_count(0)

    page.reload()
    lock.button("1 new").click()
    expect(page.locator(".hit:has(.new-tag) h3")).to_have_text(["Lock reopens"])
    lock.button("Mark as seen").click()
    expect(page.locator(".new-count, .new-days, .new-tag")).to_have_count(0)


def test_new_articles_are_reached_from_a_scope_that_ends_before_them(lock, page):
    lock.open({"as_of": "2023-03-04"}, lock.story)
    add(page, lock.story, [LATER])
    lock.button("1 new").click(timeout=CHANGE_MS)
    expect(page.locator(".hit h3")).to_have_text(["Lock reopens"])
    assert "as_of" not in lock.query()


def test_articles_that_come_during_a_term_edit_are_shown(lock, page):
    held = []
    lock.manage("Terms")
    page.locator(".term-list .row").first.click()
    page.route("**/edits", lambda route: held.append(route), times=1)
    lock.button("Hide").click()
    add(page, lock.story, [LATER])
    held.pop().continue_()
    expect(page.locator(".extent")).to_contain_text("4 articles")


def test_the_timeline_page_follows_a_removal_and_offers_the_way_back(lock, page):
    article = lock.api("/search")["articles"][0]["id"]
    page.goto(f"/stories/{quote(lock.story)}/timeline?article={article}")
    lock.button("Remove from story").click()
    expect(page.locator(".standfirst")).to_contain_text("2 articles")
    lock.button("Undo").click()
    expect(page.locator(".standfirst")).to_contain_text("3 articles")


def test_an_article_is_redated_removed_and_restored(lock, page):
    lock.button("Divers arrive").click()
    lock.button("Correct the date").click()
    page.get_by_label("Published on").fill("2023-03-06")
    lock.button("Save").click()
    assert_heads(page, "3 articles · 1–6 Mar 2023")
    expect(page.locator(".reader")).to_contain_text("You corrected the date from 9 Mar 2023")
    assert lock.query()["to"] == ["2023-03-06"]

    lock.button("Remove from story").click()
    assert_heads(page, "2 articles · 1–4 Mar 2023")
    expect(page.locator(".reader")).to_have_count(0)
    lock.manage("Sources")
    expect(page.get_by_label("Removed articles")).to_contain_text("Divers arrive")
    lock.button("Restore").click()
    assert_heads(page, "3 articles · 1–6 Mar 2023")


def test_a_story_changes_its_language_and_name_and_is_emptied_and_deleted(lock, page):
    name = "<i>Lock & key?"
    lock.manage("Sources")
    page.get_by_role("combobox", name="Language").select_option(label="Dutch")
    lock.button("Change language").click()
    assert_heads(page, "Dutch, with limits")
    expect(page.locator(".sources .notes")).to_contain_text("Facts are read from English only.")
    page.get_by_label("Story name").fill(name)
    lock.button("Rename").click()
    expect(page.locator("h1")).to_have_text(name, timeout=CHANGE_MS)
    assert lock.query()["tab"] == ["articles"]
    lock.tab("Facts").click()
    expect(page.locator(".evidence .explanation")).to_contain_text("this story is in Dutch")

    lock.manage("Sources")
    lock.button("Undo").click()
    expect(page.get_by_role("alert")).to_contain_text("takes out the 3 articles")
    lock.button("Undo import").click()
    expect(page.locator(".story-page")).to_contain_text(f"{name}No articles yet", timeout=CHANGE_MS)

    lock.button("Delete this story…").click()
    assert name in page.request.get("/api/stories").text()
    lock.button("Delete for good").click()
    expect(page.locator(".stories")).to_contain_text("Sample", timeout=CHANGE_MS)
    expect(page.locator(".stories")).not_to_contain_text(name)
