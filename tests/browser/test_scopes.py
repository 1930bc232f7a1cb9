from playwright.sync_api import expect


def test_a_scope_is_typed_mended_shown_and_left(explorer, page):
    explorer.open()
    whole = explorer.window()
    explorer.button("Scope").click()
    field = page.get_by_label("Articles that match")
    field.fill("spillway AND (gate OR")
    expect(page.get_by_role("alert")).to_contain_text("OR needs a word after it")
    field.fill("spillway or inquiry")
    page.get_by_role("button", name="Leave out Norvane Newswire").click()
    scope = {"scope": '(spillway OR inquiry) AND NOT outlet:"Norvane Newswire"'}
    details = explorer.api("", scope)
    explorer.button(f"Show {details['articles']} articles").click()

    bar = page.get_by_role("region", name="Scope")
    expect(bar).to_contain_text(f"{details['articles']} of 100 articles")
    explorer.assert_draws({**scope, **details["opening"]})
    assert explorer.query()["scope"] == [scope["scope"]]

    page.go_back()
    expect(bar).to_have_count(0)
    explorer.assert_draws(whole)
    page.go_forward()
    expect(bar).to_be_visible()
    page.reload()
    explorer.assert_draws({**scope, **details["opening"]})
    explorer.button("Drop the query").click()
    expect(bar).to_have_count(0)
    explorer.assert_draws(details["opening"])


def test_what_was_known_on_a_day_becomes_a_story(explorer, page):
    explorer.open({"from": "2024-03-04", "to": "2024-03-06"})
    explorer.button("Scope").click()
    explorer.button("The window’s last day").click()
    known = explorer.api("", {"as_of": "2024-03-06"})["articles"]
    expect(explorer.button(f"Show {known} articles")).to_be_enabled()
    page.get_by_label("Name", exact=True).fill("First days")
    explorer.button("Make a story of them").click()
    page.wait_for_url("**/stories/First%20days")
    expect(page.get_by_role("banner")).to_contain_text(f"{known} articles")
    assert page.request.delete("/api/stories/First%20days").ok


def test_the_latest_wish_wins_while_a_scope_is_on_its_way(explorer, page):
    explorer.open({"scope": "spillway", "as_of": "2024-04-01"})
    bar, held = page.get_by_role("region", name="Scope"), []
    page.route("**/api/stories/Sample?as_of=*", lambda route: held.append(route))

    def answer_late():
        with page.expect_request_finished(lambda sent: "Sample?as_of=" in sent.url):
            held.pop().continue_()
        explorer.settle()

    explorer.tab("Articles").click()
    explorer.button("Drop the query").click()
    page.go_back()
    answer_late()
    expect(bar).to_contain_text("spillway")

    explorer.button("Drop the query").click()
    explorer.button("Show later articles too").click()
    expect(bar).to_have_count(0)
    answer_late()
    expect(bar).to_have_count(0)
