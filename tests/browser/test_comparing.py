from playwright.sync_api import expect

from tests.browser.explorer import WEEK, shifted


def asked_of_the_api(explorer, *without):
    return {key: value for key, value in explorer.query().items() if key not in ("tab", "side", *without)}


def assert_compares(explorer):
    """Returns the comparison that the address asks for, once it is the one that is drawn."""
    explorer.settle()
    found = explorer.api("/compare", asked_of_the_api(explorer, "source", "target"))
    assert found["edges"]
    assert explorer.edges() == [[edge["source"], edge["target"]] for edge in found["edges"]]
    return found


def test_two_periods_and_then_outlets_are_compared_and_traced_to_sentences(explorer, page):
    explorer.open(WEEK)
    explorer.button("Compare").click()
    start = assert_compares(explorer)["b"]["from"]
    assert start > WEEK["to"]
    explorer.pull(".second .grip-both", 14 * explorer.day_width())
    page.get_by_role("slider", name="Second period", exact=True).press("ArrowRight")
    found = assert_compares(explorer)
    assert (found["a"]["from"], found["b"]["from"]) == (WEEK["from"], shifted(start, 15))
    assert explorer.overlapping_labels() == []

    places = explorer.labels()
    explorer.button("Second").click()
    later = [[edge["source"], edge["target"]] for edge in found["edges"] if edge["verdict"].endswith("_b")]
    assert explorer.edges(".edge:not(.dimmed)") == later
    assert explorer.labels() == places

    page.locator(".edge:not(.dimmed)").first.press("Enter")
    evidence = explorer.api("/compare/pair", {**asked_of_the_api(explorer), "limit": 3})
    page.reload()
    quotes = page.locator(".compared-pair section").last.locator(".prose")
    expect(quotes).to_have_text([quote["text"] for quote in evidence["b"]["sentences"]])

    explorer.tab("Articles").click()
    explorer.button("Swap the periods").click()
    assert assert_compares(explorer)["a"]["from"] == found["b"]["from"]

    explorer.button("Outlets").click()
    page.get_by_role("button", name="Second outlets").click()
    page.get_by_role("checkbox", name="Dunhallow Ledger").check()
    page.keyboard.press("Escape")
    assert assert_compares(explorer)["b"]["outlets"] == ["Dunhallow Ledger"]
    expect(page.locator(".graph-head h2")).to_have_text("Marlbeck Courier against Dunhallow Ledger")
    explorer.tab("Articles").click()
    expect(page.get_by_role("tabpanel")).to_contain_text("this tab holds all outlets")
    explorer.button("Export").click()
    with page.expect_download() as saved:
        page.get_by_text("Table of pairs").click()
    assert saved.value.suggested_filename == "Sample-comparison.csv"
    assert "Only in Dunhallow Ledger" in saved.value.path().read_text(encoding="utf-8")
    page.keyboard.press("Escape")
    explorer.button("Compare").click()
    explorer.assert_draws(explorer.window())


def test_a_group_on_the_map_narrows_the_list_and_a_dot_opens_its_article(explorer, page):
    search = {"from": "2024-03-04", "to": "2024-05-20", "term": "dam"}
    explorer.open(search)
    explorer.button("Map").click()
    first, second, *_ = explorer.api("/map", search)["groups"]
    page.get_by_role("list", name="Groups").get_by_role("button").nth(1).click()
    expect(page.locator(".results-head")).to_contain_text(f"{second['articles']} articles of this group")
    expect(page.locator(".hit")).to_have_count(min(20, second["articles"]))
    page.locator(".dot").nth(1).click()
    assert explorer.query()["article"] == [first["dots"][1]["id"]]
    page.go_back()
    page.mouse.move(0, 0)
    page.reload()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "Enter"):
        page.locator(".dots:has(.dot)").press(key)
    assert explorer.query()["article"] == [second["dots"][1]["id"]]


def test_a_gap_shows_on_the_slider_the_timelines_and_the_curve(explorer, page, sample_articles):
    kept = [one for one in sample_articles if not "2024-03-16" <= one["date"] <= "2024-04-30"]
    explorer.open_articles("Holed", kept)
    [gap] = explorer.api()["gaps"]
    band = page.locator(".gap-band")
    expect(band).to_have_text("No articles collected")
    assert abs(band.bounding_box()["width"] - gap["days"] * explorer.day_width()) < 1
    expect(page.locator(".timeline .gap")).to_contain_text(f"{gap['days']} days")

    explorer.open({"track": "dam"}, "Holed")
    explorer.button("Share").click()
    expect(page.locator(".key-curve")).to_contain_text("up to 100%")
    steps = page.locator(".curve > path").get_attribute("d")
    assert steps.count("M") + steps.count("L") == sum(day["counted"] > 0 for day in explorer.api()["days"])
    page.goto("/stories/Holed/timeline")
    expect(page.locator(".chronicle .gap")).to_contain_text("No articles collected")
