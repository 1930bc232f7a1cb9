from playwright.sync_api import expect

from tests.browser.explorer import WEEK


def test_edge_to_cart_to_article(explorer, page):
    explorer.open(WEEK)
    edge = explorer.graph(WEEK)["edges"][0]
    terms = [edge["source"], edge["target"]]
    explorer.point_at_edge(0)
    tip = page.get_by_role("tooltip")
    expect(tip).to_contain_text(f"{edge['count']} mentions in {edge['articles']} articles")

    explorer.click_edge(0)
    assert explorer.cart() == terms
    lit = page.locator(".edge:not(.dimmed)")
    expect(lit).to_have_count(sum(bool(set(pair) & set(terms)) for pair in explorer.edges()))
    hits = explorer.api("/search", {**WEEK, "term": terms})["articles"]
    expect(page.locator(".hit h3")).to_have_text([hit["title"] for hit in hits])

    sentence = next(each for each in hits[0]["sentences"] if each["text"] != hits[0]["title"])
    page.locator(".hit .quotation").first.click()
    cited = page.locator(".reader .cited")
    expect(cited).to_have_text(sentence["text"])
    expect(cited).to_be_in_viewport()
    expect(cited.locator("mark")).to_have_text([part["text"] for part in sentence["parts"] if part["match"]])
    explorer.button("Export").click()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog", name="Export")).to_be_hidden()
    expect(cited).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".reader")).to_have_count(0)

    explorer.button(f"Remove {terms[0]}").click()
    assert explorer.cart() == terms[1:]
    expect(page.locator(".edge.dimmed")).to_have_count(0)


def test_cart_holds_five_distinct_terms(explorer, page):
    explorer.open({**WEEK, "term": ["one", "two", "three", "four"]})
    explorer.find("FOUR")
    page.locator(".edge").first.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("The cart holds 5 terms at most")
    explorer.find("five")
    assert explorer.cart() == ["one", "two", "three", "four", "five"]
    explorer.find("dam")
    page.go_back()
    expect(page.get_by_role("alert")).to_have_count(0)
    page.go_forward()
    explorer.button("start a new cart").click()
    assert explorer.cart() == ["dam"]


def test_empty_search_widens_and_pages(explorer, page):
    explorer.open({"from": "2024-05-20", "to": "2024-05-20", "term": "helicopters"})
    explorer.button("Search the whole story").click()
    expect(page.locator(".hit mark").first).to_contain_text("helicopter")
    explorer.open({**WEEK, "term": "dam"})
    found, in_all = (explorer.api("/search", {**days, "term": "dam"})["total"] for days in (WEEK, {}))
    expect(page.locator(".results-head")).to_contain_text(f"{found} articles in this window with “dam”")
    explorer.button("Search the whole story").click()
    expect(page.locator(".results-head")).to_contain_text(f"{in_all} articles with “dam”")
    explorer.button("Clear").click()
    explorer.tab("Articles").click()
    explorer.settle()
    explorer.button("Next").click()
    second_page = explorer.api("/search", {"limit": 20, "offset": 20})["articles"]
    expect(page.locator(".hit h3")).to_have_text([hit["title"] for hit in second_page])


def test_reader_scrolls_to_a_late_sentence(explorer, page):
    filler = "\n".join(f"Councillors debated item {number} at length." for number in range(80))
    explorer.open_articles("Long", [{"date": "2021-01-05", "text": f"{filler}\nA walrus arrived.\n{filler}"}])
    explorer.find("walrus")
    page.locator(".hit .quotation").click()
    expect(page.locator(".reader .cited")).to_have_text("A walrus arrived.")
    expect(page.locator(".reader .cited")).to_be_in_viewport()
