import datetime
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storyscope.errors import InvalidRequestError
from storyscope.services.facts.edges import edge_fact, summarise_window
from storyscope.services.facts.listing import list_facts
from storyscope.services.facts.overview import overview
from storyscope.services.graphs import GraphOptions, story_graphs

WEEK = GraphOptions(first="2024-03-04", last="2024-03-10")


def texts(answer):
    return [fact["text"] for fact in answer["facts"]]


def test_a_range_holds_exactly_its_days_facts(sample):
    everything = list_facts(sample)["facts"]
    inside = [fact for fact in everything if "2024-03-05" <= fact["date"] <= "2024-03-08"]
    assert {fact["date"] for fact in inside} >= {"2024-03-05", "2024-03-08"}
    assert list_facts(sample, first="2024-03-05", last="2024-03-08")["facts"] == inside
    assert list_facts(sample, limit=4, offset=3) == {
        "pending": 0,
        "total": len(everything),
        "facts": everything[3:7],
    }
    assert list_facts(sample, first="2030-01-01", search="dam") == {"pending": 0, "total": 0, "facts": []}


def test_copies_give_no_facts(sample):
    corpus = sample.corpus
    copies = {
        key for key, counted in zip(corpus.reading.article_ids, corpus.is_counted, strict=True) if not counted
    }
    assert copies
    assert not copies & {fact["article"] for fact in list_facts(sample)["facts"]}


def test_a_search_finds_the_facts_that_hold_all_its_words(sample):
    everything = texts(list_facts(sample))
    expected = [text for text in everything if "veltrane" in text.lower() and "corrowmere" in text.lower()]
    assert len(expected) > 1
    assert sorted(texts(list_facts(sample, search="the VELTRANE corrowmère"))) == sorted(expected)


def test_a_search_knows_inflections_and_quoted_phrases(sample):
    assert any("resigned" in text for text in texts(list_facts(sample, search="resigns")))
    assert texts(list_facts(sample, search="toll death"))
    assert texts(list_facts(sample, search='"death toll"'))
    assert not texts(list_facts(sample, search='"toll death"'))
    assert texts(list_facts(sample, search="(the flood*")) == texts(list_facts(sample, search="flood"))


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(
    st.lists(st.sampled_from([*'"“()[]*?:~^-.\\\0 ', "dam", "NOT", "the"]) | st.text(max_size=6)).map("".join)
)
def test_any_typed_text_gives_results_or_a_message(sample, typed):
    with suppress(InvalidRequestError):
        assert list_facts(sample, search=typed, limit=1)["pending"] == 0


def test_a_summary_lists_each_drawn_edge_once_and_repeats_no_fact(sample):
    summary = summarise_window(sample, WEEK)
    drawn = [(edge["source"], edge["target"]) for edge in story_graphs(sample, WEEK)["graphs"][0]["edges"]]
    with_fact = [edge for edge in drawn if edge_fact(sample, *edge, WEEK)["fact"]]
    listed = [(edge["source"], edge["target"]) for fact in summary["facts"] for edge in fact["edges"]]
    assert sorted(listed) == sorted(with_fact)
    assert summary["drawn"] == len(drawn) < 2 * len(listed)
    assert len(set(texts(summary))) == len(summary["facts"]) < len(listed)
    for fact in summary["facts"]:
        assert edge_fact(sample, *fact["edges"][0].values(), WEEK)["fact"]["text"] == fact["text"]
        assert WEEK.first <= fact["date"] <= WEEK.last


def test_a_summary_follows_the_tracked_term(sample):
    summary = summarise_window(sample, GraphOptions(track="Gordon Thrale"))
    assert summary["facts"]
    assert all("Thrale" in text for text in texts(summary))


@pytest.mark.parametrize("unit", ["day", "week", "month"])
def test_an_overview_covers_the_story_in_calendar_periods(sample, unit):
    periods = overview(sample, unit, limit=2)["periods"]
    assert sum(period["articles"] for period in periods) == len(sample.corpus.days)
    for period in periods[1:]:
        first = datetime.date.fromisoformat(period["from"])
        assert {"day": period["from"] == period["to"], "week": first.weekday() == 0, "month": first.day == 1}[
            unit
        ]
        assert len(period["facts"]) <= 2
        assert all(period["from"] <= fact["date"] <= period["to"] for fact in period["facts"])
    assert any("collapse" in text for text in texts(periods[0]))
