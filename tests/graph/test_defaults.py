"""What the default graph shows, on the sample and on awkward stories."""

import datetime
import json
from pathlib import Path
from statistics import fmean

import pytest

from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.eventfulness import eventful_periods
from storyscope.services.evidence import edge_evidence
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.library import describe
from storyscope.services.searching import read_article, search_articles
from storyscope.services.terms import list_terms, term_details
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.support import story_of

EVENTS = json.loads((Path(__file__).parent.parent / "data" / "sample_events.json").read_text())


def graph(story, first=None, last=None, **options):
    return story_graphs(story, GraphOptions(first, last, **options), captions=True)["graphs"][0]


def later(day, days):
    return str(datetime.date.fromisoformat(day) + datetime.timedelta(days))


@pytest.mark.parametrize("event", EVENTS, ids=lambda event: event["date"])
def test_the_top_edges_name_each_turning_point(sample, event):
    edges = graph(sample, event["date"], later(event["date"], 3))["edges"][:20]
    drawn = " ".join(f"{edge['source']} {edge['target']}" for edge in edges).lower()
    assert sum(keyword.lower() in drawn for keyword in event["keywords"]) >= 2


def test_the_opening_window_has_a_readable_graph(sample):
    opening = describe(sample)["opening"]
    shown = graph(sample, opening["from"], opening["to"])
    assert shown["mode"] == "bursts"
    assert 25 <= len(shown["nodes"]) <= 60


def test_the_whole_story_is_an_overview_of_bursts_from_many_periods(sample):
    shown = graph(sample)
    assert (shown["mode"], shown["ceiling"]) == ("overview", 1)
    assert len({edge["peak"]["from"] for edge in shown["edges"]}) >= 6
    assert all(edge["time_relevance"] == 1 < edge["peak"]["time_relevance"] for edge in shown["edges"])


def test_thresholds_that_the_user_sets_are_obeyed(sample):
    assert graph(sample, theta2=2)["edges"] == graph(sample, method="paper")["edges"] == []
    shown = graph(sample, "2024-03-04", "2024-03-10", theta1=4, theta2=3)
    assert (shown["theta1"], shown["theta2"]) == (4, 3)
    assert min(edge["count"] for edge in shown["edges"]) == 4
    assert min(edge["time_relevance"] for edge in shown["edges"]) >= 3


@pytest.mark.parametrize("days", [(), ("2024-03-04", "2024-03-10"), ("2024-03-08", "2024-05-01")])
def test_the_highest_count_is_the_windows_whatever_is_drawn(sample, days):
    everything = graph(sample, *days, theta1=3, theta2=0, limit=2000)["edges"]
    highest = max(edge["count"] for edge in everything)
    assert (
        graph(sample, *days)["highest_count"] == graph(sample, *days, theta1=500)["highest_count"] == highest
    )


def test_an_overview_counts_over_its_whole_window(sample):
    options = GraphOptions("2024-03-08", "2024-05-01", limit=2000)
    (shown,) = story_graphs(sample, options)["graphs"]
    assert shown["mode"] == "overview"
    assert {edge["count"] for edge in shown["edges"]} > {2, 3}
    for edge in shown["edges"]:
        evidence = edge_evidence(sample, edge["source"], edge["target"], options)
        assert (edge["count"], edge["articles"]) == (evidence["count"], len(evidence["articles"]))


def test_a_story_of_one_day_fills_the_page(workspace, sample_articles):
    shown = graph(
        story_of(workspace, [{**article, "date": "2024-03-04"} for article in sample_articles[:10]])
    )
    assert shown["mode"] == "overview"
    assert 30 <= len(shown["nodes"]) <= 60


def test_every_cuts_the_range_into_windows(sample):
    graphs = story_graphs(sample, GraphOptions("2024-03-04", "2024-03-19", every=7))["graphs"]
    assert [(one["from"][5:], one["to"][5:]) for one in graphs] == [
        ("03-04", "03-10"),
        ("03-11", "03-17"),
        ("03-18", "03-19"),
    ]


def test_substories_share_out_the_nodes_and_quote_the_window(sample):
    shown = graph(sample, "2024-03-11", "2024-03-27")
    assert sorted(term for group in shown["substories"] for term in group["terms"]) == sorted(
        node["label"] for node in shown["nodes"]
    )
    captions = [group["caption"] for group in shown["substories"] if group["caption"]]
    assert len({caption["text"] for caption in captions}) == len(captions) >= 3
    assert all("2024-03-11" <= caption["date"] <= "2024-03-27" for caption in captions)
    told = [caption["text"].lower() for caption in captions]
    assert any("water" in text for text in told)
    assert any("report" in text for text in told)


def test_tracking_resolves_a_surname_and_keeps_its_focus_in_a_silent_window(sample):
    busy = graph(sample, "2024-03-21", "2024-03-24", track="calloran")
    assert {edge["source"] for edge in busy["edges"]} == {busy["track"]} == {"Ines Calloran"}
    silent = graph(sample, "2024-03-04", "2024-03-05", track="Ines Calloran")
    assert (silent["edges"], [(node["label"], node["count"]) for node in silent["nodes"]]) == (
        [],
        [("Ines Calloran", 0)],
    )
    with pytest.raises(NotFoundError, match="zeppelin"):
        graph(sample, track="zeppelin")


def test_a_term_has_a_curve_a_first_mention_and_completions(sample):
    term = term_details(sample, "Ines Calloran")
    assert term["first"]["date"] == term["days"][0]["date"] == "2024-03-21"
    assert "Calloran" in "".join(part["text"] for part in term["first"]["parts"] if part["match"])
    assert sum(day["mentions"] for day in term["days"]) == term["count"]
    assert list_terms(sample, find="CALLO")["terms"][0]["label"] == "Ines Calloran"
    assert list_terms(sample, find="(.*")["total"] == list_terms(sample, find="-")["total"] == 0


def test_periods_with_a_turning_point_are_more_eventful(sample):
    scores = {True: [], False: []}
    for period in eventful_periods(sample)["periods"]:
        scores[any(later(period["from"], -1) <= event["date"] <= period["to"] for event in EVENTS)].append(
            period["score"]
        )
    assert fmean(scores[True]) > 3 * fmean(scores[False])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"first": "2024-04-02", "last": "2024-04-01"}, "reversed"),
        ({"first": "2024-02-30"}, "not a date"),
        ({"theta2": float("nan")}, "theta2"),
        ({"window": 1}, "window"),
        ({"first": "0001-01-01", "every": 1}, "limit"),
    ],
)
def test_bad_options_name_their_cause(sample, options, cause):
    with pytest.raises(InvalidRequestError, match=cause):
        graph(sample, **options)


@pytest.mark.parametrize(
    ("articles", "has_edges"),
    [
        ([{"date": "2024-01-01", "text": "The ferry hit the harbour wall in a storm."}], True),
        (
            [{"date": "2024-01-01", "title": f"Ferry {noun} found in harbour"} for noun in ("crew", "cargo")],
            True,
        ),
        ([{"date": "2024-01-01", "text": "It is."}], False),
        ([{"date": "2024-01-01", "text": "?!"}, {"date": "1900-01-01", "text": "12 34"}], False),
    ],
)
def test_every_view_works_on_a_tiny_story(workspace, articles, has_edges):
    story = story_of(workspace, articles)
    opening = describe(story)["opening"]
    assert (
        bool(graph(story, opening["from"], opening["to"])["edges"])
        == bool(graph(story)["edges"])
        == has_edges
    )
    assert graph(story, "2030-01-01", "2030-01-02")["articles"] == 0
    assert graph(story, method="paper")["edges"] == []
    assert eventful_periods(story)["periods"][0]["score"] == 0
    assert bool(list_terms(story)["terms"]) == has_edges
    assert len(story_timeline(story, TimelineOptions())["breakpoints"]) <= 1
    for hit in search_articles(story, [])["articles"]:
        assert read_article(story, hit["id"])["date"] == hit["date"]


def test_one_misdated_article_is_flagged_and_does_not_decide_the_opening(workspace, sample_articles):
    story = describe(
        story_of(workspace, [*sample_articles[:30], {"date": "1970-01-01", "text": "A stray note."}])
    )
    assert story["odd_dates"] == ["1970-01-01"]
    assert story["opening"]["from"] >= "2024-03-04"
    assert sum(day["articles"] for day in story["days"]) == story["articles"] == 31
