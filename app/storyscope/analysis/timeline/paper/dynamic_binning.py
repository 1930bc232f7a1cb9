"""Dynamic binning (section IV, figure 1b)."""

import numpy as np

from storyscope.model.arrays import Floats, Ints


def dynamic_binning(values: Floats, *, bins: int) -> Ints:
    """Each value's bin, lowest first, such that the largest dispersion (a bin's range) is least.

    Equal values share a bin, so there are no more bins than distinct values.
    """
    distinct, places = np.unique(values, return_inverse=True)
    bins = min(bins, len(distinct))
    # For the lowest n values in m bins: the least largest dispersion, and where the last bin starts.
    least = np.full((bins + 1, len(distinct) + 1), np.inf)
    least[0, 0] = 0
    last_start = np.zeros(least.shape, dtype=np.int64)
    for n in range(1, len(distinct) + 1):
        largest = np.maximum(least[:-1, :n], distinct[n - 1] - distinct[:n])
        least[1:, n], last_start[1:, n] = largest.min(axis=1), largest.argmin(axis=1)

    cuts = [len(distinct)]
    for m in range(bins, 1, -1):
        cuts.insert(0, int(last_start[m, cuts[0]]))
    return np.searchsorted(cuts, places, side="right")
