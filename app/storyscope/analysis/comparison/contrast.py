"""Whether a pair is in more of one side's articles than that side's size explains."""

import math
from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.stretches import number_keys

# A difference is a rate at least this many times the other side's.
RATIO = 2
FALSE_DISCOVERIES = 0.05
# A difference that may be chance is still told if the other side, at the same rate, would have had this
# many more articles with the pair.
MISSED_ARTICLES = 2
_SMALLEST_CHANCE, _ROUNDING = 1e-300, 1e-6
# With a lead of `RATIO`, each term of a tail is at most half the last, so later ones are lost in rounding.
_TAIL_TERMS = 50


@dataclass(frozen=True)
class Splits:
    """The ways in which a pair's articles fall on the two sides. They are few, and each is judged once."""

    # For each side, per split.
    articles: list[Ints]
    # How many pairs have each split, and each pair's split.
    pairs: Ints
    of_pair: Ints

    @classmethod
    def of(cls, one: Ints, other: Ints) -> "Splits":
        height, width = (int(side.max(initial=0)) + 1 for side in (one, other))
        key = one.astype(np.intp) * width + other
        distinct = number_keys(key, height * width)
        return cls(list(np.divmod(distinct, width)), np.bincount(key, minlength=len(distinct)), key)


@dataclass(frozen=True)
class Contrast:
    """Per split, of one side against the other."""

    leads: Flags
    # The chance of so uneven a split if both sides had the same rate.
    chance: Floats
    beyond_chance: Flags


def _upper_tail(own: Ints, other: Ints, share: float) -> Floats:
    """The binomial chance of `own` or more, for splits that lead. SciPy has the function, but importing it
    takes ten times as long as a comparison."""
    log_factorial = np.array([math.lgamma(1 + n) for n in range((own + other).max(initial=0) + 1)])
    ways = log_factorial[own + other] - log_factorial[own] - log_factorial[other]
    exactly = np.exp(ways + own * math.log(share) + other * math.log1p(-share))
    more = np.arange(min(_TAIL_TERMS, other.max(initial=0)))[:, None]
    further = np.cumprod((other - more) / (own + more + 1) * (share / (1 - share)), axis=0)
    tail: Floats = np.maximum(_SMALLEST_CHANCE, exactly * (1 + further.sum(axis=0)))
    return tail


def _discovered(chance: Floats, pairs: Ints, holding: Ints | Floats, share: float) -> Flags:
    """Benjamini and Hochberg's procedure. `holding` has the pairs by their articles on both sides together:
    a pair counts as a test at some level only if it could reach that level, by being all on this side."""
    order = chance.argsort()
    ordered, at_least = chance[order], np.cumsum(holding[::-1])[::-1]
    fewest = np.ceil(np.log(ordered) / np.log(share) - _ROUNDING).astype(np.int64)
    tests = at_least[np.minimum(fewest, len(at_least) - 1)]
    passed = ordered[ordered * tests <= FALSE_DISCOVERIES * np.cumsum(pairs[order])]
    return np.asarray(chance <= min(FALSE_DISCOVERIES, passed.max(initial=0)))


def contrast(splits: Splits, side: int, size_ratio: float) -> Contrast:
    """`size_ratio` is this side's size over the other's."""
    own, other = splits.articles[side], splits.articles[1 - side]
    share, at_other_size = size_ratio / (1 + size_ratio), own / size_ratio
    leads = (own >= 2) & (at_other_size >= np.maximum(RATIO * other, other + MISSED_ARTICLES))
    among = np.flatnonzero(leads)
    chance, beyond = np.ones(len(own)), np.zeros(len(own), dtype=bool)
    chance[among] = _upper_tail(own[among], other[among], share)
    holding = np.bincount(own + other, splits.pairs, minlength=1)
    beyond[among] = _discovered(chance[among], splits.pairs[among], holding, share)
    return Contrast(leads, chance, beyond)
