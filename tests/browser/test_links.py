from playwright.sync_api import expect

from tests.browser.explorer import WEEK, Explorer


def on_screen(explorer):
    edges = explorer.edges()
    parts = ".chip, .threshold label, .selected-edge, .hit, .reader h2, .cited, .breakpoint time"
    scheme = explorer.page.get_by_label("Colour scheme").input_value()
    return edges, scheme, explorer.page.locator(parts).all_text_contents()


def test_reload_back_and_a_copied_link_restore_the_view(explorer, page):
    explorer.open(WEEK)
    explorer.click_edge(0)
    explorer.button("Step forward").click()
    page.locator("#theta2").press("ArrowRight")
    page.locator("#theta1").press("ArrowLeft")
    page.get_by_label("Colour scheme").select_option("ink")
    explorer.button("Fewer breakpoints").click()
    before_reading = on_screen(explorer)
    page.locator(".hit .quotation").first.click()
    expect(page.locator(".cited")).to_be_visible()
    reading = on_screen(explorer)

    elsewhere = Explorer(page.context.new_page())
    elsewhere.page.goto(page.url)
    assert on_screen(elsewhere) == reading
    elsewhere.page.close()
    page.reload()
    assert on_screen(explorer) == reading
    page.go_back()
    assert on_screen(explorer) == before_reading


def test_junk_in_a_link_is_ignored(explorer, page):
    junk = {"from": "2024-02-31", "to": "x", "theta1": "-3", "theta2": "NaN", "limit": "1e9", "scheme": "?"}
    explorer.open(
        {
            **junk,
            "length": "0",
            "period": "x_y",
            "method": "?",
            "tab": "?",
            "page": "1.5",
            "term": " ",
            "source": "alone",
        }
    )
    explorer.assert_draws(explorer.api()["opening"])
    assert explorer.cart() == []
    expect(page.get_by_role("alert")).to_have_count(0)


def test_unknown_article_and_story_are_explained(explorer, page):
    explorer.open({"article": "missing"})
    expect(page.locator(".reader").get_by_role("alert")).to_contain_text("missing")
    assert page.goto("/stories/Nowhere").status == 404
    expect(page.locator("main")).to_contain_text("Nowhere")


def test_markup_in_users_text_stays_text(explorer, page):
    # The import strips HTML's own tags. It keeps this one, of which a browser would make an element too.
    markup = "<Planted class=planted>"
    name = f"{markup} & 50% #1?"
    title = f"{markup} Ferry stops"
    article = {
        "date": "2022-07-01",
        "title": title,
        "text": f"The ferry stopped {markup} at the pier.",
        "source": markup,
        "url": "javascript:void(0)",
    }
    explorer.open_articles(name, [article])
    expect(page.locator("h1")).to_have_text(name)
    explorer.tab("Articles").click()
    page.locator(".hit h3 button").click()
    expect(page.locator(".reader h2")).to_have_text(title)
    expect(page.locator(".reader article > p")).to_contain_text(markup)
    expect(page.locator(".reader header")).to_contain_text(markup)
    expect(page.locator(".reader a")).to_have_count(0)
    expect(page.locator(".planted")).to_have_count(0)
    explorer.find(markup)
    assert explorer.cart() == [markup]
    page.goto("/")
    expect(page.locator(".stories")).to_contain_text(name)
    expect(page.locator(".planted")).to_have_count(0)
