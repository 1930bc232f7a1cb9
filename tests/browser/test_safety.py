import pytest
from filelock import FileLock
from playwright.sync_api import expect

from benchmarks.server import running_server
from tests.browser.axe import SCHEMES, violations
from tests.support import write_articles

BREACHES = """() => {
  document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  document.body.setAttribute("style", "display: none");
}"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("shared")


@pytest.fixture(scope="module")
def server(home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYSCOPE_REQUIRE_TOKEN", "true")
        with running_server(home, "serve") as address:
            yield address


def test_the_token_admits_a_browser_and_the_policy_holds(page, server, home, faults):
    page.goto("/?sort=name")
    page.get_by_label("Token").fill("a guess")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server’s token")
    assert [violations(page, scheme) for scheme in SCHEMES] == [[], []]
    page.get_by_label("Token").fill((home / "token").read_text().strip())
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Open the sample")).to_be_visible()
    assert page.url == f"{server}/?sort=name"
    assert page.evaluate("fetch('/api/stories').then((answer) => answer.status)") == 200

    with page.expect_console_message(lambda note: "style-src" in note.text):
        page.evaluate(BREACHES)
    assert page.evaluate("[window.ran, getComputedStyle(document.body).display]") == [None, "block"]
    assert len(faults) == 2
    faults.clear()


def test_an_import_is_cancelled_by_its_button(page, home, sample_articles):
    page.goto(f"/?token={(home / 'token').read_text().strip()}")
    page.emulate_media(reduced_motion="reduce")
    page.get_by_label("Choose files").set_input_files(write_articles(home / "dam.jsonl", sample_articles))
    # The story's lock holds the import up, however quick it is.
    with FileLock(home / "locks" / "1.lock"):
        page.get_by_role("button", name="Import", exact=True).click()
        expect(page.locator(".progress")).to_contain_text("Storing articles", timeout=90_000)
        page.locator(".progress").get_by_role("button", name="Cancel").click()
        expect(page.locator(".progress")).to_contain_text("Cancelling")
    expect(page.get_by_role("alert")).to_have_text("Cancelled. Nothing was imported.")
    expect(page.get_by_role("button", name="Import", exact=True)).to_be_enabled()
    assert page.request.get("/api/stories").json() == {"stories": []}
