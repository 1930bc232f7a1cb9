"""The places behind an edge, and the sentences that show it best."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from storyscope.analysis.graph.tracking import neighbours
from storyscope.model.arrays import Flags, Floats, Ints, ranges
from storyscope.model.corpus import Corpus
from storyscope.model.reading import Reading
from storyscope.model.terms import Terms

_EASY_TOKENS = (10, 40)
_LABEL_TOKENS = 7
_FLAWED = 0.4


def cooccurrences(terms: Terms, among: Sequence[int], rows: range, w: int) -> tuple[Ints, Ints]:
    """Both positions of every co-occurrence of any two of the terms."""
    found: list[Ints] = [np.zeros((2, 0), dtype=np.int64)]
    for commoner, rarer in combinations(sorted(set(among)), 2):
        wanted = np.zeros(len(terms.keys), dtype=bool)
        wanted[commoner] = True
        found.append(np.stack(neighbours(terms, terms.positions(rarer, rows), wanted, w)))
    left, right = np.hstack(found)
    return left, right


def _are(reading: Reading, positions: Ints, forms: str) -> Flags:
    """Whether the tokens are among the given marks. The forms are sorted, so none has to be scanned."""
    tokens, is_one = reading.tokens[positions], np.zeros(positions.shape, dtype=bool)
    for form in forms:
        if reading.forms[(place := bisect_left(reading.forms, form)) : place + 1] == [form]:
            is_one |= tokens == place
    return is_one


def readability(corpus: Corpus, sentences: Ints) -> Floats:
    """From 0 to 1: highest for a plain statement of easy length near the top of its article."""
    reading = corpus.reading
    start, stop = reading.sentence_bounds[sentences], reading.sentence_bounds[sentences + 1]
    shortest, longest = _EASY_TOKENS
    fit = np.minimum(1, np.minimum((stop - start) / shortest, longest / (stop - start))) ** 2
    # Headings and captions that ran into the text have no full stop, or open with a label and a colon.
    is_open = ~_are(reading, stop - 1, '."”') & ~reading.is_headline[sentences]
    opening = np.minimum(start[:, None] + np.arange(_LABEL_TOKENS), stop[:, None] - 1)
    # It opens with a quotation, or is the rest of a sentence that was cut.
    is_partial = _are(reading, start, '"“„«,;')
    flaws = np.sum([is_open, _are(reading, opening, ":").any(axis=1), is_partial], axis=0)
    score: Floats = fit * _FLAWED**flaws * (0.6 + 0.4 / (1 + reading.sentence_depths[sentences] / 3))
    return score * ~corpus.is_furniture[sentences]


def best_sentence(corpus: Corpus, terms: Terms, left: Ints, right: Ints) -> int | None:
    """Of the sentences that hold a co-occurrence, the readable one most like the others."""
    within = terms.sentence[left] == terms.sentence[right]
    sentences = np.unique(terms.sentence[left[within] if within.any() else left])
    if len(sentences) < 2:
        return int(sentences[0]) if len(sentences) else None
    return int(sentences[(readability(corpus, sentences) * typicality(terms, sentences)).argmax()])


def typicality(terms: Terms, sentences: Ints) -> Floats:
    """Each sentence's cosine with the centroid of them all, over terms weighted by rarity."""
    sentences = sentences.astype(terms.sentence.dtype)
    starts, stops = (
        np.searchsorted(terms.sentence, sentences),
        np.searchsorted(terms.sentence, sentences, "right"),
    )
    held = np.repeat(np.arange(len(sentences)), stops - starts) << 32 | terms.sequence[ranges(starts, stops)]
    held = np.unique(held)
    owner, term = held >> 32, held & 0xFFFFFFFF
    weight = np.log1p(len(terms.sequence) / (terms.postings.bounds[term + 1] - terms.postings.bounds[term]))
    weight /= np.sqrt(np.bincount(owner, weight**2))[owner]
    centroid = np.bincount(term, weight)
    # Not `linalg.norm`: starting its threads takes far longer than this sum when the cores are busy.
    length = float(np.sqrt((centroid**2).sum()))
    return np.bincount(owner, weight * centroid[term], len(sentences)) / max(1e-9, length)
