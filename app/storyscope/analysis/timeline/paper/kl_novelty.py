"""The new information in an interval (section IV, eq. 2)."""

import numpy as np

from storyscope.model.arrays import Ints

# Added to every word's count. Larger values drown the few hundred words of a quiet interval.
_SMOOTHING = 0.01


def kl_novelty(words: Ints, previous: Ints, *, vocabulary: int) -> float:
    """D_KL(Γ_i || Γ_i-1) in nats, smoothed over the story's `vocabulary` distinct words.

    Unsmoothed, any new word would make it infinite. Smoothing also turns the empty interval before
    the first into a uniform distribution, which gives the first its "very high" value.
    """
    seen, places = np.unique(np.concatenate([words, previous]), return_inverse=True)
    counts = [np.bincount(part, minlength=len(seen)) for part in np.split(places, [len(words)])]
    # The words of neither interval are alike, so they are one last column.
    smoothed = np.column_stack(
        [np.add(counts, _SMOOTHING), np.full(2, _SMOOTHING * (vocabulary - len(seen)))]
    )
    now, before = smoothed[:, smoothed[0] > 0] / smoothed.sum(axis=1, keepdims=True)
    return float(np.sum(now * np.log(now / before)))
