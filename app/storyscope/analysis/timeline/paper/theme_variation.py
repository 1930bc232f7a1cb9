"""Theme variation, and the days that it makes breakpoints (section V-B, eqs. 6 and 7)."""

import numpy as np

from storyscope.model.arrays import Flags, Floats


def theme_variation(strengths: Floats) -> Floats:
    """Eq. 6: the Jensen-Shannon distance from each row of [day, theme] to the next."""
    pairs = np.stack([strengths[:-1], strengths[1:]])
    # 0 log 0 = 0
    ratios = np.divide(pairs, pairs.mean(axis=0), out=np.ones_like(pairs), where=pairs > 0)
    divergence = (pairs * np.log(ratios)).sum(axis=(0, 2)) / 2
    distance: Floats = np.sqrt(divergence.clip(min=0))
    return distance


def find_breakpoints(strengths: Floats) -> Flags:
    """Which of an interval's days are breakpoints. The last column is the background."""
    if len(strengths) == 1:
        # Both rules compare days, and all that made this interval active happened on one.
        return np.ones(1, dtype=bool)
    # Eq. 7 cannot judge the first two days or the last.
    strongest = strengths[:, :-1].max(axis=1)
    is_breakpoint: Flags = strongest > strongest.mean()
    variation = theme_variation(strengths)
    is_breakpoint[2:-1] = (variation[1:-1] > variation[:-2]) & (variation[1:-1] > variation[2:])  # eq. 7
    return is_breakpoint
