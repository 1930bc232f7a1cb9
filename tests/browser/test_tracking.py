from math import dist

from playwright.sync_api import expect

from tests.browser.explorer import WEEK, centre


def assert_in_the_middle(explorer, label):
    explorer.settle()
    node, canvas = explorer.node(label).bounding_box(), explorer.page.locator(".canvas").bounding_box()
    assert dist(centre(node), centre(canvas)) < 3


def test_a_clicked_node_holds_the_middle_while_the_window_moves(explorer, page):
    explorer.open(WEEK)
    label = explorer.graph(WEEK)["nodes"][0]["label"]
    explorer.node(label).click()
    explorer.assert_draws({**WEEK, "track": label})
    assert_in_the_middle(explorer, label)
    explorer.pull(".grip-both", 3 * explorer.day_width())
    assert_in_the_middle(explorer, label)
    assert explorer.overlapping_labels() == []
    explorer.button("Stop tracking").click()
    explorer.assert_draws(explorer.window())


def test_a_completed_term_is_tracked_even_before_its_first_mention(explorer, page):
    explorer.open({"from": "2024-03-04", "to": "2024-03-05"})
    page.get_by_label("Find a term or phrase").fill("callo")
    expect(page.get_by_role("listbox").get_by_role("option").nth(1)).to_contain_text("Calloran")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    term = explorer.api("/term", {"label": explorer.query()["track"][0]})
    assert_in_the_middle(explorer, term["label"])
    expect(page.locator(".canvas")).to_contain_text("Not mentioned in this window")

    expect(page.locator(".curve")).to_contain_text("First mention")
    page.get_by_title("Read the first mention").click()
    expect(page.locator(".reader .cited")).to_have_text(term["first"]["text"])
    page.get_by_role("button", name="Go to its mention").click()
    assert explorer.window()["from"] == term["first"]["date"]
    flag, window = (page.locator(part).bounding_box() for part in (".curve .first", ".brush"))
    assert window["x"] < flag["x"] < window["x"] + window["width"]


def test_a_link_to_an_unknown_term_is_explained_and_can_be_left(explorer, page):
    page.goto("/stories/Sample?track=zeppelin")
    expect(page.locator(".canvas").get_by_role("alert")).to_contain_text("zeppelin")
    explorer.button("Stop tracking").click()
    explorer.assert_draws(explorer.api()["opening"])
