import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.usefixtures("still")

IMPORT_MS = 90_000

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "more.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def choose(page, name, text):
    page.goto("/")
    page.get_by_label("Choose files").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    )


def assert_imports(explorer, report):
    explorer.button("Import").click(timeout=IMPORT_MS)
    expect(explorer.page.locator(".report")).to_contain_text(report, timeout=IMPORT_MS)


def test_upload_to_graph(explorer, page):
    lines = (files("storyscope") / "sample" / "articles.jsonl").read_text(encoding="utf-8").splitlines()
    choose(page, "First weeks.jsonl", "\n".join(lines[:30]))
    expect(page.locator(".preview h3")).to_contain_text("30 articles", timeout=IMPORT_MS)
    expect(page.get_by_label("Language").locator("option:checked")).to_have_text("English (detected)")
    assert page.request.get("/api/stories/First weeks").status == 404
    assert_imports(explorer, "Imported 30 of 30 articles")
    expect(page.locator(".outcome")).to_contain_text("read as English")
    page.get_by_role("link", name="Open First weeks").click()
    explorer.story = "First weeks"
    explorer.assert_draws(explorer.api()["opening"])
    expect(page.locator(".masthead")).to_contain_text("30 articles")
    explorer.button("Switch story").click()
    page.get_by_role("link", name=re.compile("^Sample")).click()
    expect(page.locator("h1")).to_have_text("Sample")


def test_skipped_rows_are_reported_and_more_can_be_dropped_and_undone(explorer, page):
    choose(page, "Pier.csv", "date,text\n2023-01-02,The pier closed.\nsoon,The pier may open.\n")
    assert_imports(explorer, "Imported 1 of 2 articles")
    expect(page.locator(".reasons tr")).to_have_text(re.compile(r"Pier\.csv.*\d.*soon"))
    page.get_by_role("link", name="Open Pier").click()
    explorer.settle()
    page.evaluate(DROP, "date,text\n2023-01-02,The pier closed.\n2023-01-09,The pier opened again.\n")
    expect(page.locator(".preview h3")).to_contain_text("1 repeated")
    assert_imports(explorer, "1 repeated")
    expect(page.locator(".masthead")).to_contain_text("2 articles · 2–9 Jan 2023", timeout=IMPORT_MS)
    explorer.button("Undo import").click()
    expect(page.locator(".outcome")).to_contain_text("Undone: 1 article taken out", timeout=IMPORT_MS)
    expect(page.locator(".masthead")).to_contain_text("1 article · 2 Jan 2023")


def test_questions_are_asked_and_the_reading_can_be_corrected(explorer, page):
    rows = "03/04/2023,The tide rose.,High\n04/03/2023,It fell.,Low\n05/05/2023,Calm.,Still\n"
    choose(page, "Tides.csv", f"seen on,text,slug\n{rows}")
    expect(page.get_by_role("alert")).to_contain_text("day of publication", timeout=IMPORT_MS)
    expect(explorer.button("Import")).to_be_disabled()
    explorer.button("seen on").click()
    explorer.button("Month first: March 4").click()
    first_row = page.locator(".understood tbody tr").first.locator("td")
    expect(first_row).to_have_text(["4 Mar 2023", "", "The tide rose.", "", ""])
    page.get_by_label("A date like 03/04 is read as").select_option("dmy")
    page.get_by_label("Headline column").select_option("slug")
    expect(first_row).to_have_text(["3 Apr 2023", "High", "The tide rose.", "", ""])
    assert_imports(explorer, "Imported 3 of 3 articles")
    explorer.story = "Tides"
    [article] = explorer.api("/search", {"term": "rose"})["articles"]
    assert (article["date"], article["title"]) == ("2023-04-03", "High")


def test_a_dropped_folder_keeps_its_notes_in_sight_and_takes_the_chosen_language(explorer, page, tmp_path):
    (folder := tmp_path / "Dunes").mkdir()
    (folder / "headlines.csv").write_text("date,title\n2023-02-01,Dunes move east\n")
    (folder / "broken.json").write_text('{"articles": [')
    (folder / "undated.csv").write_text("seen on,title\n2023-02-02,Dunes move west\n")
    page.goto("/")
    # A script cannot make a folder to drop, so the browser itself is told to.
    browser = page.context.new_cdp_session(page)
    dragged = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": dragged})
    expect(page.locator(".notes")).to_have_text("headlines only", timeout=IMPORT_MS)
    expect(page.locator(".reasons")).to_contain_text("broken.json")
    page.get_by_label("Language").select_option(label="Dutch")
    assert_imports(explorer, re.compile(r"Imported 1 of 3 .*headlines only Dunes/headlines\.csv"))
    expect(page.locator(".reasons")).to_contain_text("undated.csvunanswered: Which column holds the day")
    expect(page.locator(".outcome")).to_contain_text("has 1 article and is read as Dutch")


def test_bad_file_is_explained_and_cannot_be_imported(explorer, page):
    choose(page, "Broken.json", '{"articles": [')
    expect(page.get_by_role("alert")).to_contain_text("Broken.json", timeout=IMPORT_MS)
    expect(explorer.button("Import")).to_be_disabled()


def test_sample_opens_from_the_library(explorer, page):
    page.goto("/")
    explorer.button("Open the sample").click()
    page.wait_for_url("**/stories/Sample", timeout=IMPORT_MS)
