import re
from importlib.resources import files

from playwright.sync_api import expect

IMPORT_MS = 90_000

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "more.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def upload(explorer, name, text):
    explorer.page.goto("/")
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    explorer.page.locator("[type=file]").set_input_files(file)
    explorer.button("Import").click()


def test_upload_to_graph(explorer, page):
    lines = (files("storyscope") / "sample" / "articles.jsonl").read_text(encoding="utf-8").splitlines()
    upload(explorer, "First weeks.jsonl", "\n".join(lines[:30]))
    page.wait_for_url("**/stories/First%20weeks", timeout=IMPORT_MS)
    explorer.story = "First weeks"
    explorer.assert_draws(explorer.api()["opening"])
    expect(page.locator(".masthead")).to_contain_text("30 articles")
    explorer.button("First weeks").click()
    page.get_by_role("link", name=re.compile("^Sample")).click()
    expect(page.locator("h1")).to_have_text("Sample")


def test_skipped_rows_are_reported_and_more_can_be_dropped(explorer, page):
    upload(explorer, "Pier.csv", "date,text\n2023-01-02,The pier closed.\nsoon,The pier may open.\n")
    expect(page.locator(".report")).to_contain_text("Imported 1 of 2 articles", timeout=IMPORT_MS)
    expect(page.locator(".skipped tr")).to_have_text(re.compile(r"Pier\.csv.*\d.*soon"))
    page.get_by_role("link", name="Open Pier").click()
    explorer.settle()
    page.evaluate(DROP, "date,text\n2023-01-09,The pier opened again.\n")
    explorer.button("Import").click()
    expect(page.locator(".masthead")).to_contain_text("2 articles · 2–9 Jan 2023", timeout=IMPORT_MS)


def test_ambiguous_dates_are_asked_about(explorer, page):
    upload(
        explorer, "Tides.csv", "date,text\n03/04/2023,The tide rose.\n04/03/2023,It fell.\n05/05/2023,Calm.\n"
    )
    explorer.button("Day first: 3 April").click(timeout=IMPORT_MS)
    page.wait_for_url("**/stories/Tides", timeout=IMPORT_MS)
    explorer.story = "Tides"
    assert explorer.api("/search", {"term": "rose"})["articles"][0]["date"] == "2023-04-03"


def test_bad_file_is_explained_and_stores_nothing(explorer, page):
    upload(explorer, "Undated.csv", "title,text\nA title,Some text.\n")
    expect(page.get_by_role("alert")).to_contain_text("date", timeout=IMPORT_MS)
    assert page.request.get("/api/stories/Undated").status == 404


def test_sample_opens_from_the_library(explorer, page):
    page.goto("/")
    explorer.button("Open the sample").click()
    page.wait_for_url("**/stories/Sample", timeout=IMPORT_MS)
