"""Whether a pair is in more of one side's articles than that side's size explains."""

from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Flags, Floats, Ints, firsts

# A difference is a rate at least this many times the other side's.
RATIO = 2
FALSE_DISCOVERIES = 0.05
# A difference that may be chance is still told if the other side, at the same rate, would have had this
# many more articles with the pair.
MISSED_ARTICLES = 2
_SMALLEST_CHANCE, _ROUNDING = 1e-300, 1e-6


@dataclass(frozen=True)
class Contrast:
    """Per pair, of one side against the other."""

    leads: Flags
    # The chance of so uneven a split if both sides had the same rate.
    chance: Floats
    beyond_chance: Flags


def _upper_tail(own: Ints, other: Ints, share: float) -> Floats:
    """The binomial chance of `own` or more. Few splits are distinct, so each is worked out once."""
    # Slow to import, and no other command needs it.
    from scipy.special import bdtrc

    keys = own.astype(np.int64) << 32 | other
    ordered = np.sort(keys)
    splits = ordered[firsts(ordered)]
    own, other = splits >> 32, splits & 0xFFFFFFFF
    tail: Floats = np.maximum(_SMALLEST_CHANCE, bdtrc(own - 1, own + other, share))
    return tail[np.searchsorted(splits, keys)]


def _discovered(chance: Floats, holders: Ints, share: float) -> Flags:
    """Benjamini and Hochberg's procedure. `holders` has every pair's articles on both sides together: a pair
    counts as a test at some level only if it could reach that level, by being all on this side."""
    ordered, at_least = np.sort(chance), np.cumsum(np.bincount(holders, minlength=1)[::-1])[::-1]
    fewest = np.ceil(np.log(ordered) / np.log(share) - _ROUNDING).astype(np.int64)
    tests = at_least[np.minimum(fewest, len(at_least) - 1)]
    passed = ordered[ordered * tests <= FALSE_DISCOVERIES * np.arange(1, len(ordered) + 1)]
    return np.asarray(chance <= min(FALSE_DISCOVERIES, passed.max(initial=0)))


def contrast(own: Ints, other: Ints, size_ratio: float) -> Contrast:
    """`own` and `other` are each pair's articles, and `size_ratio` is this side's size over the other's."""
    share, at_other_size = size_ratio / (1 + size_ratio), own / size_ratio
    leads = (own >= 2) & (at_other_size >= np.maximum(RATIO * other, other + MISSED_ARTICLES))
    among = np.flatnonzero(leads)
    chance, beyond = np.ones(len(own)), np.zeros(len(own), dtype=bool)
    chance[among] = _upper_tail(own[among], other[among], share)
    beyond[among] = _discovered(chance[among], own + other, share)
    return Contrast(leads, chance, beyond)
