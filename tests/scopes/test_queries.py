import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storyscope.analysis.retrieval.query_language import parse_query, wanted_atoms
from storyscope.errors import QueryError
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import list_mentions
from storyscope.services.scopes import narrow, select_rows
from tests.support import story_of, workspace_in

WORDS = ["Marlbeck", "Veltrane", "spillway", "minister", "zeppelin"]

queries = st.recursive(
    st.sampled_from(WORDS),
    lambda inner: (
        inner.map("not {}".format)
        | inner.map("({})".format)
        | st.tuples(inner, st.sampled_from([" and ", " or "]), inner).map("".join)
    ),
    max_leaves=6,
)


@pytest.fixture(scope="module")
def articles(sample):
    return list(sample.articles(range(len(sample.corpus.days))).values())


@pytest.fixture(scope="module")
def holders(sample):
    return {word: set(select_rows(sample, word, None)[1].tolist()) for word in WORDS}


def matching(story, query):
    return select_rows(story, query, None)[1].tolist()


@settings(derandomize=True, deadline=None, max_examples=60)
@given(query=queries)
def test_operators_bind_as_in_python(sample, holders, query):
    rows = range(len(sample.corpus.days))
    expected = [row for row in rows if eval(query, {word: row in holders[word] for word in WORDS})]
    assert matching(sample, query) == matching(sample, str(parse_query(query))) == expected


@settings(derandomize=True, max_examples=400)
@given(
    st.lists(st.sampled_from([*"()\"“-: *a1é\n',.", " OR ", "NOT ", "outlet:", "b "]), max_size=9).map(
        "".join
    )
)
def test_any_text_is_refused_at_a_place_or_has_a_standard_spelling(query):
    try:
        spelled = str(parse_query(query))
    except QueryError as error:
        place = error.place
    else:
        assert str(parse_query(spelled)) == spelled
        return
    assert 0 <= place.start <= place.stop <= len(query)


@pytest.mark.parametrize(
    ("query", "holds"),
    [
        ("spillway", lambda one: "spillway" in (one.title + one.text).lower()),
        ('"death toll"', lambda one: "death toll" in (one.title + one.text).lower()),
        ("“Death Toll”", lambda one: "death toll" in (one.title + one.text).lower()),
        ("inspect*", lambda one: re.search(r"\binspect", f"{one.title} {one.text}", re.IGNORECASE)),
        ("title:Veltrane", lambda one: "Veltrane" in one.title),
        ('OUTLET: "norvane newswire"', lambda one: one.source == "Norvane Newswire"),
        ("-outlet:Norvane*", lambda one: not one.source.startswith("Norvane")),
        ("from:2024-04-01 to:2024-04-30", lambda one: one.date.month == 4),
    ],
)
def test_words_phrases_and_fields(sample, articles, query, holds):
    expected = [row for row, article in enumerate(articles) if holds(article)]
    assert 0 < len(expected) < len(articles)
    assert matching(sample, query) == expected


SPELLINGS = {
    "hyphen": "The clean-up cost $5,000 in the U.S. alone, and Covid-19 slowed it.",
    "closed": "The cleanup took 5000 hours, Oduya said, and the death toll rose.",
    "other": "The toll of death was 15,000 gulls, or 5.5 for each of O'Brien's wardens, EE UU says.",
}


@pytest.fixture(scope="module")
def spellings(tmp_path_factory):
    articles = [{"date": "2024-03-04", "source": key, "text": text} for key, text in SPELLINGS.items()]
    return story_of(workspace_in(tmp_path_factory.mktemp("spellings")), articles)


@pytest.mark.parametrize(
    ("queries", "expected"),
    [
        (["cleanup", "clean-up", "5000", "5,000", "5.000"], {"hyphen", "closed"}),
        (["$5000", "U.S.", "U.S", "U.S.,", "covid", "covid19", "cleanup –Oduya"], {"hyphen"}),
        (["hours, Oduya.", "¿Oduya?", "+Oduya", "'death toll'", "‘death toll’ (Oduya)"], {"closed"}),
        (["O'Brien", "O’Brien’s wardens'", "5.5", "EE.UU."], {"other"}),
        (["55", "500"], set()),
    ],
)
def test_queries_as_people_type_them(spellings, queries, expected):
    corpus = spellings.corpus
    for query in queries:
        assert {corpus.outlets[corpus.outlet[row]] for row in matching(spellings, query)} == expected, query


def test_an_outlet_that_the_scope_leaves_out_is_no_mistake(spellings):
    found = list_mentions(narrow(spellings, "toll"), MentionOptions("toll NOT outlet:hyphen"))
    assert found["total"] == 2


def test_an_excluded_article_takes_its_copies_along(sample):
    corpus = sample.corpus
    copy = corpus.is_counted.argmin()
    expected = [row for row, group in enumerate(corpus.original) if group != corpus.original[copy]]
    assert matching(sample, f"NOT article:{corpus.reading.article_ids[copy]}") == expected


@pytest.mark.parametrize(
    ("query", "culprit", "problem"),
    [
        ("dam AND (flood OR rain", (8, 9), "never closed"),
        ("dam OR flood)", (12, 13), "never opened"),
        ("dam AND", (4, 7), "AND needs a word after it"),
        ("dam AND OR rain", (8, 10), "OR needs a word before it"),
        ("dam ()", (4, 5), "needs a word after it"),
        ('dam "death toll', (4, 5), "never closed"),
        ("dam && rain", (4, 6), "joined by AND"),
        ("dam source:x", (4, 10), "not a field"),
        ("dam outlet:", (4, 11), "needs one word"),
        ("dam outlet:Norvane", (4, 18), '"Norvane Newswire"'),
        ("from:March", (0, 10), "YYYY-MM-DD"),
        ("dam a*", (4, 6), "at least 3 letters"),
        ("dam *way", (4, 8), "only wildcard"),
        ("organi?ation", (0, 12), "only wildcard"),
        ("saved:none", (0, 10), "No scope is saved"),
        ("(" * 500, (21, 22), "nested"),
        ("dam " * 3000, (8000, 12000), "at most 8,000"),
    ],
    ids=lambda value: value[:24] if isinstance(value, str) else "",
)
def test_a_malformed_query_is_pointed_at(sample, query, culprit, problem):
    with pytest.raises(QueryError, match=problem) as raised:
        matching(sample, query)
    assert (raised.value.place.start, raised.value.place.stop) == culprit
    shown, marks = str(raised.value).splitlines()[1:]
    assert shown[marks.index("^")] == query[culprit[0]]


def test_only_words_that_a_match_may_hold_are_wanted():
    tree = parse_query("a NOT (b OR NOT c) outlet:d")
    assert [atom.text for atom in wanted_atoms(tree)] == ["a", "c"]
