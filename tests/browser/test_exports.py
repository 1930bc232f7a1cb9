"""Exports as the page saves them, and in the programs that open them."""

import base64
import csv
import json
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.explorer import WEEK
from tests.export.hostile import CORRECTION, NAME, NOTE, TITLE
from tests.export.support import exported

TIMELINEJS = Path(__file__).parents[2] / "frontend/node_modules/@knight-lab/timelinejs/dist"

_LABELS = """selector => [...document.querySelectorAll(selector)].map(text => {
  const { x, y, width, height } = text.getBoundingClientRect();
  return { text: text.textContent, x, y, width, height };
})"""
_FONTS = (
    "document.fonts.ready.then(all => [...all].filter(one => one.status == 'loaded').map(one => one.family))"
)
_COLOURS = """async address => {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const pixels = new Set(new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer));
  return [image.width, [...pixels].map(one => `rgb(${one & 255},${one >> 8 & 255},${one >> 16 & 255})`)];
}"""


@pytest.fixture
def offline(browser, faults):
    """A page that has neither the server nor a network, and must ask for neither."""
    context = browser.new_context(offline=True, viewport={"width": 1000, "height": 800})
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("dialog", lambda dialog: faults.append(dialog.message) or dialog.dismiss())
    context.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or faults.append(sent.url))
    yield context.new_page()
    context.close()


def saved(page, choice, folder):
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name=choice).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def overlap(a, b):
    return all(
        a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in (("x", "width"), ("y", "height"))
    )


def test_the_menu_exports_the_graph_that_is_on_screen(explorer, page, offline, tmp_path):
    view = {**WEEK, "theta1": 3, "scope": "dam"}
    explorer.open(view)
    with saved(page, "Table of edges", tmp_path).open(encoding="utf-8-sig") as file:
        pairs = [(row["source"], row["target"]) for row in csv.DictReader(file)]
    assert pairs == [(edge["source"], edge["target"]) for edge in explorer.graph(view)["edges"]] != []

    svg = saved(page, "SVG", tmp_path)
    assert svg.name == "Sample-2024-03-18-to-2024-03-24.svg"
    offline.goto(svg.as_uri())
    assert {"Inter Variable", "Source Serif 4 Variable"} <= {
        name.strip('"') for name in offline.evaluate(_FONTS)
    }
    shown, copied = page.evaluate(_LABELS, ".node text"), offline.evaluate(_LABELS, "svg svg text")
    assert [label["text"] for label in copied] == [label["text"] for label in shown]
    for copy, label in zip(copied, shown, strict=True):
        assert copy["width"] == pytest.approx(label["width"], abs=1)
        assert copy["x"] - copied[0]["x"] == pytest.approx(label["x"] - shown[0]["x"], abs=1)
    root = ElementTree.parse(svg).getroot()
    words = " ".join(text.text for text in root.findall(".//{*}text"))
    for said in ("18–24 Mar 2024", "Scope: dam", "At least 3 mentions together", "usual Person"):
        assert said in words
    assert "theta1=3" in json.loads(root.find("{*}metadata").text)["view"]

    png = base64.b64encode(saved(page, "PNG", tmp_path).read_bytes()).decode()
    width, colours = page.evaluate(_COLOURS, f"data:image/png;base64,{png}")
    strokes = {path.get("stroke") for path in root.findall(".//{*}path")}
    assert width == 2 * int(root.get("width"))
    assert len(strokes) > 2
    assert strokes <= set(colours)


def test_the_table_of_articles_keeps_to_the_tracked_term_as_the_list_does(explorer, page, tmp_path):
    term = explorer.graph(WEEK)["nodes"][0]["label"]
    explorer.open({**WEEK, "track": term})
    with saved(page, f"Articles with {term}", tmp_path).open(encoding="utf-8-sig") as file:
        titles = {row["title"] for row in csv.DictReader(file)}
    hits = explorer.api("/search", {**WEEK, "term": term, "limit": 100})["articles"]
    assert titles == {one["title"] for hit in hits for one in (hit, *hit["copies"])} != set()


def test_the_wait_for_a_table_of_facts_shows_its_progress_and_can_be_cancelled(explorer, page, tmp_path):
    explorer.open(WEEK)
    # The sample is read too quickly to be caught halfway.
    page.route("**/facts?*limit=1&*", lambda route: route.fulfill(json={"pending": 0.75}))
    page.get_by_role("button", name="Export", exact=True).click()
    page.get_by_role("button", name="Facts CSV").click()
    expect(page.get_by_role("progressbar", name="Reading for facts")).to_have_attribute("value", "0.25")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("alert")).to_contain_text("Cancelled")
    expect(page.get_by_role("button", name="Facts CSV")).to_be_focused()
    page.keyboard.press("Escape")

    page.unroute_all()
    with saved(page, "Facts CSV", tmp_path).open(encoding="utf-8-sig") as file:
        texts = [row["text"] for row in csv.DictReader(file)]
    facts = page.request.get("/api/stories/Sample/facts", params=WEEK).json()["facts"]
    assert texts == [fact["text"] for fact in facts] != []


def test_the_timeline_page_saves_a_briefing_that_opens_offline(page, offline, tmp_path):
    page.goto("/stories/Sample/timeline?period=1990-01-01_1990-01-02")
    page.get_by_role("button", name="Export", exact=True).press("Enter")
    page.get_by_role("button", name="Slides for TimelineJS").press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("needs at least one breakpoint")

    page.goto("/stories/Sample/timeline?length=9")
    expect(page.locator(".told > p")).to_have_count(9)
    offline.goto(saved(page, "HTML", tmp_path).as_uri())
    assert (
        offline.locator(".timeline blockquote p").all_inner_texts()
        == page.locator(".told > p").all_inner_texts()
    )
    assert "Source Serif 4 Variable" in {name.strip('"') for name in offline.evaluate(_FONTS)}
    expect(offline.locator(".stage .graph svg")).to_have_count(3)
    labels = offline.evaluate(_LABELS, ".graph text")
    assert len(labels) > 50
    assert [(a["text"], b["text"]) for a, b in combinations(labels, 2) if overlap(a, b)] == []
    offline.set_viewport_size({"width": 360, "height": 700})
    assert offline.evaluate("document.documentElement.scrollWidth") == 360


def test_timelinejs_shows_every_slide_with_its_text_as_text(hostile, offline, tmp_path):
    slides = exported(hostile, "timelinejs").decode()
    # Given no font, and English being built in, it fetches nothing.
    (tmp_path / "slides.html").write_text(
        f'<meta charset="utf-8"><link rel="stylesheet" href="{(TIMELINEJS / "css/timeline.css").as_uri()}">'
        f'<script src="{(TIMELINEJS / "js/timeline.js").as_uri()}"></script>'
        '<div id="slides" style="height: 700px"></div>'
        f'<script>timeline = new TL.Timeline("slides", {slides}, {{font: null}})</script>',
        encoding="utf-8",
    )
    offline.goto((tmp_path / "slides.html").as_uri())
    expect(offline.locator(".tl-headline-title")).to_have_text(NAME)
    expect(offline.locator(".tl-timemarker")).to_have_count(3)
    offline.locator(".tl-slidenav-next").click()
    first = offline.locator("#breakpoint-2024-01-01")
    expect(first.locator(".tl-headline-date")).to_have_text("January 1, 2024")
    for said in ("A storm destroyed the harbour wall", TITLE, NOTE, CORRECTION):
        expect(first.locator(".tl-text-content")).to_contain_text(said)
    expect(offline.locator("#slides :is(script, [src=x], [onfocus])")).to_have_count(0)
    links = offline.locator(".tl-text a").evaluate_all("links => links.map(link => link.origin)")
    assert links == ["https://news.test"]
    assert offline.evaluate("timeline.config.getErrors()") == []
