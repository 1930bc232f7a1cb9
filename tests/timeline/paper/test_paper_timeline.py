import datetime
import random
import re

import pytest

from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.errors import InvalidRequestError
from storyscope.services.paper_timeline import PaperRequest
from storyscope.services.timelines import TimelineOptions
from tests.support import story_of

FLOOD = ["river", "flood", "levee", "rain", "boat", "village", "water", "bridge"]
TRIAL = ["judge", "court", "lawyer", "verdict", "jury", "witness", "appeal", "prison"]


def timeline(story, *, dates=None, sentences=None, first=None, last=None, terms=(), **parameters):
    options = TimelineOptions(first=first, last=last, dates=dates, sentences=sentences, terms=terms)
    return PaperRequest(story, options, Parameters(**parameters)).run()


def dates_of(result):
    return [point["date"] for point in result["breakpoints"]]


def texts(point):
    return [quote["text"] for quote in point["summary"]]


def day(offset):
    return str(datetime.date(2020, 3, 1) + datetime.timedelta(offset))


def article(offset, words, seed):
    choose = random.Random(f"{offset} {seed}").sample
    sentences = ["The {} and the {} reached the {} near the {}.".format(*choose(words, 4)) for _ in range(8)]
    title = "A {} for the {} and the {}".format(*choose(words, 3))
    return {"date": day(offset), "title": title, "text": " ".join(sentences)}


PLANTED = [article(offset, FLOOD if offset < 3 else TRIAL, seed) for offset in range(7) for seed in range(3)]


def test_a_planted_change_is_the_breakpoint_and_is_told_in_headlines_and_leads(workspace):
    result = timeline(story_of(workspace, PLANTED), themes=2, signature_words=8)
    (point,) = result["breakpoints"]
    assert point["date"] == day(3)
    assert len(point["signature"]) == 8
    assert set(point["signature"]) <= {*TRIAL, "reach", "near"}
    own = [found for found in PLANTED if found["date"] == day(3)]
    candidates = {found["title"] for found in own} | {found["text"].split(".")[0] + "." for found in own}
    assert len(texts(point)) >= 4
    assert set(texts(point)) <= candidates

    (interval,) = result["intervals"]
    assert (interval["from"], interval["to"], interval["articles"]) == (day(0), day(6), 21)
    assert interval["days"] == [day(offset) for offset in range(7)]
    strengths = {"judge" in theme["words"]: theme["strengths"] for theme in interval["themes"][:2]}
    assert strengths == {False: [1, 1, 1, 0, 0, 0, 0], True: [0, 0, 0, 1, 1, 1, 1]}
    assert [theme["background"] for theme in interval["themes"]] == [False, False, True]
    # The greatest Jensen-Shannon distance is the root of ln 2.
    assert [point["value"] for point in result["variation"]] == [None, 0, 0, 0.8326, 0, 0, 0]
    assert (result["null_share"], result["note"]) == (0, None)


def test_an_intervals_first_day_is_compared_with_the_day_before_it(workspace):
    mixed = [article(offset, words, 0) for offset, words in [(0, TRIAL), (9, FLOOD), (10, TRIAL)]]
    result = timeline(story_of(workspace, mixed), themes=2, overlap=0)
    assert [point["value"] for point in result["variation"]] == [None, 0.8326, 0.8326]


def test_quiet_intervals_are_null_and_hold_no_breakpoint(workspace):
    sizes = {0: 1, 7: 30, 14: 1, 21: 15, 28: 1}
    articles = [
        article(offset, FLOOD if offset % 2 else TRIAL, seed)
        for offset, size in sizes.items()
        for seed in range(size)
    ]
    story = story_of(workspace, articles)
    result = timeline(story, overlap=0)
    assert [interval["null"] for interval in result["intervals"]] == [False, False, True, False, True]
    assert result["null_share"] == 0.4
    assert dates_of(result) == [day(0), day(7), day(21)]
    assert dates_of(timeline(story, overlap=0, null_states=0)) == [day(offset) for offset in sizes]


def test_a_thread_is_a_story_of_the_articles_that_hold_its_terms(workspace):
    story = story_of(workspace, PLANTED)
    (interval,) = timeline(story, terms=["judge"])["intervals"]
    assert (interval["from"], interval["articles"]) == (day(3), 12)


def test_the_order_and_batches_of_import_change_nothing(workspace):
    story_of(workspace, PLANTED[:9:-1], "shuffled")
    shuffled = timeline(story_of(workspace, PLANTED[9::-1], "shuffled"))
    in_order = timeline(story_of(workspace, PLANTED))
    for result in (shuffled, in_order):
        for point in result["breakpoints"]:
            point["summary"] = [(quote["article"], quote["text"]) for quote in point["summary"]]
    assert shuffled["breakpoints"]
    assert shuffled == in_order


def test_dates_keeps_the_breakpoints_that_vary_most(sample):
    every = timeline(sample, null_states=0)
    values = {point["date"]: point["value"] for point in every["variation"] if point["breakpoint"]}
    assert list(values) == dates_of(every)
    kept = dates_of(timeline(sample, null_states=0, dates=4))
    assert len(kept) == 4 < every["available"]
    assert kept == [point["date"] for point in every["breakpoints"] if point["rank"] <= 4]
    rank = {date: 1 if value is None else value for date, value in values.items()}
    assert min(rank[date] for date in kept) >= max(rank[date] for date in rank.keys() - kept)


def test_sentences_replaces_the_limit_on_words(sample):
    for point in timeline(sample, summary_words=30)["breakpoints"]:
        assert len(texts(point)) == 1 or len(re.findall(r"\w+", " ".join(texts(point)))) <= 30
    assert max(len(texts(p)) for p in timeline(sample, summary_words=3, sentences=2)["breakpoints"]) == 2


def test_only_a_new_range_or_parameter_needs_a_new_run(workspace):
    story = story_of(workspace, PLANTED)
    stages = []
    first = PaperRequest(story, TimelineOptions(), Parameters()).run(lambda stage, _: stages.append(stage))
    assert list(dict.fromkeys(stages)) == [
        "Measuring activeness",
        "Finding themes",
        "Summarising breakpoints",
    ]
    assert PaperRequest(story, TimelineOptions(), Parameters()).cached() == first
    fewer = PaperRequest(story, TimelineOptions(dates=1, sentences=1), Parameters()).cached()
    assert [len(point["summary"]) for point in fewer["breakpoints"]] == [1]
    assert PaperRequest(story, TimelineOptions(first=day(1)), Parameters()).cached() is None
    assert PaperRequest(story, TimelineOptions(), Parameters(seed=1)).cached() is None


@pytest.mark.parametrize(
    ("articles", "expected"),
    [
        ([article(0, FLOOD, 0)], [day(0)]),
        ([article(0, FLOOD, seed) for seed in range(5)], [day(0)]),
        ([article(offset, FLOOD, 0) for offset in (0, 400, 6574)], [day(0), day(400), day(6574)]),
        ([{**found, "text": ""} for found in PLANTED[6:9]], [day(2)]),
    ],
    ids=["one article", "one day", "eighteen years", "headlines alone"],
)
def test_small_and_sparse_stories(workspace, articles, expected):
    assert dates_of(timeline(story_of(workspace, articles))) == expected


def test_a_lead_too_long_or_short_to_quote_is_passed_over(workspace):
    text = "Updated.\n\nThe " + "very wide river and the " * 17 + "sea met.\n\nThe levee broke at dawn."
    (point,) = timeline(story_of(workspace, [{"date": day(0), "text": text}]))["breakpoints"]
    assert texts(point) == ["The levee broke at dawn."]


def test_an_empty_timeline_says_why(workspace):
    story = story_of(workspace, [{"date": day(0), "text": "Flood."}, {"date": day(9), "text": "It is so."}])
    assert "finds no breakpoint" in timeline(story)["note"]
    for first in (day(9), day(50), day(50)):
        result = timeline(story, first=first)
        assert (result["breakpoints"], result["intervals"]) == ([], [])
        assert "no articles with words" in result["note"]


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"interval": 1}, "interval must be between 2 and 366"),
        ({"overlap": 7}, r"overlap must be at least 0 and less than interval \(7\), not 7"),
        ({"states": 2}, r"null-states must be at least 0 and less than states \(2\), not 2"),
        ({"background_weight": float("nan")}, "background-weight must be between"),
        ({"themes": 0}, "themes must be between"),
        ({"seed": -1}, "seed must be between"),
    ],
)
def test_bad_parameters_are_refused(sample, parameters, message):
    with pytest.raises(InvalidRequestError, match=message):
        timeline(sample, **parameters)


@pytest.mark.parametrize(
    "parameters", [{"background_weight": 0}, {"themes": 1}, {"themes": 30}, {"interval": 2}]
)
def test_extreme_parameters_still_give_shares(sample, parameters):
    intervals = timeline(
        sample, last=str(datetime.date.fromordinal(sample.corpus.span.first + 9)), **parameters
    )
    for interval in (found for found in intervals["intervals"] if not found["null"]):
        totals = [sum(day) for day in zip(*(theme["strengths"] for theme in interval["themes"]), strict=True)]
        assert totals == pytest.approx([1] * len(interval["days"]), abs=0.002)
