import pytest
from playwright.sync_api import expect

from benchmarks.server import running_server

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
