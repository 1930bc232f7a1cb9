from playwright.sync_api import expect

from tests.browser.explorer import WEEK

READING_MS = 90_000


def texts(facts):
    return [fact["text"] for fact in facts]


def test_an_edge_shows_its_best_sentence_until_its_fact_has_been_read(explorer, page):
    summary = explorer.api("/facts", {**WEEK, "summary": True})["facts"]
    edge = summary[0]["edges"][0]
    page.route("**/edge/fact?*", lambda route: route.fulfill(json={"pending": 1, "fact": None}))
    explorer.open({**WEEK, **edge})
    statement = page.locator(".selected-edge .prose")
    expect(statement).to_have_text(explorer.api("/edge", {**WEEK, **edge})["best"]["text"])
    page.unroute("**/edge/fact?*")
    fact = explorer.api("/edge/fact", {**WEEK, **edge})["fact"]
    expect(statement).to_have_text(fact["text"])
    explorer.point_at_edge(explorer.edges().index([edge["source"], edge["target"]]))
    expect(page.get_by_role("tooltip").locator(".prose")).to_have_text(fact["text"])


def test_facts_of_the_window_of_a_search_and_of_the_story(explorer, page):
    explorer.open(WEEK)
    explorer.tab("Facts").click()
    shown = page.locator(".fact .prose")
    summary = explorer.api("/facts", {**WEEK, "summary": True})["facts"]
    expect(shown).to_have_text(texts(summary), timeout=READING_MS)
    shown.first.click()
    article = explorer.api(f"/articles/{summary[0]['article']}")
    sentences = [article["headline"], *(each for part in article["paragraphs"] for each in part)]
    expect(page.locator(".reader .cited")).to_have_text(sentences[summary[0]["sentence"]]["text"])
    page.keyboard.press("Escape")

    explorer.button("Whole story").click()
    page.get_by_label("Period").select_option("month")
    months = explorer.api("/facts", {"by": "month"})["periods"]
    expect(shown).to_have_text(texts(fact for month in months for fact in month["facts"]), timeout=READING_MS)
    page.locator(".fact-period h3 button").nth(1).click()
    assert explorer.window() == {"from": "2024-04-01", "to": "2024-04-30"}

    search = page.get_by_label("Search the facts")
    search.fill("dam")
    found = explorer.api("/facts", {"search": "dam", "limit": 100})["facts"]
    assert found
    expect(shown).to_have_text(texts(found))
    search.fill("NOT OR zeppelin")
    expect(page.locator(".facts")).to_contain_text("No fact")
    search.fill("*")
    expect(page.get_by_role("alert")).to_contain_text("at least one word")
