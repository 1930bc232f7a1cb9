from datetime import date
from itertools import combinations, pairwise

import lxml.html
import networkx as nx
import numpy as np
import pytest
from markdown_it import MarkdownIt

from storyscope.analysis.stages import find_stages
from storyscope.export.contents import Source
from storyscope.export.drawing.graph import WIDTH, draw
from storyscope.model.corpus import Window
from storyscope.services.scopes import narrow
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.services.views import delete_view, save_view
from tests.export.hostile import CORRECTION, LABEL, NAME, NOTE, TITLE
from tests.export.support import exported


def parsed(story, kind, **options):
    text = exported(story, kind, **options).decode()
    return lxml.html.document_fromstring(text if kind == "html" else MarkdownIt().render(text))


def words(element):
    return " ".join(element.text_content().split())


@pytest.mark.parametrize("kind", ["html", "markdown"])
def test_it_quotes_the_timeline_with_sources_and_states_its_coverage(sample, sample_articles, kind):
    page = parsed(sample, kind, sentences=2)
    points = story_timeline(sample, TimelineOptions(sentences=2))["breakpoints"]
    quotes = [quote for point in points for quote in point["summary"]]
    blocks = page.findall(".//blockquote")
    assert [words(block[0]) for block in blocks] == [quote["text"] for quote in quotes]
    for block, quote in zip(blocks, quotes, strict=True):
        day = date.fromisoformat(quote["date"])
        assert f"{quote['source']}, {day.day} {day:%B %Y}" in words(block[1])
    text = words(page.body)
    assert not any(" ".join(article["text"].split()) in text for article in sample_articles)
    days = len({article["date"][:10] for article in sample_articles})
    assert f"4 March – 20 May 2024, with articles on {days} of 78 days." in text
    assert "Marlbeck Courier (25)" in text
    supported = max((point["support"] for point in points), key=lambda support: support["outlets"])
    assert "Found in {articles} articles, {outlets} outlets".format(**supported) in text
    assert "sentences 2" in text
    assert sample.version in text


def test_a_narrowed_briefing_says_so(sample):
    text = words(parsed(narrow(sample, "chromium", "2024-04-30"), "markdown").body)
    assert "Only the articles that match: chromium" in text
    assert "As known on 30 April 2024." in text
    assert "of the story’s 100" in text
    assert "May 2024" not in text


def test_the_chart_of_a_period_shows_that_period(sample, sample_articles):
    days = sorted(one["date"][:10] for one in sample_articles if one["date"].startswith("2024-04"))
    chart = parsed(sample, "html", first="2024-04-01", last="2024-04-30").find_class("volume")[0]
    first, _, last = map(words, chart.find("figcaption"))
    assert [first, last] == [f"{int(day[-2:])} April 2024" for day in (days[0], days[-1])]
    assert chart.find(".//path").get("d").count("M") == len(set(days))


def test_days_without_articles_still_give_a_briefing(sample):
    text = words(parsed(sample, "html", first="1990-01-01", last="1990-01-31").body)
    assert "No sentence reports a day in this period." in text


@pytest.mark.parametrize("kind", ["html", "markdown"])
def test_users_text_stays_text_and_only_web_addresses_are_links(hostile, kind):
    page = parsed(hostile, kind)
    assert words(page.find(".//h1")) == NAME
    assert page.xpath("//script | //img | //code | //*[@onfocus]") == []
    text = words(page.body)
    assert TITLE in text
    assert LABEL in text
    assert text.count(" ".join(NOTE.split())) == 2
    assert all(CORRECTION in words(block) for block in page.findall(".//blockquote"))
    links = {link for link in page.xpath("//@href") if not link.startswith("#")}
    assert links == {"https://news.test/a_%28b%29?q=%22%3E%3Cscript%3E&r=1"}


def test_a_later_update_is_a_caution():
    source = Source("id", "", date(2024, 1, 1), "", "", "", "", None, updated=date(2024, 1, 9))
    assert source.cautions == ["Updated after its date: it tells of 9 January 2024."]


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("track=zeppelin", "cannot be drawn. 'zeppelin' is not a term"),
        ("theta1=many", "cannot be drawn. Its thresholds are not numbers."),
        ("scope=ferry", "8 January 2024 · Scope: ferry"),
        (
            "from=2024-01-01&to=2024-01-08&vs_from=2024-01-15&vs_to=2024-01-15",
            "1–8 January 2024 (2 articles) against 15 January 2024 (1 article)",
        ),
    ],
)
def test_a_view_has_its_own_scope_or_says_why_it_has_no_graph(hostile, query, said):
    view = save_view(hostile, {"name": "Other", "query": query, "note": ""})[-1]
    try:
        assert said in words(parsed(hostile, "markdown").body)
    finally:
        delete_view(hostile, view["id"])


def test_a_briefing_as_known_on_a_day_leaves_out_the_views_of_later_days(hostile):
    view = save_view(hostile, {"name": "Verdict", "query": "from=2024-01-15", "note": "Acquitted"})[-1]
    try:
        assert "Acquitted" in words(parsed(hostile, "markdown").body)
        assert "Acquitted" not in words(parsed(narrow(hostile, as_of="2024-01-08"), "markdown").body)
    finally:
        delete_view(hostile, view["id"])


def test_stages_tile_the_days_and_open_on_the_main_breakpoint_near_an_even_cut():
    days = np.arange(100, 200)
    ranks = {90: 1, 100: 2, 115: 3, 130: 4, 145: 9, 150: 8, 155: 5, 170: 6, 190: 7}
    assert find_stages(days, ranks) == [Window(100, 154), Window(155, 199)]
    assert find_stages(days, {}) == [Window(100, 199)]
    stages = find_stages(days, {day: day % 7 for day in range(100, 200, 2)})
    assert len(stages) == 6
    assert all(one.last + 1 == after.first for one, after in pairwise(stages))


@pytest.mark.parametrize("shape", [nx.star_graph(30), nx.complete_graph(9), nx.path_graph(2)])
def test_no_labels_overlap_however_long_and_crowded(shape):
    network = nx.relabel_nodes(shape, lambda node: f"{node} " + "WM東" * (node % 3 * 20))
    nx.set_node_attributes(network, "word", "kind")
    for rank, (*_, data) in enumerate(network.edges(data=True), 1):
        data.update(rank=rank, count=rank, articles=1, time_relevance=2.0)
    labels = draw(network).labels
    assert all(label.width / 2 <= label.x <= WIDTH - label.width / 2 for label in labels)
    for a, b in combinations(labels, 2):
        assert abs(a.x - b.x) > (a.width + b.width) / 2 or abs(a.y - b.y) > (a.height + b.height) / 2
