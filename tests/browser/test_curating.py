from playwright.sync_api import expect

AWKWARD = '<script>alert(1)</script> =cmd() "; --'


def test_curating_saving_a_view_and_moving_the_story(explorer, page, sample_articles, still):
    explorer.open_articles("Curated", sample_articles[:16])
    shown = {point["date"] for point in explorer.assert_lists({})}
    cards, toast = page.locator(".breakpoint"), page.locator(".toast")
    count = cards.count()

    cards.first.locator(".curate").press("Enter")
    expect(explorer.button("Pin")).to_be_focused()
    explorer.button("Note").click()
    page.keyboard.insert_text(AWKWARD)
    explorer.button("Save note").press("Enter")
    expect(cards.first.locator(".own-note")).to_have_text(f"Your note{AWKWARD}")
    expect(cards.first.locator(".curate")).to_be_focused()

    cards.nth(1).locator(".curate").click()
    explorer.button("Remove").click()
    expect(cards).to_have_count(count - 1)
    toast.get_by_role("button", name="Undo").click()
    expect(cards).to_have_count(count)
    cards.nth(1).locator(".curate").click()
    explorer.button("Remove").click()
    expect(cards).to_have_count(count - 1)

    more = explorer.api("/timeline", {"dates": 50})["breakpoints"]
    extra = next(point["date"] for point in more if point["date"] not in shown)
    explorer.button("Add or restore").click()
    expect(page.get_by_label("Removed breakpoints")).to_contain_text("Restore")
    explorer.button("Restore").click()
    expect(cards).to_have_count(count)
    page.get_by_label("Add a breakpoint").get_by_label("Day").fill(extra)
    [best, *_] = explorer.api("/timeline/candidates", {"date": extra})
    page.locator(".candidates .prose", has_text=best["text"]).click()
    expect(cards.filter(has_text=best["text"]).locator(".curate")).to_be_focused()

    explorer.button("Add or restore").click()
    page.get_by_label("Add a breakpoint").get_by_label("Day").fill("2024-01-02")
    expect(page.locator(".candidates")).to_have_text("No sentence tells of 2 Jan 2024.")
    page.get_by_label("Search all sentences").fill("helicopters")
    page.keyboard.press("Enter")
    page.locator(".candidates button").first.click()
    expect(cards.filter(has_text="2 Jan 2024")).to_contain_text("elicopter")
    toast.get_by_role("button", name="Undo").click()

    page.get_by_role("link", name="Read as a page").click()
    collapse = page.locator(".item", has=page.locator("time[datetime='2024-03-04']"))
    collapse.locator(".curate").click()
    explorer.button("Swap").click()
    other = page.locator(".candidates .prose").last.inner_text()
    page.locator(".candidates button").last.click()
    expect(collapse.locator(".told > p")).to_have_text(other)

    explorer.open({"from": "2024-03-05", "to": "2024-03-06", "term": "flood"}, "Curated")
    explorer.button("Views").click()
    page.get_by_label("Name", exact=True).fill("Draft")
    page.get_by_label("Your note (optional)").fill(AWKWARD)
    explorer.button("Save this view").click()
    explorer.button("Edit Draft").click()
    page.locator(".saved-views").get_by_label("Name").fill(AWKWARD)
    explorer.button("Save changes").click()
    expect(page.locator(".saved-views a")).to_have_text(AWKWARD)

    packed = page.request.get("/api/stories/Curated/export?as=archive").body()
    page.goto("/")
    file = {"name": "Curated.storyscope", "mimeType": "application/gzip", "buffer": packed}
    page.get_by_label("Choose files").set_input_files(file)
    expect(page.locator(".preview")).to_contain_text("there is a story named 'Curated' already")
    page.get_by_label("Story name").fill("Moved")
    expect(page.locator(".preview")).to_contain_text("5 timeline edits, 1 saved view")
    explorer.button("Import").click()
    page.get_by_role("link", name="Open Moved").click(timeout=90_000)
    expect(cards.locator(".own-note p")).to_have_text(AWKWARD)
    expect(cards.filter(has_text=other)).to_contain_text("Pinned")

    explorer.button("Views").click()
    page.get_by_role("link", name=AWKWARD).click()
    page.wait_for_url("**/Moved?from=2024-03-05&to=2024-03-06&term=flood")
    explorer.button("Views").click()
    explorer.button("Delete").click()
    explorer.button("Delete the view").click()
    expect(page.locator(".saved-views li")).to_have_count(0)
    assert len(explorer.api("/views")) == 1


def test_a_draft_does_not_follow_into_another_timeline(explorer, page):
    explorer.open({"scope": "dam"})
    page.locator(".breakpoint .curate").first.press("Enter")
    expect(explorer.button("Pin")).to_be_visible()
    explorer.button("Drop the query").click()
    expect(page.get_by_role("region", name="Scope")).to_have_count(0)
    explorer.assert_lists({})
    expect(explorer.button("Pin")).to_have_count(0)
