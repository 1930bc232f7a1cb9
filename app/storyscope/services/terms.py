"""Finding a term, and following it through the story."""

import numpy as np
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError
from storyscope.services.cautions import first_mention
from storyscope.services.graphs import find_term
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day, check_range, day_of
from storyscope.services.searching import parse_term
from storyscope.services.story import Story

KINDS = ("word", "phrase", "person", "organisation", "place", "name")


class Spelling(TypedDict):
    text: str
    count: int


class TermSummary(TypedDict):
    label: str
    kind: str
    count: int
    hidden: bool
    spellings: list[Spelling]


class TermList(TypedDict):
    total: int
    terms: list[TermSummary]


class TermDay(TypedDict):
    date: Day
    mentions: int
    articles: int


class TermDetails(TermSummary):
    days: list[TermDay]
    # None if only articles that were updated after their date mention it.
    first: Quote | None


def summarise(story: Story, term: int) -> TermSummary:
    terms = story.terms
    positions = terms.positions(term, range(len(terms.is_counted)))
    counts: dict[str, Spelling] = {}
    spellings, times = np.unique(terms.spelling[positions], return_counts=True)
    for index in np.argsort(-times, kind="stable"):
        text = terms.spellings[spellings[index]]
        counts.setdefault(text.casefold(), {"text": text, "count": 0})["count"] += int(times[index])
    return {
        "label": terms.labels[term],
        "kind": terms.kinds[term],
        "count": len(positions),
        "hidden": bool(story.hidden[term]),
        "spellings": sorted(counts.values(), key=lambda spelling: -spelling["count"]),
    }


def list_terms(
    story: Story, *, find: str = "", kind: str | None = None, limit: int = 50, offset: int = 0
) -> TermList:
    """The terms with a word that starts as `find` does: the very term first, then the commonest."""
    check_range("limit", limit, 0, 10_000)
    check_range("offset", offset, 0, 1_000_000_000)
    if kind and kind not in KINDS:
        raise InvalidRequestError(f"{kind!r} is not a kind of term. Choose from: {', '.join(KINDS)}.")
    terms, exact = story.terms, parse_term(story.matcher, find).term
    found = story.matcher.complete(find.strip()) if find.strip() else np.arange(terms.drawable)
    if kind:
        found = found[np.array(terms.kinds, dtype=str)[found] == kind]
    found = found[np.lexsort((-np.diff(terms.postings.bounds)[found], found != exact))]
    return {
        "total": len(found),
        "terms": [summarise(story, term) for term in found[offset:][:limit].tolist()],
    }


def term_details(story: Story, label: str) -> TermDetails:
    """A term's curve and first mention, with copies counted once."""
    corpus, terms, term = story.corpus, story.terms, find_term(story, story.default_counted, label)
    sentences = terms.sentence[terms.positions(term, range(len(corpus.days)))]
    rows = corpus.reading.article_of_sentence[sentences]
    days, mentions = np.unique(corpus.days[rows], return_counts=True)
    _, articles = np.unique(corpus.days[np.unique(rows)], return_counts=True)
    # Terms are counted in the corrected copy of an article, but an earlier copy may have had the words.
    query = story.matcher.query(terms.labels[term])
    written = corpus.reading.sentences_at(story.matcher.find(query, range(len(corpus.days)))[0])
    copy = corpus.reading.article_of_sentence[written]
    is_earlier = (corpus.days[copy] < corpus.days[corpus.original[copy]]) & np.isin(
        corpus.original[copy], rows
    )
    first = first_mention(story, np.union1d(sentences, written[is_earlier & ~corpus.is_furniture[written]]))
    return {
        **summarise(story, term),
        "days": [
            {"date": day_of(day), "mentions": times, "articles": held}
            for day, times, held in zip(days.tolist(), mentions.tolist(), articles.tolist(), strict=True)
        ],
        "first": None if first is None else quote_sentences(story, [first], [query])[0],
    }
