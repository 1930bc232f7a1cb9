"""Some of a story's articles as a story of their own. What was learned of words, names, copies and
boilerplate carries over, so no text is read again."""

from dataclasses import replace
from functools import partial

import numpy as np

from storyscope.model.arrays import Ints, bounds_of, firsts, owners_of, ranges, take_rows
from storyscope.model.corpus import Corpus, Names
from storyscope.model.postings import Postings
from storyscope.model.terms import Terms


def _items(bounds: Ints, rows: Ints) -> Ints:
    return ranges(bounds[rows], bounds[rows + 1])


def _moves(bounds: Ints, rows: Ints) -> Ints:
    """For each of the rows: how far its items move forward once the other rows are gone."""
    moves: Ints = (bounds[rows] - bounds_of(np.diff(bounds)[rows])[:-1]).astype(np.int32)
    return moves


def _originals(corpus: Corpus, rows: Ints) -> Ints:
    """Where the article that stood for a group is left out, the earliest remaining copy takes its place."""
    group = corpus.original[rows]
    order = np.lexsort((~corpus.is_counted[rows], group))
    chosen = order[firsts(group[order])]
    return chosen[np.searchsorted(group[chosen], group)]


def _names(corpus: Corpus, rows: Ints) -> Names:
    names, tokens = corpus.names, corpus.reading.token_bounds
    bounds = np.searchsorted(names.start, tokens)
    kept, move = _items(bounds, rows), np.repeat(_moves(tokens, rows), np.diff(bounds)[rows])
    places = {key: getattr(names, key)[kept] - move for key in ("start", "stop", "outer_start", "outer_stop")}
    return replace(names, name=names.name[kept], **places)


def subset_corpus(corpus: Corpus, rows: Ints) -> Corpus:
    reading = corpus.reading
    sentences, tokens = (
        _items(reading.article_bounds, rows),
        partial(take_rows, bounds=reading.token_bounds, rows=rows),
    )
    words = tokens(corpus.words.tokens)
    outlets, outlet = np.unique(corpus.outlet[rows], return_inverse=True)
    return replace(
        corpus,
        reading=replace(
            reading,
            article_ids=[reading.article_ids[row] for row in rows.tolist()],
            article_bounds=bounds_of(np.diff(reading.article_bounds)[rows]),
            sentence_bounds=bounds_of(np.diff(reading.sentence_bounds)[sentences]),
            sentence_spans=reading.sentence_spans[sentences],
            is_headline=reading.is_headline[sentences],
            is_page_part=reading.is_page_part[sentences],
            is_correction=reading.is_correction[sentences],
            tokens=tokens(reading.tokens),
        ),
        days=corpus.days[rows],
        outlet=outlet,
        outlets=[corpus.outlets[index] for index in outlets.tolist()],
        original=_originals(corpus, rows),
        is_furniture=corpus.is_furniture[sentences],
        cased=replace(corpus.cased, tokens=tokens(corpus.cased.tokens)),
        words=replace(corpus.words, tokens=words, postings=Postings.of(words, len(corpus.words.keys))),
        names=_names(corpus, rows),
    )


def subset_terms(terms: Terms, whole: Corpus, part: Corpus, rows: Ints) -> Terms:
    """The terms of the articles that `part` counts, numbered by their frequency there, so that δ admits
    what is common in the part however rare it is in the whole."""
    starts = terms.article_bounds[rows]
    sizes = (terms.article_bounds[rows + 1] - starts) * part.is_counted
    kept, article_bounds = ranges(starts, starts + sizes), bounds_of(sizes)
    article, sequence = owners_of(article_bounds), terms.sequence[kept]

    counts = np.bincount(sequence, minlength=len(terms.keys))
    used = np.array(sorted(np.flatnonzero(counts).tolist(), key=terms.keys.__getitem__), dtype=np.int64)
    used = used[np.lexsort((-counts[used], used >= terms.drawable, used >= terms.pinned))]
    renumbered = np.zeros(len(terms.keys), dtype=np.int32)
    renumbered[used] = np.arange(len(used))
    sequence, listed = renumbered[sequence], used.tolist()

    token_move = _moves(whole.reading.token_bounds, rows)[article]
    return replace(
        terms,
        keys=[terms.keys[term] for term in listed],
        labels=[terms.labels[term] for term in listed],
        kinds=[terms.kinds[term] for term in listed],
        pinned=int(np.count_nonzero(used < terms.pinned)),
        drawable=int(np.count_nonzero(used < terms.drawable)),
        is_counted=part.is_counted,
        article_bounds=article_bounds,
        sequence=sequence,
        segment=2 * article + (terms.segment[kept] & 1),
        sentence=terms.sentence[kept] - _moves(whole.reading.article_bounds, rows)[article],
        token_start=terms.token_start[kept] - token_move,
        token_stop=terms.token_stop[kept] - token_move,
        spelling=terms.spelling[kept],
        postings=Postings.of(sequence, len(used)),
    )
