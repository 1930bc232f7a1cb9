"""The explorer as a user handles it, with the API's answers to hold it to."""

import json
from datetime import date, timedelta
from itertools import combinations
from urllib.parse import parse_qs, quote, urlencode, urlparse

from playwright.sync_api import expect

WEEK = {"from": "2024-03-18", "to": "2024-03-24"}

_BOXES = """nodes => Object.fromEntries(nodes.map(node =>
  [node.dataset.label, node.querySelector("text").getBoundingClientRect().toJSON()]))"""

# Lines cross, so the middle of an edge may belong to another.
_EXPOSED_POINT = """edge => [0.5, 0.35, 0.65, 0.2, 0.8].flatMap(share => {
  const line = edge.querySelector("path");
  const { x, y } = line.getPointAtLength(share * line.getTotalLength()).matrixTransform(line.getScreenCTM());
  return [0, -4, 4].flatMap(dx => [0, -4, 4].map(dy => [x + dx, y + dy]));
}).find(point => edge.contains(document.elementFromPoint(...point)))"""


def shifted(day, days):
    return str(date.fromisoformat(day) + timedelta(days))


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def as_shown(point):
    first, *further = (quote["text"] for quote in point["summary"])
    return [f"{point.get('lead_in') or ''} {first}".strip(), *further]


class Explorer:
    def __init__(self, page):
        self.page = page
        self.story = "Sample"

    def open(self, query=(), story="Sample"):
        self.story = story
        self.page.goto(f"/stories/{quote(story)}?{urlencode(query, doseq=True)}")
        self.settle()

    def open_articles(self, story, articles):
        lines = "\n".join(map(json.dumps, articles)).encode()
        upload = {"name": "articles.jsonl", "mimeType": "application/json", "buffer": lines}
        answer = self.page.request.post(f"/api/stories/{quote(story)}/import", multipart={"files": upload})
        assert answer.ok, answer.text()
        self.open(story=story)

    def settle(self):
        self.page.wait_for_selector("body:has(.canvas [data-from]):not(:has([aria-busy=true]))")
        self.page.evaluate("Promise.allSettled(document.getAnimations().map(each => each.finished))")

    def api(self, path="", query=()):
        url = f"/api/stories/{quote(self.story)}{path}?{urlencode(query, doseq=True)}"
        return self.page.request.get(url, timeout=120_000).json()

    def graph(self, query):
        return self.api("/graph", query)["graphs"][0]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def tab(self, name):
        return self.page.get_by_role("tab", name=name, exact=True)

    def manage(self, choice):
        self.button("Manage").click()
        self.button(choice).click()

    def query(self):
        return parse_qs(urlparse(self.page.evaluate("location.href")).query)

    def window(self):
        """The period of the graph on screen, once it has caught up."""
        self.settle()
        return self.page.locator(".canvas svg").evaluate("svg => ({ ...svg.dataset })")

    def edges(self, selector=".edge"):
        self.settle()
        script = "edges => edges.map(({ dataset }) => [dataset.source, dataset.target])"
        return self.page.locator(selector).evaluate_all(script)

    def assert_draws(self, query):
        expected = [[edge["source"], edge["target"]] for edge in self.graph(query)["edges"]]
        assert expected
        assert self.edges() == expected

    def labels(self):
        self.settle()
        return self.page.locator(".node").evaluate_all(_BOXES)

    def overlapping_labels(self):
        return [
            (first, second)
            for (first, a), (second, b) in combinations(self.labels().items(), 2)
            if a["left"] < b["right"] and b["left"] < a["right"]
            if a["top"] < b["bottom"] and b["top"] < a["bottom"]
        ]

    def cart(self):
        return self.page.locator(".cart .chip span").all_text_contents()

    def assert_lists(self, query, selector=".breakpoint"):
        """Returns the breakpoints, once the page shows them as the API has them."""
        points = self.api("/timeline", query)["breakpoints"]
        assert points
        sentences = self.page.locator(selector).locator(".prose:not(.why *), .told > p")
        expect(sentences).to_have_text([text for point in points for text in as_shown(point)])
        return points

    def find(self, words):
        self.page.get_by_label("Find a term or phrase").fill(words)
        self.page.keyboard.press("Enter")
        self.settle()

    def node(self, label):
        return self.button(f"Track {label}")

    def choose(self, label, choice):
        """From a term's menu in the graph."""
        self.node(label).hover()
        self.button(f"Menu for {label}").click()
        self.page.get_by_role("menuitem", name=choice).click()

    def point_at_edge(self, index):
        self.page.mouse.move(*self.page.locator(".edge").nth(index).evaluate(_EXPOSED_POINT))

    def click_edge(self, index):
        self.point_at_edge(index)
        self.page.mouse.down()
        self.page.mouse.up()
        self.settle()

    def day_width(self):
        story = self.api()
        days = (date.fromisoformat(story["to"]) - date.fromisoformat(story["from"])).days + 1
        return self.page.locator(".track").bounding_box()["width"] / days

    def pull(self, selector, dx, dy=0, release=True):
        x, y = centre(self.page.locator(selector).bounding_box())
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + dx, y + dy, steps=6)
        if release:
            self.page.mouse.up()
