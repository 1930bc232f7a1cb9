import json
import random
from dataclasses import fields

import httpx
import numpy as np
import pytest

from storyscope.analysis.terms.sequence import build_terms
from storyscope.errors import InvalidRequestError
from storyscope.services import scope_keeping
from storyscope.services.editing import edit_term
from storyscope.services.facts.listing import list_facts
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.scopes import narrow
from storyscope.services.searching import search_articles
from storyscope.services.story import open_story
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.support import run_here, story_of, workspace_in

NOUNS = {
    "harbour": ["ferry", "crane", "sailor", "anchor", "cargo", "pier", "tanker", "lighthouse"],
    "orchard": ["apple", "farmer", "tractor", "barn", "cider", "ladder", "beetle", "hedge"],
}
SHARED = ["mayor", "council", "budget", "committee", "lawyer"]


def without_marks(answer):
    return json.loads(json.dumps(answer), object_hook=lambda one: {**one, "mark": 0})


@pytest.fixture(scope="module")
def pile(tmp_path_factory):
    """Two stories in one, in words that are read alike whichever articles are present."""
    chance, articles = random.Random(4), []
    for number in range(80):
        subject, day = chance.choice(list(NOUNS)), 1 + number // 3
        nouns = [*NOUNS[subject][day // 10 * 2 :][:4], *SHARED]
        sentences = [
            "On Monday the {} blamed the {} for the {} near the {}.".format(*chance.sample(nouns, 3), subject)
            if line == 0
            else "The {} and the {} had seen {} of the {} by then.".format(
                *chance.sample(nouns, 2), chance.randrange(999), chance.choice(nouns)
            )
            for line in range(4)
        ]
        articles.append(
            {"date": f"2024-05-{day:02}", "text": " ".join(sentences), "source": "AB"[number % 2]}
        )
    return story_of(workspace_in(tmp_path_factory.mktemp("pile")), articles, "pile")


def test_a_scope_answers_as_the_story_of_just_its_articles(pile):
    scoped = narrow(pile, "harbour NOT (outlet:B AND lawyer AND budget)")
    assert scope_keeping.cut_out(scoped, "own").imported == len(scoped.corpus.days) < 45
    own = open_story(pile.workspace, "own")

    def answers(story):
        graphs = [
            story_graphs(story, GraphOptions(every=7, **options), captions=True)
            for options in ({}, {"method": "paper", "theta1": 2}, {"track": "mayor"}, {"terms": 6})
        ]
        assert all(any(graph["edges"] for graph in each["graphs"]) for each in graphs)
        timeline, found = story_timeline(story, TimelineOptions()), search_articles(story, ["ferry", "mayor"])
        assert timeline["breakpoints"]
        assert found["total"]
        return without_marks([graphs, timeline, found, list_facts(story, last="2024-05-07")])

    assert answers(scoped) == answers(own)


@pytest.mark.parametrize("query", ["spillway", "NOT outlet:Norvane*"])
def test_a_scopes_terms_are_what_reading_its_articles_again_gives(sample, query):
    scoped = narrow(sample, query)
    again = build_terms(scoped.lookup, paper=False)
    for name in {field.name for field in fields(again)} - {"labels", "spelling", "spellings", "postings"}:
        assert np.array_equal(getattr(scoped.terms, name), getattr(again, name)), name


def test_a_wire_copy_counts_for_the_outlet_that_ran_it(sample):
    corpus = sample.corpus
    copy = np.flatnonzero(corpus.outlet != corpus.outlet[corpus.original])[0]
    scoped = narrow(sample, f'outlet:"{corpus.outlets[corpus.outlet[copy]]}"')
    row = scoped.corpus.reading.article_ids.index(corpus.reading.article_ids[copy])
    assert scoped.corpus.is_counted[row]
    assert np.diff(scoped.terms.article_bounds)[row] > 20


def test_a_day_knows_nothing_published_or_rewritten_later(workspace):
    texts = {
        "2024-06-03": "Engineers began to drain the flooded tunnel on Monday.",
        "2024-06-04": "The tunnel was reopened on 20 June. The last pump was removed on 25 June.",
        "2024-06-05": "The tunnel will reopen on 20 June, the mayor said.",
        "2024-06-21": "Traffic returned to the tunnel on Thursday.",
    }
    story = story_of(workspace, [{"date": day, "text": text} for day, text in texts.items()])

    def known(day):
        return sorted(hit["date"] for hit in search_articles(narrow(story, as_of=day), [])["articles"])

    assert known("2024-06-05") == ["2024-06-03", "2024-06-05"]
    assert known("2024-06-30") == list(texts)
    with pytest.raises(InvalidRequestError, match="first article is dated 2024-06-03"):
        known("2024-06-02")


def test_a_saved_scope_takes_in_new_articles_and_a_cut_keeps_the_edits(workspace):
    story_of(workspace, [{"date": "2024-06-03", "text": "The ferry hit the pier."}], "s")
    home = workspace.settings.home
    saved = run_here(home, "scopes", "s", "--save", "At sea", "--scope", "ferry or tanker")
    assert saved.stdout == "At sea: ferry OR tanker\n"
    assert "saved already" in run_here(home, "scopes", "s", "--save", "at SEA", "--scope", "pier").stderr
    texts = ["A tanker sank near the pier.", "The mayor resigned."]
    story_of(workspace, [{"date": "2024-06-04", "text": text} for text in texts], "s")
    edit_term(workspace, "s", "rename", "pier", "jetty")

    assert run_here(home, "cut", "s", "sea", "--scope", 'saved:"at sea"').returncode == 0
    sea = open_story(workspace, "sea")
    assert len(sea.corpus.days) == 2
    assert "jetty" in sea.terms.labels
    assert "already" in run_here(home, "cut", "s", "SEA", "--scope", "mayor").stderr
    replace = home, "scopes", "s", "--delete", "at sea", "--save", "At sea", "--scope"
    assert run_here(*replace, "ferry AND (").returncode == 1
    assert run_here(*replace, 'saved:"at sea" OR mayor').stdout == "At sea: (ferry OR tanker) OR mayor\n"
    assert run_here(home, "scopes", "s", "--delete", "AT SEA").stdout == ""


@pytest.mark.parametrize("command", ["graph", "search", "timeline", "facts", "terms", "articles"])
def test_every_command_and_route_keeps_to_the_scope(sample, server, command):
    scope, terms = {"scope": "spillway", "as_of": "2024-03-31"}, ["dam"] if command == "search" else []
    options = [
        "--scope",
        "spillway",
        "--as-of",
        "2024-03-31",
        "--format",
        "json" + "l" * (command == "articles"),
    ]
    printed = run_here(sample.workspace.settings.home, command, "Sample", *terms, *options).stdout
    served = httpx.get(
        f"{server}/api/stories/Sample/{command}", params={**scope, "term": terms}, timeout=60
    ).text
    read = json.loads if command != "articles" else lambda lines: list(map(json.loads, lines.splitlines()))
    assert read(printed) == read(served)

    inside = narrow(sample, **scope).corpus.reading.article_ids
    assert not any(key in served for key in set(sample.corpus.reading.article_ids) - set(inside))
    assert (
        served != httpx.get(f"{server}/api/stories/Sample/{command}", params={"term": terms}, timeout=60).text
    )
