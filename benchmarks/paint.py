"""Time from a pointer event to its window's edges painted, over real drags of the slider in Chromium."""

import json
import shutil
import time
from statistics import median
from typing import Any
from urllib.parse import quote

from playwright.sync_api import FloatRect, Page, sync_playwright

from benchmarks.server import STORY, served_corpus
from benchmarks.timing import corpus_argument, percentiles

STEPS = 120
STEP_SECONDS = 0.1
STEP_PIXELS = 4

# An event is done in the first frame that shows its window or a later one. A message posted from
# an animation frame arrives once the page's thread has painted that frame.
STOPWATCH = """() => {
  const slider = document.querySelector(".grip-both"), graph = document.querySelector(".canvas svg");
  const watch = (element, attribute, act) =>
    new MutationObserver(act).observe(element, { attributeFilter: [attribute] });
  const waiting = [];
  let moved;
  window.stopwatch = { waiting, milliseconds: [], edges: [] };
  for (const type of ["pointerrawupdate", "pointermove"]) {
    addEventListener(type, (event) => { moved = event.timeStamp; }, true);
  }
  watch(slider, "aria-valuenow", () => waiting.push({ moved, day: Number(slider.ariaValueNow) }));
  watch(graph, "data-from", () => {
    const day = Date.parse(graph.dataset.from) / 86400000;
    const done = waiting.splice(0, waiting.findIndex((event) => event.day === day) + 1);
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      stopwatch.milliseconds.push(...done.map((event) => performance.now() - event.moved));
      stopwatch.edges.push(graph.querySelectorAll(".edge").length);
    };
    requestAnimationFrame(() => port2.postMessage(null));
  });
}"""


def box_of(page: Page, selector: str) -> FloatRect:
    box = page.locator(selector).bounding_box()
    if box is None:
        raise RuntimeError(f"{selector} is not on the page")
    return box


def scan(page: Page) -> None:
    """Drags the window at a steady pace without waiting for the graph, turning at the slider's ends."""
    grip, track = box_of(page, ".grip-both"), box_of(page, ".track")
    x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
    step = STEP_PIXELS
    page.mouse.move(x, y)
    page.mouse.down()
    for _ in range(STEPS):
        due = time.monotonic() + STEP_SECONDS
        if not track["x"] < x + step < track["x"] + track["width"]:
            step = -step
        x += step
        page.mouse.move(x, y)
        time.sleep(max(0, due - time.monotonic()))
    page.mouse.up()


def measure(url: str, story: str) -> dict[str, Any]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.goto(f"{url}/stories/{quote(story)}")
        page.wait_for_selector("body:has(.canvas [data-from]):not(:has([aria-busy=true]))", timeout=600_000)
        page.evaluate(STOPWATCH)
        scan(page)
        page.wait_for_selector(".graph[aria-busy=false]")
        page.wait_for_timeout(500)
        timed = page.evaluate("stopwatch")
    times = timed["milliseconds"]
    if not times:
        raise SystemExit("The window never moved: the story must be longer than its opening window.")
    return {
        "pointer_events": len(times),
        "events_never_painted": len(timed["waiting"]),
        "graphs_painted": len(timed["edges"]),
        "median_edges": median(timed["edges"]),
        **percentiles(times),
        "max_ms": round(max(times), 1),
    }


def main() -> None:
    with served_corpus(corpus_argument(__doc__)) as url:
        print(json.dumps(measure(url, STORY), indent=2))


if __name__ == "__main__":
    main()
