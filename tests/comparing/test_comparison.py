"""Comparisons against a count made by hand, position by position."""

import csv
import io
import json
from collections import Counter
from fractions import Fraction
from math import comb

import httpx
import numpy as np
import pytest

from storyscope.analysis.comparison.contrast import Splits, contrast
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.comparing.evidence import compare_pair
from storyscope.services.comparing.graph import compare
from storyscope.services.comparing.sides import Sides
from storyscope.services.coverage import describe_coverage
from storyscope.services.editing import edit_term
from storyscope.services.results import day_of
from storyscope.services.scopes import narrow
from storyscope.services.story import open_story
from tests.support import run_here, story_of, workspace_in

EARLY, LATE = ("2024-03-04", "2024-03-24"), ("2024-04-08", "2024-05-20")
PERIODS = Sides(*EARLY, (), *LATE)
COURIER, WIRE = "Marlbeck Courier", "Norvane Newswire"


def by_hand(story, side):
    """The side's articles, and each pair's mentions and articles in them."""
    corpus, terms = story.corpus, story.terms
    rows = {
        corpus.original[row]
        for row, day in enumerate(corpus.days.tolist())
        if side["from"] <= day_of(day) <= side["to"]
        if not side["outlets"] or corpus.outlets[corpus.outlet[row]] in side["outlets"]
    }
    mentions, articles = Counter(), Counter()
    for row in rows:
        part = slice(*terms.article_bounds[row : row + 2])
        places = list(zip(terms.sequence[part].tolist(), terms.segment[part].tolist(), strict=True))
        pairs = [
            frozenset((terms.labels[one], terms.labels[other]))
            for index, (one, segment) in enumerate(places)
            for other, same in places[index + 1 : index + 8]
            if one != other and segment == same
        ]
        mentions.update(pairs)
        articles.update(set(pairs))
    return len(rows), mentions, articles


@pytest.mark.parametrize(
    "asked",
    [
        PERIODS,
        Sides(outlets=[COURIER]),
        Sides(*LATE, [WIRE], *EARLY),
        Sides(*EARLY, vs_outlets=[WIRE, COURIER]),
    ],
)
def test_counts_rates_and_verdicts_are_true(sample, asked):
    found = compare(sample, asked, limit=150)
    sides = {key: by_hand(sample, found[key]) for key in "ab"}
    assert [found[key]["articles"] for key in "ab"] == [sides[key][0] for key in "ab"]
    assert {edge["verdict"] for edge in found["edges"]} > {"both"}
    for edge in found["edges"]:
        pair = frozenset((edge["source"], edge["target"]))
        for key, (size, mentions, articles) in sides.items():
            counted = {"count": mentions[pair], "articles": articles[pair], "share": articles[pair] / size}
            assert edge[key] == {**counted, "best": None}
        if edge["verdict"] == "both":
            assert min(edge["a"]["articles"], edge["b"]["articles"]) >= 2
            continue
        own, other = "ab" if edge["verdict"].endswith("a") else "ba"
        assert edge[own]["share"] >= 2 * edge[other]["share"] - 1e-9
        if edge["verdict"].startswith("only"):
            assert compare_pair(sample, asked, *pair)[other]["total"] == 0


def test_chance_is_the_binomial_tail_with_false_discoveries_held_down():
    random = np.random.default_rng(3)
    own, other = random.poisson(random.choice([2, 4, 25], 400)), random.poisson(2, 400)
    distinct = Splits.of(own, other)
    found, share, of_pair = contrast(distinct, 0, 1.5), Fraction(3, 5), distinct.of_pair
    splits = list(zip(own.tolist(), other.tolist(), strict=True))
    leads = [a >= 2 and a / 1.5 >= 2 * b and a / 1.5 >= b + 2 for a, b in splits]
    chances = [
        float(sum(comb(a + b, k) * share**k * (1 - share) ** (a + b - k) for k in range(a, a + b + 1)))
        if lead
        else 1
        for (a, b), lead in zip(splits, leads, strict=True)
    ]
    smallest = [float(share ** (a + b)) for a, b in splits]
    cut = max(
        chance
        for rank, chance in enumerate(sorted(chances), 1)
        if chance < 0.05 and chance * sum(least <= chance for least in smallest) <= 0.05 * rank
    )
    assert found.leads[of_pair].tolist() == leads
    assert found.chance[of_pair] == pytest.approx(chances, rel=1e-9, abs=0)
    assert found.beyond_chance[of_pair].tolist() == [chance <= cut for chance in chances]
    assert 0 < found.beyond_chance[of_pair].sum() < sum(leads)


NOUNS = [
    "apple",
    "barn",
    "candle",
    "desk",
    "engine",
    "fence",
    "garden",
    "hammer",
    "island",
    "jacket",
    "kettle",
    "ladder",
    "mirror",
    "needle",
    "oven",
]
WIRE_STORY = (
    "Divers recovered the anchor from the wreck on the northern reef after a search. The crew had waited "
    "for calm water since the winter. A museum has offered to clean the metal and to show it next year."
)


@pytest.fixture(scope="module")
def papers(tmp_path_factory):
    """Two papers that differ in known ways, and a wire story that the second ran twice."""
    random = np.random.default_rng(0)

    def filler(words):
        return " and the ".join(random.choice(NOUNS, words))

    def article(source, day, *sentences):
        text = " ".join(f"The {filler(3)} and the {sentence} and the {filler(2)}." for sentence in sentences)
        return {"date": f"2024-06-{day:02}", "source": source, "text": text}

    articles = [
        *(
            article("Post", day, "ferry and the strike", "harbour", "toll and the bridge")
            for day in range(1, 21)
        ),
        *(article("Herald", day, "tunnel and the flood", "harbour", "lantern") for day in range(1, 21)),
        article("Herald", 21, f"toll and the {filler(12)} and the bridge"),
        *(
            {"date": f"2024-06-{day}", "source": source, "text": WIRE_STORY}
            for day, source in [(22, "Wire"), (23, "Herald"), (24, "Herald")]
        ),
    ]
    return story_of(workspace_in(tmp_path_factory.mktemp("papers")), articles, "papers")


RIVALS = Sides(outlets=["post"], vs_outlets=["Herald"])


def verdicts(found):
    return {frozenset((edge["source"], edge["target"])): edge for edge in found["edges"]}


def test_only_means_that_no_sentence_of_the_other_side_has_both_terms(papers):
    edges = verdicts(compare(papers, RIVALS))
    told = [edges[frozenset(pair.split())] for pair in ("ferry strike", "tunnel flood", "toll bridge")]
    assert [
        (edge["verdict"], edge["a"]["articles"], edge["b"]["articles"], edge["beyond_chance"])
        for edge in told
    ] == [
        ("only_a", 20, 0, True),
        ("only_b", 0, 20, True),
        ("more_a", 20, 0, True),
    ]
    apart = compare_pair(papers, RIVALS, "toll", "bridge")["b"]
    assert (apart["count"], [quote["date"] for quote in apart["sentences"]]) == (0, ["2024-06-21"])


def test_a_wire_copy_counts_once_for_the_outlet_that_ran_it_and_is_cited_from_there(papers):
    found = compare(papers, Sides(outlets=["Herald"]))
    assert (found["a"]["articles"], found["b"]["articles"], found["shared_articles"]) == (22, 21, 1)
    evidence = compare_pair(papers, Sides(outlets=["Herald"]), "anchor", "wreck")
    cited = [[(quote["source"], quote["date"]) for quote in evidence[key]["sentences"]] for key in "ab"]
    assert cited == [[("Herald", "2024-06-23")], [("Wire", "2024-06-22")]]


def test_longer_articles_alone_make_no_difference(workspace):
    random = np.random.default_rng(1)
    articles = [
        {
            "date": "2024-06-01",
            "source": source,
            "text": " ".join(f"The {' and the '.join(random.choice(NOUNS, 4))}." for _ in range(length)),
        }
        for source, length in [("Long", 5), ("Brief", 1)] * 80
    ]
    found = compare(story_of(workspace, articles), Sides(outlets=["Long"]))
    assert all(edge["a"]["share"] > 2 * edge["b"]["share"] for edge in found["edges"][:5])
    assert found["beyond_chance"] == {"a": 0, "b": 0, "both": 0}


def test_tracking_hiding_and_scopes_reach_a_comparison(papers):
    tracked = compare(papers, RIVALS, track="ferry")
    assert tracked["edges"]
    assert all("ferry" in pair for pair in verdicts(tracked))
    scoped = compare(narrow(papers, "NOT outlet:Herald", None), RIVALS)
    assert (scoped["a"]["articles"], scoped["b"]["articles"], scoped["edges"]) == (20, 0, [])
    edit_term(papers.workspace, "papers", "hide", "ferry", "")
    assert not any(
        "ferry" in pair for pair in verdicts(compare(open_story(papers.workspace, "papers"), RIVALS))
    )


def test_a_scope_s_silence_is_told_from_missing_articles(workspace):
    days = [f"2024-0{month}-{day:02}" for month in (1, 2, 4) for day in range(1, 29)]
    articles = [
        {
            "date": day,
            "source": "Post",
            "text": f"The {'orchard' if '-02-' in day else 'harbour'} took {number} boats.",
        }
        for number, day in enumerate(days)
    ]
    story = story_of(workspace, articles)

    def gaps(shown):
        return [
            (gap["from"], gap["to"], gap["reason"], gap["outside_scope"])
            for gap in describe_coverage(shown)["gaps"]
        ]

    missing = ("2024-02-29", "2024-03-31", "not_collected", 0)
    assert gaps(story) == [missing]
    assert gaps(narrow(story, "harbour", None)) == [("2024-01-29", "2024-02-28", "not_in_scope", 28), missing]
    assert gaps(narrow(story, None, "2024-02-10")) == []


def test_sides_that_cannot_be_are_refused_with_the_reason(sample):
    with pytest.raises(InvalidRequestError, match="a second period, or an outlet"):
        compare(sample, Sides(*EARLY))
    with pytest.raises(NotFoundError, match=f"no outlet 'Marlbek Courier'. Try: {COURIER}"):
        compare(sample, Sides(outlets=["Marlbek Courier"]))
    with pytest.raises(InvalidRequestError, match="reversed"):
        compare(sample, Sides(*EARLY, (), *LATE[::-1]))


def test_the_command_and_http_give_the_service_s_answers(sample, server):
    def command(*arguments):
        return run_here(sample.workspace.settings.home, *arguments).stdout

    def get(path, **query):
        return httpx.get(f"{server}/api/stories/Sample/{path}", params=query, trust_env=False, timeout=60)

    query = dict(zip(("from", "to", "vs_from", "vs_to"), EARLY + LATE, strict=True))
    asked = ["compare", "Sample", *(f"--{key.replace('_', '-')}={day}" for key, day in query.items())]
    found = compare(sample, PERIODS, sentences=True)
    assert (
        found
        == get("compare", **query, sentences=True).json()
        == json.loads(command(*asked, "--format=json"))
    )
    first = next(edge for edge in found["edges"] if edge["verdict"] == "only_a")
    assert f"Only in {EARLY[0]} to {EARLY[1]}\n  {first['source']} – {first['target']}" in command(*asked)

    ends = {"source": first["source"], "target": first["target"]}
    evidence = get("compare/pair", **query, **ends).json()
    assert evidence["a"]["sentences"][0]["text"] == first["a"]["best"]["text"]
    assert all(
        quote["text"] in command(*asked, "--pair", *ends.values()) for quote in evidence["a"]["sentences"][:2]
    )

    table = get("compare/csv", **query).content.decode()
    assert table.replace("\r", "") == command(*asked, "--format=csv").replace("\r", "")
    rows = list(csv.DictReader(io.StringIO(table.removeprefix("\ufeff"))))
    assert [(row["source"], int(row["b_articles"]), row["a_text"]) for row in rows] == [
        (edge["source"], edge["b"]["articles"], edge["a"]["best"]["text"] if edge["a"]["best"] else "")
        for edge in found["edges"]
    ]
    assert get("coverage").json()["outlets"][0] == {"name": COURIER, "articles": 25}
    assert f"25  {COURIER}" in command("coverage", "Sample")
