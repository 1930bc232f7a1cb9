"""Choosing facts without repeats: for a graph's edges, and for a period."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from storyscope.model.fact import Fact
from storyscope.model.terms import Terms

# Two facts say the same if they share this much of their terms.
_REPEAT = 0.6
# A chosen fact leaves its terms this share of their weight.
_SPENT = 0.2
_USUAL_TERMS = 8


def terms_of(fact: Fact, terms: Terms) -> frozenset[int]:
    tokens = fact.tokens.astype(terms.token_start.dtype)
    start, stop = terms.token_start.searchsorted(tokens[[0, -1]] + np.array([0, 1], tokens.dtype))
    kept = set(tokens.tolist())
    found = zip(terms.sequence[start:stop].tolist(), terms.token_stop[start:stop].tolist(), strict=True)
    return frozenset(term for term, end in found if end - 1 in kept)


def _repeats(one: frozenset[int], other: frozenset[int]) -> bool:
    return len(one & other) >= _REPEAT * len(one | other)


def summarise(
    top_facts: Sequence[Fact | None], edges: Sequence[tuple[int, int]], terms: Terms
) -> dict[Fact, list[int]]:
    """The edges' top facts, each with the indexes of the edges that it stands for.

    An edge joins an earlier fact that holds both its ends, or that its own fact would repeat.
    """
    held: dict[Fact, frozenset[int]] = {}
    summary: dict[Fact, list[int]] = {}
    for index, (fact, ends) in enumerate(zip(top_facts, edges, strict=True)):
        if fact is not None:
            own = terms_of(fact, terms)
            earlier = (one for one, its in held.items() if its.issuperset(ends) or _repeats(own, its))
            chosen = next(earlier, fact)
            held.setdefault(chosen, own)
            summary.setdefault(chosen, []).append(index)
    return summary


def best_of_period(facts: Sequence[Fact], terms: Terms, rows: range, most: int) -> list[Fact]:
    """Greedily, the facts whose terms are common among the period's facts and rarer outside it."""
    held = {fact: terms_of(fact, terms) for fact in facts}
    counts = Counter(term for its in held.values() for term in its if term < terms.drawable)
    start, stop = terms.article_bounds[[rows.start, rows.stop]]
    in_period = np.bincount(terms.sequence[start:stop], minlength=len(terms.keys))
    bounds, share = terms.postings.bounds, (stop - start) / max(1, len(terms.sequence))
    weight = {
        term: math.log1p(count)
        * math.log1p(in_period[term] / (1 + share * (bounds[term + 1] - bounds[term])))
        for term, count in counts.items()
    }

    def score(fact: Fact) -> float:
        total = math.fsum(weight.get(term, 0) for term in held[fact])
        return total / math.sqrt(max(len(held[fact]), _USUAL_TERMS))

    chosen: list[Fact] = []
    while held and len(chosen) < most:
        chosen.append(max(held, key=score))
        spent = held.pop(chosen[-1])
        weight |= {term: weight[term] * _SPENT for term in spent & weight.keys()}
        # A headline that its own lead has already told is a repeat too.
        held = {fact: its for fact, its in held.items() if len(its & spent) < _REPEAT * len(its)}
    return chosen
