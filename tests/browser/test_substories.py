from itertools import combinations
from math import dist
from statistics import mean

from playwright.sync_api import expect

from tests.browser.explorer import WEEK, centre


def test_captions_are_linked_to_their_part_of_the_graph_and_to_the_reader(explorer, page):
    explorer.open(WEEK)
    told = [each for each in explorer.graph({**WEEK, "captions": True})["substories"] if each["caption"]][:5]
    expect(page.locator(".substory .prose")).to_have_text([each["caption"]["text"] for each in told])
    lit = page.locator(".node:not(.dimmed)")

    page.locator(".substory").first.hover()
    expect(lit).to_have_count(len(told[0]["terms"]))
    assert set(lit.all_text_contents()) == set(told[0]["terms"])
    explorer.node(told[1]["terms"][0]).hover()
    expect(page.locator(".substory.pointed")).to_contain_text(told[1]["caption"]["text"])

    page.locator(".substory").first.hover()
    explorer.button("Sub-story 2").click()
    page.mouse.move(0, 0)
    page.reload()
    expect(page.locator(".substory [aria-pressed=true]")).to_contain_text(told[1]["caption"]["text"])
    expect(lit).to_have_count(len(told[1]["terms"]))

    page.locator(".substory .citation").first.click()
    expect(page.locator(".reader .cited")).to_have_text(told[0]["caption"]["text"])
    graph, reader = (page.locator(part).bounding_box() for part in (".graph", ".reader"))
    assert graph["x"] + graph["width"] <= reader["x"]


def test_a_substory_stands_together_and_kinds_of_term_differ(explorer, page):
    explorer.open()
    graph, labels = explorer.graph(explorer.window()), explorer.labels()
    group = {term: index for index, each in enumerate(graph["substories"]) for term in each["terms"]}
    apart = {True: [], False: []}
    for a, b in combinations(labels, 2):
        apart[group[a] == group[b]].append(dist(centre(labels[a]), centre(labels[b])))
    assert mean(apart[True]) < 0.65 * mean(apart[False])

    face = "text => ['fontFamily', 'fontStyle', 'fontWeight'].map(key => getComputedStyle(text)[key]).join()"
    examples = {node["kind"]: node["label"] for node in graph["nodes"] if node["kind"] != "phrase"}
    faces = {explorer.node(label).locator("text").evaluate(face) for label in examples.values()}
    assert len(faces) == len(examples) >= 3
