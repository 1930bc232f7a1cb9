"""The graph against counting by hand, from the articles' text."""

import datetime
import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from storyscope.services.evidence import edge_evidence
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.library import describe
from storyscope.services.searching import search_articles
from tests.support import story_of

NOUNS = ["harbour", "ferry", "storm", "pilot", "cargo", "engine", "anchor", "island"]
START = datetime.date(2024, 3, 1)
seeded = settings(
    max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def day(offset):
    return str(START + datetime.timedelta(offset))


def prose(words):
    # Commas keep the words from becoming phrases.
    return ", ".join(words) + "." if words else ""


words = st.lists(st.sampled_from([*NOUNS, "the", "of"]), max_size=14)
articles = st.lists(
    st.fixed_dictionaries(
        {
            "date": st.integers(0, 9).map(day),
            "title": words.map(lambda found: prose(found[:3])),
            "text": st.lists(words.filter(len).map(prose), min_size=1, max_size=3).map("\n".join),
        }
    ),
    min_size=1,
    max_size=12,
    unique_by=str,
)


def terms_in(text):
    return [word for word in text.replace(",", "").replace(".", "").split() if word in NOUNS]


def brute_force(counted, first, last, *, w, delta, theta1, theta2, track=None):
    frequency = Counter(term for one in counted for term in terms_in(f"{one['title']} {one['text']}"))
    content = sorted(frequency, key=lambda term: (-frequency[term], term))[: None if track else delta]

    def pairs(article):
        return Counter(
            frozenset([one, other])
            for segment in (terms_in(article["title"]), terms_in(article["text"]))
            for (i, one), (j, other) in combinations(enumerate(segment), 2)
            if j - i < w
            and one != other
            and one in content
            and other in content
            and track in (None, one, other)
        )

    inside = [pairs(article) for article in counted if first <= article["date"] <= last]
    whole = sum(map(pairs, counted), Counter())
    edges = {}
    for pair, count in sum(inside, Counter()).items():
        relevance = Fraction(count, len(inside)) / Fraction(whole[pair], len(counted))
        if count >= theta1 and relevance >= Fraction(theta2):
            edges[pair] = count, sum(pair in found for found in inside), float(relevance)
    return len(inside), edges


def counted_by_default(story):
    rows = [row for row, is_counted in enumerate(story.corpus.is_counted) if is_counted]
    reading, found = story.corpus.reading, []
    for row, article in story.articles(rows).items():
        sentences = range(*reading.article_bounds[row : row + 2])
        kept = [s for s in sentences if not story.corpus.is_furniture[s]]
        title, text = (
            " ".join(
                source[slice(*reading.sentence_spans[s])]
                for s in kept
                if reading.is_headline[s] == is_headline
            )
            for source, is_headline in ((article.title, True), (article.text, False))
        )
        found.append({"date": str(article.date), "title": title, "text": text})
    return found


@seeded
@given(articles, st.data())
def test_both_methods_equal_a_brute_force_count(workspace, articles, data):
    story = story_of(workspace, articles)
    for method, counted in (("paper", articles), ("default", counted_by_default(story))) * 3:
        first, last = sorted(data.draw(st.tuples(*[st.integers(-1, 10).map(day)] * 2)))
        present = sorted({term for one in counted for term in terms_in(f"{one['title']} {one['text']}")})
        chosen = {
            "theta1": data.draw(st.integers(1, 4)),
            "theta2": data.draw(st.sampled_from([0, 1, 1.5, 2])),
            "track": data.draw(st.sampled_from([None] * 8 + present)),
        }
        w, delta = data.draw(st.integers(2, 6)), data.draw(st.integers(2, 9))
        options = GraphOptions(first, last, window=w, terms=delta, method=method, **chosen)
        (graph,) = story_graphs(story, options)["graphs"]

        size, expected = brute_force(counted, first, last, w=w, delta=delta, **chosen)
        assert graph["articles"] == size
        assert graph["passing"] == len(graph["edges"]) == len(expected)
        for edge in graph["edges"]:
            pair = edge["source"], edge["target"]
            assert (edge["count"], edge["articles"], edge["time_relevance"]) == expected[frozenset(pair)]
            evidence = edge_evidence(story, *pair, options)["articles"]
            assert (sum(one["count"] for one in evidence), len(evidence)) == (edge["count"], edge["articles"])


def test_a_worked_example(workspace):
    story = story_of(
        workspace,
        [
            {"date": day(0), "title": "ferry", "text": "storm, the ferry, pilot, storm."},
            {"date": day(1), "text": "ferry, cargo, storm."},
            {"date": day(2), "text": "cargo, pilot."},
            {"date": day(3), "text": "anchor, pilot."},
        ],
    )
    options = GraphOptions(day(0), day(0), theta1=2, theta2=2, window=3, method="paper")
    edges = story_graphs(story, options)["graphs"][0]["edges"]
    assert [({e["source"], e["target"]}, e["count"], e["time_relevance"]) for e in edges] == [
        ({"storm", "pilot"}, 2, 4),
        ({"storm", "ferry"}, 2, pytest.approx(8 / 3)),
    ]


@pytest.mark.parametrize("method", ["default", "paper"])
def test_every_drawn_edge_of_the_sample_is_backed_by_its_evidence(sample, method):
    graphs = story_graphs(sample, GraphOptions(every=14, method=method))["graphs"]
    assert sum(len(graph["edges"]) for graph in graphs) > 30
    for graph in graphs:
        for edge in graph["edges"][:15]:
            options = GraphOptions(graph["from"], graph["to"], method=method)
            assert edge_evidence(sample, edge["source"], edge["target"], options)["count"] == edge["count"]
            if method == "default":
                found = search_articles(
                    sample, [edge["source"], edge["target"]], first=graph["from"], last=graph["to"]
                )
                assert found["together"] == edge["articles"]
                assert sum(hit["mentions"] for hit in found["articles"][: edge["articles"]]) == edge["count"]


def unmarked(answer):
    """Without the marks, which tell one import from the next."""
    return json.loads(json.dumps(answer), object_hook=lambda part: {**part, "mark": None})


@pytest.mark.parametrize("seed", [1, 2])
def test_shuffled_batches_equal_one_import(workspace, sample, sample_articles, seed):
    chance = random.Random(seed)
    shuffled = chance.sample(sample_articles, len(sample_articles))
    cuts = sorted(chance.sample(range(1, len(shuffled)), 2))
    for start, stop in zip([0, *cuts], [*cuts, len(shuffled)], strict=True):
        # The batches overlap, as real downloads do.
        story = story_of(workspace, shuffled[max(0, start - 3) : stop], name="Sample")

    assert unmarked(describe(story)) == unmarked(describe(sample))
    for options in (GraphOptions(every=7), GraphOptions(), GraphOptions(every=7, method="paper")):
        batched, whole = (unmarked(story_graphs(one, options, captions=True)) for one in (story, sample))
        assert batched == whole
    assert unmarked(search_articles(story, ["dam"])) == unmarked(search_articles(sample, ["dam"]))
