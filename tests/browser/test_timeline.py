import re

from playwright.sync_api import expect

from tests.browser.explorer import WEEK

STATUSES = {"reported": "Reported", "recalled": "Recalled later", "planned": "Planned"}


def is_news(point):
    return point["status"] == "reported" and point["date"] >= "2024-03-04"


def test_a_slow_timeline_says_that_it_is_coming(page):
    held = []
    page.route("**/timeline?*", lambda route: held.append(route))
    page.goto("/stories/Sample")
    waiting = page.get_by_text("Finding the turning points…")
    expect(waiting).to_be_visible()
    held[0].continue_()
    expect(page.locator(".breakpoint").first).to_be_visible()
    expect(waiting).to_have_count(0)


def test_a_breakpoint_moves_the_window_cites_its_sentence_and_says_why(explorer, page):
    explorer.open()
    points = explorer.assert_lists({})
    reported = [index for index, point in enumerate(points) if is_news(point)]
    index = reported[len(reported) // 2]
    card, point = page.locator(".breakpoint").nth(index), points[index]
    card.locator(".go").click()
    assert explorer.window()["from"] == point["date"]
    expect(card).to_have_attribute("aria-current", "true")

    card.get_by_role("button", name="Why this day").click()
    expect(card.locator(".why")).to_contain_text(f"Volume{point['evidence']['articles'] or 'No'} article")
    card.get_by_title("Read this sentence").click()
    expect(page.locator(".reader .cited")).to_have_text(point["summary"][0]["text"])

    page.locator(".mark[data-status=reported]").first.click()
    assert explorer.window()["from"] == points[reported[0]]["date"]
    explorer.button("Fewer breakpoints").click()
    explorer.assert_lists({"length": len(points) - 3})
    explorer.button("More breakpoints").click()
    explorer.assert_lists({"length": len(points)})


def test_zooming_is_asked_for_and_holds_while_the_window_moves(explorer, page):
    explorer.open(WEEK)
    explorer.button("Zoom into the window").click()
    points = explorer.assert_lists(WEEK)
    expect(page.locator(".mark")).to_have_count(len(points))
    explorer.pull(".grip-both", 20 * explorer.day_width())
    explorer.settle()
    explorer.assert_lists(WEEK)
    explorer.button("Zoom out to the whole story").click()
    explorer.assert_lists({})


def test_a_tracked_term_or_the_cart_gives_its_own_timeline(explorer, page):
    explorer.open({"track": "Calloran"})
    explorer.assert_lists({"term": "Calloran"})
    explorer.button("Stop tracking").click()
    explorer.find("shelter")
    explorer.assert_lists({})
    page.get_by_label("Only shelter").check()
    explorer.assert_lists({"term": "shelter"})
    explorer.find("zeppelin")
    expect(page.locator(".timeline")).to_contain_text(explorer.api("/timeline", {"term": "zeppelin"})["note"])


def test_one_article_gives_statuses_and_a_note(explorer, page):
    text = (
        "The harbour board closed the north pier on Monday after a storm tore away its deck. "
        "The harbour board will open a new concrete pier on 14 September 2021."
    )
    explorer.open_articles("Pier alone", [{"date": "2021-02-01", "text": text}])
    explorer.open({"length": 9}, "Pier alone")
    points = explorer.assert_lists({"length": 9})
    expect(page.locator(".breakpoint .status")).to_have_text([STATUSES[point["status"]] for point in points])
    expect(page.locator(".timeline-note")).to_have_text(explorer.api("/timeline", {"length": 9})["note"])
    page.locator(".breakpoint .go").last.click()
    assert explorer.window() == {"from": "2021-02-01", "to": "2021-02-01"}


def test_an_event_known_by_its_month_is_dated_so_and_opens_that_month(explorer, page):
    answer = explorer.api("/timeline", {"length": 1})
    answer["breakpoints"][0].update(date="2024-04-01", precision="month", status="recalled")
    page.route("**/timeline?*", lambda route: route.fulfill(json=answer))
    explorer.open()
    expect(page.locator(".breakpoint .go")).to_contain_text("April 2024 Recalled later")
    page.locator(".mark").click()
    assert explorer.window() == {"from": "2024-04-01", "to": "2024-04-30"}


def test_the_reading_page_zooms_cites_and_leads_back_to_the_graph(explorer, page):
    explorer.open({"length": 8})
    page.get_by_role("link", name="Read as a page").click()
    expect(page).to_have_url(re.compile(r"/stories/Sample/timeline\?"))
    explorer.assert_lists({"length": 8}, ".item")
    page.get_by_label("Sentences for each").select_option(label="2 sentences each")
    explorer.button("Zoom in on March 2024").click()
    points = explorer.assert_lists({"from": "2024-03-01", "to": "2024-03-31", "sentences": 2}, ".item")
    page.get_by_title("Read this sentence").first.click()
    expect(page.locator(".reader .cited")).to_have_text(points[0]["summary"][0]["text"])
    page.locator(".item[data-status=reported]").last.get_by_role("link", name="See the graph").click()
    assert explorer.window()["from"] == [point["date"] for point in points if is_news(point)][-1]


def test_the_papers_method_shows_its_progress_and_its_steps(explorer, page, sample_articles):
    # A story of its own, as another test may have left the sample's run stored.
    explorer.open_articles("By the paper", sample_articles[:70])
    held = []
    page.route("**/api/jobs/*", lambda route: route.continue_() if held else held.append(route))
    with page.expect_request("**/api/jobs/*"):
        page.get_by_label("The paper’s method").check()
    expect(page.locator(".timeline progress")).to_be_visible()
    held[0].continue_()
    run = explorer.api("/timeline", {"method": "paper"})
    points = explorer.assert_lists({"method": "paper"})
    nulls = sum(interval["null"] for interval in run["intervals"])
    expect(page.locator(".workings .null")).to_have_count(nulls)
    expect(page.locator(".workings .active")).to_have_count(len(run["intervals"]) - nulls)
    themes = [theme for interval in run["intervals"] for theme in interval["themes"]]
    expect(page.get_by_role("img", name="Theme strengths").locator("path")).to_have_count(len(themes))
    expect(page.locator(".workings .peak")).to_have_count(len(points))
    explorer.button("Why this day").first.click()
    expect(page.locator(".why")).to_contain_text(points[0]["signature"][0])

    page.get_by_label("Null states").select_option(label="0 null states")
    explorer.assert_lists({"method": "paper", "null_states": 0})
