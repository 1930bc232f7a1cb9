"""Story search: the window's articles that hold every term of the cart, ranked."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from storyscope.analysis.retrieval.evidence import cooccurrences, readability
from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.model.arrays import Ints, any_between, bounds_of, firsts, owners_of, ranges
from storyscope.model.corpus import Corpus

# Okapi BM25's usual constants.
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75


@dataclass(frozen=True)
class Results:
    """One row for each group of copies, best first."""

    rows: Ints
    # How often the terms co-occur in each.
    mentions: Ints
    # Every matching row, copies too.
    matching: Ints
    # In order: the first tokens of each query's mentions, and the sentences of their co-occurrences.
    starts: list[Ints]
    together: Ints


def search(matcher: Matcher, queries: Sequence[Query], rows: range, *, w: int) -> Results:
    """Articles in which the terms stand together come first, then BM25 decides, then the date."""
    corpus, terms = matcher.corpus, matcher.terms
    reading, articles = corpus.reading, len(corpus.days)
    length = np.diff(reading.token_bounds)
    damping = _SATURATION * (1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * length / max(1, length.mean()))
    holds_all = np.zeros(articles, dtype=bool)
    holds_all[rows.start : rows.stop] = True
    score = np.zeros(articles)
    starts = [np.sort(matcher.find(query, rows)[0]) for query in queries]
    for found in starts:
        frequency = np.diff(found.searchsorted(reading.token_bounds))
        holds_all &= frequency > 0
        score += np.log1p(len(rows) / (1 + np.count_nonzero(frequency))) * frequency / (frequency + damping)

    left, _ = cooccurrences(terms, [query.term for query in queries if query.term is not None], rows, w)
    together = np.sort(terms.sentence[left])
    mentions = np.bincount(reading.article_of_sentence[together], minlength=articles)
    matching = np.flatnonzero(holds_all)
    grouped = matching[np.lexsort((~corpus.is_counted[matching], corpus.original[matching]))]
    shown = grouped[firsts(corpus.original[grouped])]
    shown = shown[np.lexsort((shown, -(score * (1 + np.log1p(mentions)))[shown], mentions[shown] == 0))]
    return Results(shown, mentions[shown], matching, starts, together)


def telling_sentences(corpus: Corpus, results: Results, rows: Ints, most: int) -> list[list[int]]:
    """For each article, the sentences that hold the most of the cart, in their order."""
    reading = corpus.reading
    starts, stops = reading.article_bounds[rows], reading.article_bounds[rows + 1]
    sentences, owner = ranges(starts, stops), owners_of(bounds_of(stops - starts))

    tokens = reading.sentence_bounds[sentences], reading.sentence_bounds[sentences + 1]
    held = sum((any_between(found, *tokens) for found in results.starts), np.zeros(len(sentences)))
    # The headline is shown anyway.
    wanted = (held > 0) & ~reading.is_headline[sentences]
    sentences, owner = sentences[wanted], owner[wanted]
    is_together = any_between(results.together, sentences, sentences + 1)
    score = held[wanted] + is_together + readability(corpus, sentences)
    ranked = sentences[np.lexsort((-score, owner))].tolist()
    bounds = owner.searchsorted(np.arange(len(rows) + 1)).tolist()
    return [sorted(ranked[start:stop][:most]) for start, stop in pairwise(bounds)]
