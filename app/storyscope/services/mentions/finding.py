"""Which sentences a request for mentions means."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.retrieval.evidence import cooccurrences
from storyscope.analysis.retrieval.matching import Query
from storyscope.analysis.retrieval.query_language import wanted_atoms
from storyscope.analysis.retrieval.selection import Selector
from storyscope.errors import InvalidRequestError
from storyscope.model.arrays import Ints
from storyscope.services.graphs import find_term
from storyscope.services.results import Day, window_of
from storyscope.services.scopes import read_query
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story


@dataclass(frozen=True)
class MentionOptions:
    """A sentence must meet all that are given."""

    query: str = ""
    terms: Sequence[str] = ()
    edge: tuple[str, str] | None = None
    first: Day | None = None
    last: Day | None = None
    figures: bool = False
    # One of the answer's figures, by its text.
    figure: str | None = None
    # Also boilerplate, tables and readers' comments.
    furniture: bool = False

    def __post_init__(self) -> None:
        if not (self.query.strip() or self.edge or any(map(str.strip, self.terms))):
            raise InvalidRequestError("Say what to find: a query, a term or an edge.")


@dataclass(frozen=True)
class Matches:
    # In order, with those of copies and furniture.
    sentences: Ints
    # The words to mark in them.
    marked: list[Query]


def find_matches(story: Story, options: MentionOptions) -> Matches:
    corpus, reading = story.corpus, story.corpus.reading
    rows = corpus.rows(window_of(options.first, options.last, corpus.span))
    held = np.zeros(len(reading.is_headline), dtype=bool)
    held[slice(*reading.article_bounds[[rows.start, rows.stop]])] = True

    def require(sentences: Ints) -> None:
        held[np.bincount(sentences, minlength=len(held)) == 0] = False

    marked = parse_cart(story, options.terms)
    for term in marked:
        require(reading.sentences_at(story.matcher.find(term, rows)[0]))
    if options.edge:
        counted = story.default_counted
        ends = [find_term(story, counted, label) for label in options.edge]
        # An edge's terms may meet across a full stop, and then both sentences are behind it.
        require(counted.terms.sentence[np.concatenate(cooccurrences(counted.terms, ends, rows, counted.w))])
        marked += [Query(end, []) for end in ends]
    if options.query.strip():
        tree, selector = read_query(story, options.query), Selector(story.matcher, options.query)
        held &= selector.sentences(tree)
        marked += map(selector.words, wanted_atoms(tree))
    return Matches(np.flatnonzero(held), marked)
