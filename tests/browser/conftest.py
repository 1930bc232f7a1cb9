from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from benchmarks.chromium import installed_chromium
from tests.browser.explorer import Explorer

expect.set_options(timeout=15_000)

HINTS_SEEN = {"name": "storyscope.hints", "value": "seen"}


# Playwright's event loop runs while this lives, so it must end before other folders' tests begin.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=installed_chromium())


def _has_strays(answer):
    # The body is gone if the page has moved on.
    with suppress(Error):
        return answer.status == 422 and "has no parameter" in answer.text()


@pytest.fixture
def faults():
    """Script errors, breaches of the content policy, requests to other hosts, and unknown parameters.
    Any fails its test."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def page(browser, server, faults):
    # West of Greenwich, so that a date handled in local time shows up a day early.
    context = browser.new_context(
        base_url=server,
        viewport={"width": 1280, "height": 720},
        timezone_id="America/Los_Angeles",
        storage_state={"origins": [{"origin": server, "localStorage": [HINTS_SEEN]}]},
    )
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda note: "Content Security Policy" in note.text and faults.append(note.text))
    context.on("request", lambda sent: sent.url.startswith((server, "data:")) or faults.append(sent.url))
    context.on("response", lambda answer: _has_strays(answer) and faults.append(answer.url))
    yield context.new_page()
    context.close()


@pytest.fixture
def explorer(page):
    return Explorer(page)


@pytest.fixture
def still(page):
    """For tests that wait on progress bars, whose motion takes the CPU from the work."""
    page.emulate_media(reduced_motion="reduce")
