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
_SMALLEST_CHANCE = 1e-300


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


def _discovered(chance: Floats, tests: int) -> Flags:
    """Benjamini and Hochberg's procedure. The tests that are not in `chance` count as failed."""
    ordered = np.sort(chance)
    passed = ordered[ordered <= FALSE_DISCOVERIES * np.arange(1, len(ordered) + 1) / max(1, tests)]
    return np.asarray(chance <= passed.max(initial=0))


def contrast(own: Ints, other: Ints, size_ratio: float) -> Contrast:
    """`own` and `other` are each pair's articles, and `size_ratio` is this side's size over the other's."""
    share, at_other_size = size_ratio / (1 + size_ratio), own / size_ratio
    leads = (own >= 2) & (at_other_size >= np.maximum(RATIO * other, other + MISSED_ARTICLES))
    among = np.flatnonzero(leads)
    chance, beyond = np.ones(len(own)), np.zeros(len(own), dtype=bool)
    chance[among] = _upper_tail(own[among], other[among], share)
    # A pair in so few articles that no split of them would be surprising is not a test (Tarone).
    testable = own + other >= np.log(FALSE_DISCOVERIES) / np.log(share)
    beyond[among] = _discovered(chance[among], int(np.count_nonzero(testable)))
    return Contrast(leads, chance, beyond)
