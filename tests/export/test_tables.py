import json

from storyscope.services.facts.listing import list_facts
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.scopes import narrow
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.export.hostile import CORRECTION, LABEL, NAME, NOTE, TITLE
from tests.export.support import table
from tests.support import story_of


def test_the_timeline_has_a_row_for_each_sentence(sample):
    points = story_timeline(sample, TimelineOptions(dates=4, sentences=2))["breakpoints"]
    rows = table(sample, "timeline", dates=4, sentences=2)
    assert len(rows) > 4
    assert [(row["date"], row["text"], row["source"], row["published"]) for row in rows] == [
        (point["date"], quote["text"], quote["source"], quote["date"])
        for point in points
        for quote in point["summary"]
    ]
    assert {row["date"]: int(row["supporting_articles"]) for row in rows} == {
        point["date"]: point["support"]["articles"] for point in points
    }
    assert json.loads(rows[0]["parameters"]).items() >= {"dates": 4, "sentences": 2}.items()


def test_edges_are_listed_window_by_window(sample):
    graphs = story_graphs(sample, GraphOptions(every=14, limit=3))["graphs"]
    rows = table(sample, "edges", every=14, limit=3)
    assert [
        (row["from"], row["source"], int(row["count"]), float(row["time_relevance"])) for row in rows
    ] == [
        (graph["from"], edge["source"], edge["count"], edge["time_relevance"])
        for graph in graphs
        for edge in graph["edges"]
    ]


def test_facts_are_all_those_of_the_days(sample):
    days = {"first": "2024-03-04", "last": "2024-03-04"}
    texts = [row["text"] for row in table(sample, "facts", **days)]
    assert texts == [fact["text"] for fact in list_facts(sample, **days)["facts"]] != []


def test_articles_follow_the_scope_and_the_terms_and_name_their_copies(sample, sample_articles):
    rows = table(sample, "articles")
    assert sorted(row["text"] for row in rows) == sorted(article["text"] for article in sample_articles)
    originals = [row["copy_of"] for row in rows if row["copy_of"]]
    assert len(originals) == (~sample.corpus.is_counted).sum() > 0
    assert set(originals) <= {row["article"] for row in rows if not row["copy_of"]}
    narrowed = table(narrow(sample, as_of="2024-03-20"), "articles", term=["chromium"])
    assert [row["article"] for row in narrowed] == [
        row["article"]
        for row in rows
        if row["date"] <= "2024-03-20" and "chromium" in (row["title"] + row["text"]).lower()
    ]
    assert table(sample, "articles", first="1990-01-01", last="1990-01-02") == []


def test_a_text_too_long_for_a_cell_goes_on_in_the_next(workspace):
    text = " ".join(f"The river rose {number} metres." for number in range(1400))
    [row] = table(story_of(workspace, [{"date": "2024-01-01", "text": text}]), "articles")
    assert (row["text"] + row["text_2"], len(row["text"])) == (text, 32_000)


def test_every_table_keeps_formulas_as_text_and_corrections_with_their_sentences(hostile):
    for name in ("timeline", "facts", "articles"):
        row = table(hostile, name)[0]
        assert (row["title"], row["story"], row["correction"]) == (f"'{TITLE}", f"'{NAME}", CORRECTION)
    assert table(hostile, "timeline")[0]["editors_note"] == f"'{NOTE}"
    assert f"'{LABEL}" in table(hostile, "edges", track=LABEL, theta1=1)[0].values()
