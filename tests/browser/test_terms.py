import pytest
from playwright.sync_api import expect

from tests.browser.explorer import WEEK


@pytest.fixture(autouse=True)
def unedited_sample(explorer, page):
    yield
    for edit in reversed(explorer.api("/edits")["edits"]):
        page.request.delete(f"/api/stories/Sample/edits/{edit['id']}")


def test_hiding_by_keyboard_shows_before_the_answer_and_is_undone(explorer, page):
    explorer.open(WEEK)
    label, held = explorer.graph(WEEK)["nodes"][0]["label"], []
    page.route("**/edits", lambda route: held.append(route))
    explorer.node(label).focus()
    expect(explorer.button(f"Menu for {label}")).to_be_visible()
    page.keyboard.press("m")
    expect(page.get_by_role("menuitem").first).to_be_focused()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(explorer.node(label)).to_have_count(0)
    assert explorer.api("/edits")["edits"] == []
    held[0].continue_()
    expect(page.locator(".toast")).to_contain_text(f"Hid “{label}”")
    explorer.assert_draws(WEEK)
    explorer.button("Undo").click()
    expect(explorer.node(label)).to_be_visible()


def test_cart_tracking_and_selection_follow_a_rename_and_a_merge(explorer, page):
    edge = explorer.graph(WEEK)["edges"][0]
    source, target = edge["source"], edge["target"]
    explorer.open({**WEEK, "track": source, "term": [source, target], "source": source, "target": target})
    explorer.choose(source, "Rename")
    expect(page.get_by_label("New name")).to_be_focused()
    page.keyboard.type("My <term>\n")
    expect(page.locator(".selected-edge h3")).to_have_text(f"My <term> — {target}")
    expect(explorer.node("My <term>")).to_be_visible()
    assert explorer.cart() == ["My <term>", target]
    explorer.button("Undo").click()
    expect(page.locator(".tracked .chip span")).to_have_text(source)

    explorer.choose(source, "Merge")
    page.get_by_label("Merge into another term").fill(target)
    page.get_by_role("listbox").get_by_text(target, exact=True).click()
    expect(page.locator(".tracked .chip span")).to_have_text(target)
    assert explorer.cart() == [target]
    expect(page.locator(".selected-edge")).to_have_count(0)
    explorer.assert_draws({**WEEK, "track": target})


def test_the_list_adds_separates_splits_refuses_and_undoes(explorer, page):
    explorer.open(WEEK)
    explorer.manage("Terms")
    find, history = page.get_by_label("type a new phrase"), page.locator(".edit-history li")
    find.fill("purple zeppelin")
    explorer.button("Add “purple zeppelin” as a phrase").click()
    expect(page.locator("dialog .notice")).to_contain_text("purple zeppelin")

    find.fill("pickled pears")
    explorer.button("Add “pickled pears” as a phrase").click()
    expect(page.locator(".term-editor h3")).to_have_text("pickled pears")
    explorer.button("Separate its words").click()
    expect(history).to_have_count(2)

    find.fill("engineer")
    page.locator(".term-list").get_by_text(
        explorer.api("/term", {"label": "engineer"})["label"], exact=True
    ).click()
    page.get_by_role("button", name="Split off").first.click()
    expect(history).to_have_count(3)
    history.first.get_by_role("button").click()
    expect(history).to_have_count(2)
    assert [edit["action"] for edit in explorer.api("/edits")["edits"]] == ["phrase", "separate"]
