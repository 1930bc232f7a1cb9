from playwright.sync_api import expect

from tests.browser.explorer import WEEK, shifted


def test_a_step_marks_the_edges_that_it_brings(explorer, page):
    explorer.open(WEEK)
    before = set(map(frozenset, explorer.edges()))
    expect(page.locator(".edge.new")).to_have_count(0)
    explorer.button("Step forward").click()
    new = set(map(frozenset, explorer.edges())) - before
    assert new
    assert set(map(frozenset, explorer.edges(".edge.new"))) == new
    expect(page.locator(".graph-head")).to_contain_text(f"{len(new)} new")


def test_a_label_in_hand_does_not_bring_back_the_graph_that_it_was_taken_from(explorer, page):
    explorer.open(WEEK)
    explorer.pull(".term >> nth=0", 20, release=False)
    explorer.button("Step forward").press("Enter")
    stepped = explorer.window()
    page.mouse.move(300, 300)
    page.mouse.up()
    assert explorer.window() == stepped != WEEK


def test_playback_runs_to_the_end_as_one_history_entry_and_can_be_paused(explorer, page):
    start = {"from": "2024-05-08", "to": "2024-05-14"}
    explorer.open(start)
    explorer.button("Play").click()
    expect(page.locator(".canvas svg")).to_have_attribute("data-to", explorer.api()["to"], timeout=60_000)
    expect(explorer.button("Play")).to_be_visible()
    page.go_back()
    assert explorer.window() == start

    explorer.button("Play").click()
    explorer.button("Pause").click()
    assert explorer.query()["from"] == [explorer.window()["from"]] != [start["from"]]


def test_playback_has_its_next_graph_and_captions_before_it_moves(explorer, page):
    explorer.open(WEEK)
    later = {end: shifted(day, 2) for end, day in WEEK.items()}
    address = f"**/graph?from={later['from']}&to={later['to']}"
    with page.expect_response(address), page.expect_response(f"{address}&captions=true"):
        explorer.button("Play").click()
    asked = []
    page.on("request", lambda request: f"from={later['from']}" in request.url and asked.append(request.url))
    page.wait_for_selector(f'.canvas [data-from="{later["from"]}"]')
    page.wait_for_selector(".numerals g")
    assert [url for url in asked if "/graph?" in url] == []


def test_eventfulness_is_drawn_explained_and_leads_to_its_period(explorer, page):
    explorer.open()
    periods = explorer.api("/eventfulness")["periods"]
    busiest = max(periods, key=lambda period: period["score"])
    band = page.locator(".eventfulness button")
    expect(band).to_have_count(len(periods))
    band.nth(periods.index(busiest)).click()
    assert explorer.window() == {"from": busiest["from"], "to": busiest["to"]}
    explorer.button("Eventfulness").click()
    expect(page.get_by_text("more bursting edges")).to_be_visible()
