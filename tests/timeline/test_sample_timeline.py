import json
from itertools import combinations
from pathlib import Path

import pytest

from storyscope.services.timelines import TimelineOptions, day_evidence, story_timeline

EVENTS = json.loads((Path(__file__).parent.parent / "data" / "sample_events.json").read_text())


def points(story, **options):
    return story_timeline(story, TimelineOptions(**options))["breakpoints"]


def test_the_turning_points_are_found_and_told(sample):
    told = {point["date"]: point["summary"][0] for point in points(sample)}
    found = [event for event in EVENTS if event["date"] in told]
    assert len(found) >= 11
    assert {EVENTS[0]["date"], EVENTS[-1]["date"]} <= told.keys()
    for event in found:
        words = " ".join([event["event"], *event["keywords"]]).lower().split()
        assert sum(word in told[event["date"]]["text"].lower() for word in set(words) if len(word) > 3) >= 2


def test_summaries_are_verbatim_and_do_not_repeat(sample):
    articles = {article.id: article for article in sample.articles(range(len(sample.corpus.days))).values()}
    quotes = [quote for point in points(sample, dates=30, sentences=3) for quote in point["summary"]]
    assert len(quotes) > 60
    for quote in quotes:
        assert quote["text"] in articles[quote["article"]].text or quote["text"] == quote["title"]
    for left, right in combinations([set(quote["text"].lower().split()) for quote in quotes], 2):
        assert len(left & right) / len(left | right) < 0.75


def test_a_longer_timeline_holds_the_shorter_one(sample):
    def by_rank(length):
        ranked = sorted(points(sample, length=length), key=lambda point: point["rank"])
        return [(point["rank"], point["date"], point["summary"]) for point in ranked]

    assert by_rank(20)[:6] == by_rank(6)


def test_a_period_has_a_finer_timeline(sample):
    whole = [point for point in points(sample) if "2024-04-01" <= point["date"] <= "2024-04-20"]
    period = points(sample, first="2024-04-01", last="2024-04-20")
    assert len(period) > len(whole)
    assert all("2024-04-01" <= point["date"] <= "2024-04-20" for point in period)


def test_the_ends_of_a_period_get_no_favour(sample):
    dates = [point["date"] for point in points(sample, first="2024-04-02", last="2024-05-03", dates=3)]
    assert set(dates) <= {event["date"] for event in EVENTS}


def test_a_thread_is_told_in_sentences_that_hold_its_term(sample):
    thread = points(sample, terms=["Harbrook"])
    assert min(thread, key=lambda point: point["rank"])["date"] == "2024-04-09"
    for point in thread:
        assert any(part["match"] and "Harbrook" in part["text"] for part in point["summary"][0]["parts"])


def test_the_evidence_can_be_counted(sample):
    why = day_evidence(sample, "2024-04-09", "day", TimelineOptions())
    articles = sample.articles([row for row, counted in enumerate(sample.corpus.is_counted) if counted])
    dates = [str(article.date) for article in articles.values()]
    around = sum("2024-03-26" <= date <= "2024-04-23" for date in dates) - dates.count("2024-04-09")
    assert why["evidence"]["articles"] == dates.count("2024-04-09")
    assert why["evidence"]["usual_articles"] == pytest.approx(around / 28, abs=0.005)
    assert len(why["sentences"]) == min(5, why["evidence"]["mentioning_articles"]) > 1
    names = ("Tuesday", "today", "yesterday", "night", "this ", "9 April", "April 9")
    assert all(any(name in quote["text"] for name in names) for quote in why["sentences"])


def test_asking_for_too_many_gives_what_is_available(sample):
    result = story_timeline(sample, TimelineOptions(length=1000))
    assert result["available"] == len(result["breakpoints"]) < 1000
    assert "no more than" in result["note"]
    assert story_timeline(sample, TimelineOptions())["available"] >= result["available"]


@pytest.mark.parametrize(
    ("options", "note"),
    [
        ({"terms": ["zeppelin"]}, "No article holds"),
        ({"first": "1950-01-01", "last": "1950-12-31"}, "No sentence reports"),
    ],
)
def test_an_empty_timeline_says_why(sample, options, note):
    result = story_timeline(sample, TimelineOptions(**options))
    assert (result["breakpoints"], result["available"]) == ([], 0)
    assert note in result["note"]


def test_an_unknown_subject_is_said_to_be_ignored(sample):
    result = story_timeline(sample, TimelineOptions(about="zeppelin"))
    assert "No article speaks of 'zeppelin'" in result["note"]
    assert result["breakpoints"] == points(sample)
