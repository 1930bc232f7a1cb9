"""The explorer by keyboard alone, on a phone, and as the browser remembers it."""

import pytest
from playwright.sync_api import expect

from tests.browser.explorer import WEEK, Explorer, centre, shifted

pytestmark = pytest.mark.usefixtures("still")

# Left out: sentences, fields whose label is the target, and the slider's marks.
_TOO_SMALL = """() => [...document.querySelectorAll("button, a, select, summary, input")]
  .filter(control => control.checkVisibility())
  .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 32)
  .filter(control => !control.matches(".skip, .quotation, h3 button, label input, .track [tabindex='-1']"))
  .map(control => control.outerHTML.slice(0, 120))"""


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def tab_to(page, selector, key="Tab", most=12):
    for _ in range(most):
        press(page, key)
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
    pytest.fail(f"{selector} is more than {most} stops away")


def test_from_a_window_to_a_saved_view_by_keyboard_alone(explorer, page):
    explorer.open(WEEK)
    focused, said = page.locator(":focus"), page.locator(".announcer")
    expect(said).to_contain_text("18–24 Mar 2024")
    press(page, "Tab", "Tab", "Enter")
    tab_to(page, ".grip-both", most=20)
    page.keyboard.down("ArrowRight")
    window = {end: shifted(day, 1) for end, day in WEEK.items()}
    assert explorer.window() == window
    page.wait_for_timeout(600)
    expect(said).to_contain_text("18–24 Mar 2024")
    page.keyboard.up("ArrowRight")
    graph = explorer.graph(window)
    expect(said).to_have_text(f"19–25 Mar 2024: {len(graph['edges'])} edges")

    # The graph is one stop, whichever way it is crossed.
    tab_to(page, ".term", "Shift+Tab", most=26)
    press(page, "Shift+Tab")
    expect(explorer.button("Table")).to_be_focused()
    press(page, "Tab", "Tab")
    expect(page.locator("#theta1")).to_be_focused()
    press(page, "Shift+Tab", "Home")
    first, second = (node["label"] for node in graph["nodes"][:2])
    expect(explorer.node(first)).to_be_focused()
    start = centre(focused.bounding_box())[0]
    way = 1 if start < centre(page.locator(".canvas").bounding_box())[0] else -1
    press(page, "ArrowRight" if way == 1 else "ArrowLeft")
    assert way * (centre(focused.bounding_box())[0] - start) > 0
    press(page, "Home", "PageDown", "Enter")
    expect(page.locator(".tracked")).to_contain_text(second)
    explorer.settle()
    expect(explorer.node(second)).to_be_focused()

    press(page, "Shift+ArrowRight", "Shift+ArrowRight", "Enter")
    pair = explorer.edges(f'.edge:is([data-source="{second}"], [data-target="{second}"])')[1]
    assert explorer.cart() == pair
    tab_to(page, ".evidence .skip", most=30)
    tab_to(page, "[role=tab]")
    press(page, "ArrowRight")
    expect(explorer.tab("Mentions")).to_have_attribute("aria-selected", "true")
    explorer.settle()
    tab_to(page, ".mention .quotation", most=20)
    sentence = focused.inner_text()
    press(page, "Enter")
    expect(page.locator(".reader .cited")).to_have_text(sentence)
    press(page, "Escape")
    expect(focused).to_have_text(sentence)

    # A control that goes away leaves the focus in its panel.
    tab_to(page, ".cart .link", "Shift+Tab", most=20)
    press(page, "Enter")
    expect(page.locator(".evidence")).to_be_focused()
    press(page, "Tab", "Enter")
    tab_to(page, ".go")
    press(page, "ArrowDown", "Enter")
    expect(page.locator(".go").nth(1)).to_be_focused()
    assert explorer.window() != window

    page.reload()
    explorer.settle()
    tab_to(page, "[title^='Save this view']")
    press(page, "Enter", "Tab")
    page.keyboard.type("By keyboard\n")
    expect(page.get_by_role("link", name="By keyboard")).to_be_visible()
    press(page, "Escape")
    expect(explorer.button("Views")).to_be_focused()
    for view in explorer.api("/views"):
        page.request.delete(f"/api/stories/Sample/views/{view['id']}")


def test_the_table_sorts_and_acts_as_the_graph_does(explorer, page):
    def pairs():
        explorer.settle()
        terms = page.locator("td.term").all_inner_texts()
        return [terms[at : at + 2] for at in range(0, len(terms), 2)]

    def expected(edges):
        return [[edge["source"], edge["target"]] for edge in edges]

    explorer.open({**WEEK, "table": "true"})
    edges = explorer.graph(WEEK)["edges"]
    assert pairs() == expected(edges)
    page.get_by_role("columnheader", name="Mentions").click()
    assert explorer.query()["sort"] == ["-count"]
    page.reload()
    most = expected(sorted(edges, key=lambda edge: -edge["count"]))
    assert pairs() == most != expected(edges)
    page.locator(".swatch").first.focus()
    press(page, "ArrowDown", "Enter")
    expect(page.locator(".cart .chip span")).to_have_text(most[1])
    press(page, "Tab", "Enter", "Enter")
    expect(page.locator(".tracked .chip span")).to_have_text(most[1][0])

    sides = {**WEEK, "vs_from": "2024-03-25", "vs_to": "2024-03-31"}
    explorer.open({**sides, "table": "true", "sort": "-b"})
    differences = explorer.api("/compare", sides)["edges"]
    assert pairs() == expected(sorted(differences, key=lambda edge: -edge["b"]["share"])) != []


def test_a_first_visit_on_a_phone(browser, server):
    size = {"width": 360, "height": 740}
    with browser.new_context(
        base_url=server, viewport=size, is_mobile=True, has_touch=True, reduced_motion="reduce"
    ) as phone:
        page = phone.new_page()
        explorer = Explorer(page)

        def assert_fits():
            page.wait_for_selector("body:not(:has([aria-busy=true]))")
            wide = "all => all.filter(one => one.scrollWidth > one.clientWidth).map(one => one.className)"
            assert page.locator("html, dialog[open], .menu, .pane, .graph-table").evaluate_all(wide) == []
            assert page.evaluate("innerWidth") == size["width"]
            assert page.evaluate(_TOO_SMALL) == []

        explorer.open(WEEK)
        expect(page.locator(".hints li")).to_have_count(3)
        hints, graph = (page.locator(part).bounding_box() for part in (".hints", ".graph"))
        assert hints["y"] + hints["height"] <= graph["y"]
        assert (
            page.evaluate("getComputedStyle(document.querySelector('.node')).transitionDuration")[:2] == "0s"
        )
        assert explorer.overlapping_labels() == []
        assert_fits()
        explorer.button("Got it").tap()
        explorer.button("Theme and help").tap()
        explorer.button("Dark").tap()
        page.reload()
        explorer.settle()
        expect(page.locator(".hints")).to_have_count(0)
        expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 27)")

        explorer.button("Table").tap()
        page.locator(".swatch").first.tap()
        page.get_by_role("link", name="Evidence ↓").tap()
        expect(page.locator(".selected-edge")).to_be_in_viewport()
        assert_fits()
        page.locator(".hit h3 button").first.tap()
        expect(page.locator(".reader .cited")).to_be_in_viewport()
        assert_fits()
        explorer.button("Close").tap()
        for name in ("Compare", "Scope"):
            explorer.button(name).tap()
            assert_fits()
        for address in ("/stories/Sample/timeline", "/", "/?story=Sample"):
            page.goto(address)
            expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 27)")
            assert_fits()
