"""Time relevance: a pair's rate per article in the window, over its rate in the whole story."""

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats

_USUAL_THETA2 = 2.0


def time_relevance(counts: PairCounts, window_articles: int, story_articles: int) -> Floats:
    # Whole numbers first and one division, so that a ratio of exactly θ2 is never lost to rounding.
    ratio: Floats = (counts.count * story_articles) / (counts.total_count.astype(np.int64) * window_articles)
    return ratio


def suited_theta2(ceiling: float) -> float:
    """Halfway from the usual rate to the ceiling, story articles / window articles, and at most 2."""
    return min(_USUAL_THETA2, float(np.floor(5 * (1 + ceiling))) / 10)
