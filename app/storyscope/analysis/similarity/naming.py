"""The terms that tell a group of articles from the other groups."""

import numpy as np

from storyscope.analysis.similarity.grouping import Grouping
from storyscope.model.arrays import Floats

TERMS_IN_A_NAME = 3
_CONSIDERED = 30
_SMOOTHING = 0.03


def name_groups(grouping: Grouping, keys: list[str], worth: Floats) -> list[list[int]]:
    """A term is the better the more of the group has it and the less of the rest. It names one group only."""
    used = np.flatnonzero(grouping.holders.any(axis=0))
    holders, sizes, worth = grouping.holders[:, used], grouping.sampled[:, None], worth[used]
    inside = holders / sizes
    outside = (holders.sum(axis=0) - holders) / np.maximum(1, sizes.sum() - sizes)
    score = np.maximum(0, inside - outside) * np.log((inside + _SMOOTHING) / (outside + _SMOOTHING)) * worth
    score *= (holders >= np.minimum(2, sizes)) & (score.argmax(axis=0) == np.arange(len(sizes))[:, None])

    def name(scores: Floats) -> list[int]:
        among, chosen, words = np.flatnonzero(scores > 0), list[int](), set[str]()
        for term in used[among[np.argsort(-scores[among], kind="stable")[:_CONSIDERED]]].tolist():
            # "kill" beside "top kill" says nothing new, nor does "Libyan" beside "Libya".
            own = {word[:5] for word in keys[term].casefold().split()}
            if words.isdisjoint(own):
                chosen.append(term)
                words |= own
        return chosen[:TERMS_IN_A_NAME]

    return [name(scores) for scores in score]
