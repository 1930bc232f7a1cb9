"""The explorer in headless Chromium, with a stopwatch inside the page."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import Locator, Page, sync_playwright

from benchmarks.chromium import installed_chromium
from benchmarks.speed.questions import SEED

GRAPH = ".graph[aria-busy=false]"
_STEP_SECONDS = 0.1
# Between seeing a scope's count and pressing Enter.
_REACTION_MS = 300


@dataclass(frozen=True)
class Explorer:
    page: Page
    patience_ms: float

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def settle(self) -> None:
        self.page.wait_for_selector("body:has(.canvas [data-from]):not(:has([aria-busy=true]))")

    def open(self, address: str) -> float:
        self.page.goto(address, wait_until="commit")
        self.page.wait_for_selector(".canvas [data-from]")
        return self.page.evaluate("stopwatch.firstGraph")

    def visit(self, view: dict[str, Any], selector: str = GRAPH) -> float:
        """Until the selector matches what has been painted. The rest of the page is waited for afterwards."""
        taken = self.page.evaluate("stopwatch.visit", [urlencode(view), selector, self.patience_ms])
        self.settle()
        return taken

    def drag(self, seconds: float, pixels: range) -> list[float]:
        """Drags the window by random steps without waiting for the graph, turning at the slider's ends."""
        page = self.page
        page.evaluate("stopwatch.timeDrag()")
        grip, track = (page.locator(part).bounding_box() for part in (".grip-both", ".track"))
        x, y = grip["x"] + grip["width"] / 2, grip["y"] + grip["height"] / 2
        chance, direction = random.Random(SEED), 1
        page.mouse.move(x, y)
        page.mouse.down()
        for _ in range(round(seconds / _STEP_SECONDS)):
            due = time.monotonic() + _STEP_SECONDS
            step = chance.choice(pixels)
            if not track["x"] < x + direction * step < track["x"] + track["width"]:
                direction = -direction
            x += direction * step
            page.mouse.move(x, y)
            time.sleep(max(0, due - time.monotonic()))
        page.mouse.up()
        self.settle()
        drag = page.evaluate("stopwatch.drag")
        if drag["waiting"]:
            raise RuntimeError(f"{len(drag['waiting'])} moves were never painted")
        return drag["times"]

    def play(self, steps: int) -> list[float]:
        self.page.evaluate("stopwatch.framesOfSteps", [steps, self.patience_ms])
        self.button("Play").click()
        frames = self.page.evaluate("stopwatch.result")
        self.button("Pause").click()
        return frames

    def change_scope(self, query: str, *, awaits_count: bool) -> float:
        """From Enter in the editor to the scope's graph. Afterwards the whole story is shown again."""
        page = self.page
        self.button("Scope").click()
        field = page.get_by_label("Articles that match")
        page.get_by_role("region", name="Matches").wait_for()
        page.evaluate("stopwatch.arm", [f"body:has(.scope-bar) {GRAPH}", self.patience_ms])
        field.fill(query)
        if awaits_count:
            page.get_by_role("region", name="Matches").get_by_text("read as").wait_for()
            page.wait_for_timeout(_REACTION_MS)
        page.keyboard.press("Enter")
        taken = page.evaluate("stopwatch.result")
        self.settle()
        self.visit({}, f"body:not(:has(.scope-bar)) {GRAPH}")
        return taken

    def export(self, choice: str) -> float:
        self.button("Export").click()
        button = self.button(choice)
        button.focus()
        started = time.perf_counter()
        with self.page.expect_download():
            self.page.keyboard.press("Enter")
        return (time.perf_counter() - started) * 1000


@contextmanager
def browsing(patience_seconds: float) -> Iterator[Explorer]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=installed_chromium())
        page = browser.new_page(viewport={"width": 1440, "height": 900})
        page.set_default_timeout(1000 * patience_seconds)
        page.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        # The first visit's hints would leave the canvas smaller than it usually is.
        page.add_init_script("localStorage.setItem('storyscope.hints', 'seen')")
        yield Explorer(page, 1000 * patience_seconds)
