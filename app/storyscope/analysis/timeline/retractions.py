"""The sentences that their own article's correction notice is about."""

import numpy as np

from storyscope.analysis.timeline.bags import Bags, pack, sums
from storyscope.model.arrays import Flags, ranges
from storyscope.model.reading import Reading

_LEAST_WORDS = 2
# A mistake may have been made more than once, as in a headline and its lead.
_SHARE_OF_CLOSEST = 0.6


def find_retracted(reading: Reading, bags: Bags) -> Flags:
    """Per sentence. A notice restates what it corrects, so these share the most rare words with it."""
    article, notices = reading.article_of_sentence, np.flatnonzero(reading.is_correction)
    rows = np.unique(article[notices])
    sentences = ranges(reading.article_bounds[rows], reading.article_bounds[rows + 1])
    owner, word, _ = bags.entries(sentences)
    uses, in_notice = pack(article[sentences[owner]], word), reading.is_correction[sentences[owner]]
    is_shared = np.isin(uses, uses[in_notice]) & ~in_notice
    weight = sums(owner, is_shared * bags.rarity[word], len(sentences))
    weight *= sums(owner, is_shared, len(sentences)) >= _LEAST_WORDS
    closest = np.zeros(len(reading.article_ids))
    np.maximum.at(closest, article[sentences], weight)
    retracted = np.zeros(len(article), dtype=bool)
    retracted[sentences] = weight > _SHARE_OF_CLOSEST * closest[article[sentences]]
    return retracted
