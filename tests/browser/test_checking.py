import csv

from playwright.sync_api import expect

from tests.checking.harbour import ARTICLES, NOTICE


def test_tracing_a_figure_and_checking_an_entry(explorer, page):
    explorer.open_articles("Harbour checks", ARTICLES)
    explorer.tab("Mentions").click()
    words, pane = page.get_by_label("Words in the sentence"), page.get_by_role("region", name="Mentions")

    def find(query):
        words.fill(query)
        words.press("Enter")

    find("leak AND (")
    expect(pane.get_by_role("alert")).to_contain_text("needs a word after it")
    find("barrels")
    page.get_by_label("Only with figures").check()
    figures = ["200 barrels", "900 barrels", "300 barrels", "3,000–4,500 barrels"]
    expect(pane.get_by_role("rowheader")).to_have_text(figures)
    expect(pane.locator(".mention").first).to_contain_text("First mention")
    expect(pane.locator(".mention").first).to_contain_text("articles.jsonl › rammed")
    pane.get_by_role("button", name="900 barrels", exact=True).click()
    page.reload()
    expect(pane.locator(".mention-day h3")).to_have_text(["8 Mar 2024", "9 Mar 2024"])
    with page.expect_download() as download:
        pane.get_by_role("link", name="Download CSV").click()
    rows = csv.DictReader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert [row["figures"] for row in rows] == ["900 barrels"] * 2

    page.get_by_label("Only with figures").uncheck()
    find("cofferdam OR Tarn")
    cautions = ["Updated after its date. It tells of 21 Mar 2024.", f"Corrected. {NOTICE}"]
    expect(pane.locator(".caution")).to_have_text(cautions)
    pane.get_by_role("button", name="Lender Tarn Bank").click()
    expect(page.locator(".reader-cautions")).to_have_text(cautions[1])

    point = max(explorer.api("/timeline")["breakpoints"], key=lambda one: one["support"]["articles"])
    page.locator(f'.breakpoint:has(time[datetime="{point["date"]}"]) .support').click()
    assert point["support"]["articles"] > 1
    expect(page.locator(".supporter")).to_have_count(point["support"]["articles"])
    page.request.delete("/api/stories/Harbour checks")
