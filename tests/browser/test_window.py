import json

from playwright.sync_api import expect

from tests.browser.explorer import WEEK, shifted

PROSE = "The harbour ferry stopped. Dock workers left the harbour ferry."


def test_opens_on_the_most_eventful_period(explorer):
    explorer.open()
    opening = explorer.api()["opening"]
    assert explorer.window() == opening
    explorer.assert_draws(opening)


def test_graph_follows_a_drag_which_makes_one_history_entry(explorer, page):
    explorer.open(WEEK)
    later = {end: shifted(day, 20) for end, day in WEEK.items()}
    explorer.pull(".grip-both", 20 * explorer.day_width(), release=False)
    assert explorer.window() == later
    explorer.assert_draws(later)
    page.mouse.up()
    assert explorer.query()["from"] == [later["from"]]
    page.go_back()
    assert explorer.window() == WEEK


def test_pulling_an_end_resizes_and_stops_at_the_other(explorer):
    explorer.open(WEEK)
    explorer.pull(".grip-to", 5 * explorer.day_width())
    assert explorer.window() == {"from": "2024-03-18", "to": "2024-03-29"}
    explorer.assert_draws(explorer.window())
    explorer.pull(".grip-from", 30 * explorer.day_width())
    assert explorer.window() == {"from": "2024-03-29", "to": "2024-03-29"}


def test_only_the_newest_request_waits_behind_a_slow_one(explorer, page):
    explorer.open({**WEEK, "tab": "articles"})
    held, asked = [], []
    page.on("request", lambda request: "/graph?" in request.url and asked.append(request.url))
    page.route("**/graph?*", lambda route: route.continue_() if held else held.append(route))
    for _ in range(4):
        page.locator(".grip-both").press("ArrowRight")
    held[0].continue_()
    assert explorer.window() == {"from": "2024-03-22", "to": "2024-03-28"}
    assert len(asked) == 2


def test_keys_presets_and_typed_dates(explorer, page):
    explorer.open(WEEK)
    page.get_by_role("slider", name="Window end").press("ArrowLeft")
    assert explorer.window() == {"from": "2024-03-18", "to": "2024-03-23"}
    explorer.button("Month").click()
    assert explorer.window() == {"from": "2024-03-18", "to": "2024-04-16"}
    page.get_by_label("First day").fill("2024-04-20")
    expect(page.get_by_role("alert")).to_have_text("The start is after the end.")
    assert explorer.window()["from"] == "2024-03-18"
    page.get_by_label("Last day").fill("2024-04-25")
    assert explorer.window() == {"from": "2024-04-20", "to": "2024-04-25"}
    explorer.button("All").click()
    expect(page.locator(".graph-head")).to_contain_text("Overview: the strongest bursts")
    explorer.open({"as_of": "2024-03-04"})
    expect(page.locator(".graph-head")).to_contain_text("Overview: the main pairs")


def test_one_day_in_eighteen_years_can_be_grabbed(explorer, page):
    articles = [{"date": f"{year}-06-01", "text": f"{PROSE} It was {year}."} for year in range(2001, 2020)]
    explorer.open_articles("Eighteen years", articles)
    explorer.button("Day").click()
    before = explorer.window()["from"]
    explorer.pull(".grip-both", 100 if before < "2010" else -100)
    after = explorer.window()
    assert after["from"] == after["to"] != before
    explorer.button("Go to the nearest articles").click()
    assert explorer.window()["from"].endswith("-06-01")


def test_story_of_one_article(explorer, page):
    explorer.open_articles("One day", [{"date": "2020-02-29", "text": PROSE}])
    expect(page.locator(".graph-head h2")).to_contain_text("29 Feb 2020")
    expect(explorer.button("Step forward")).to_be_disabled()
    explorer.tab("Articles").click()
    expect(page.locator(".hit")).to_have_count(1)


def test_odd_date_is_flagged_and_kept_off_the_axis(explorer, page):
    days = ["1970-01-01", *(shifted("2020-05-01", offset) for offset in range(60))]
    explorer.open_articles("Odd", [{"date": day, "text": f"{PROSE} Filed {day}."} for day in days])
    expect(page.locator(".slider-key")).to_contain_text("Articles a day")
    page.get_by_text("1 odd date").click()
    explorer.button("1 Jan 1970").click()
    assert explorer.window() == {"from": "1970-01-01", "to": "1970-01-01"}


def test_a_window_that_creeps_finds_its_next_graph_waiting(explorer, page):
    explorer.open({**WEEK, "tab": "articles"})
    page.locator(".grip-both").focus()
    later = {end: shifted(day, 2) for end, day in WEEK.items()}
    with page.expect_response(f"**/graph?from={later['from']}&to={later['to']}"):
        page.keyboard.down("ArrowRight")
    page.route("**/graph?*", lambda route: route.abort())
    page.keyboard.down("ArrowRight")
    assert explorer.window() == later
    explorer.assert_draws(later)


def test_a_drag_asks_ahead_of_a_quick_server_and_asks_again_for_what_failed(explorer, page):
    # With the clock stopped, every answer counts as quick.
    page.add_init_script("performance.now = () => 0")
    explorer.open({**WEEK, "tab": "articles"})
    second, third = ({end: shifted(day, days) for end, day in WEEK.items()} for days in (14, 21))
    address = "**/graph?from={from}&to={to}".format_map
    page.route(address(third), lambda route: route.abort(), times=1)
    page.locator(".grip-both").focus()
    page.keyboard.down("Shift")
    with page.expect_event("requestfailed"):
        page.keyboard.down("ArrowRight")

    page.route(address(second), lambda route: route.abort())
    for reached in (second, third):
        page.keyboard.down("ArrowRight")
        assert explorer.window() == reached
        explorer.assert_draws(reached)


def test_a_step_restyles_little_besides_the_graph(explorer, page, browser):
    """One `:has()` on an ancestor of the graph would restyle the whole page at each move of a drag."""
    explorer.open(WEEK)
    page.locator(".grip-both").focus()
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    page.keyboard.down("ArrowRight")
    page.wait_for_selector('.canvas [data-from="2024-03-19"]')
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [
        event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"
    ]
    assert 0 < max(restyled) < page.locator("#page *").count()
