"""The days that may become breakpoints, each with the sentences that may report it."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np

from storyscope.analysis.timeline.bags import distinct, pack, sums
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.subject import Focus
from storyscope.analysis.timeline.tense import FUTURE
from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.corpus import Corpus

# A day's articles are read from the top, the deeper the fewer they are.
_SENTENCES_A_DAY = 120
_LEAST_DEPTH = 5
_NEXT_DAY_DEPTH = 2
# A report of the last few days is news. Anything older is a recollection.
NEWS_DAYS = 6


class Link(IntEnum):
    """Why a sentence is taken to speak of a day."""

    MENTION = 0
    FOLLOWS_MENTION = 1
    SAME_DAY = 2
    NEXT_DAY = 3


@dataclass(frozen=True)
class Candidates:
    # Per slot: a day, or a month as its first day. In order of date.
    day: Ints
    is_month: Flags
    # Per candidate, in order of slot. Only a mention has a kind (else -1) or is a bound.
    slot: Ints
    sentence: Ints
    link: Ints
    kind: Ints
    is_bound: Flags
    is_plan: Flags
    article: Ints
    # Days from the event to the sentence's publication.
    lag: Ints

    @cached_property
    def is_mention(self) -> Flags:
        mentions: Flags = self.link == Link.MENTION
        return mentions

    def total(self, values: Floats | Flags) -> Floats:
        return sums(self.slot, values, len(self.day))

    def highest(self, values: Floats | Flags) -> Floats:
        """Per slot: the largest of values that are not negative."""
        found = np.zeros(len(self.day))
        np.maximum.at(found, self.slot, values.astype(float))
        return found

    def count_distinct(self, values: Ints, kept: Flags) -> Ints:
        return np.bincount(distinct(pack(self.slot[kept], values[kept])) >> 32, minlength=len(self.day))


def _undated(corpus: Corpus, clues: Clues, focus: Focus, dated: Mentions) -> list[tuple[Link, Ints, Ints]]:
    """The sentences without a date of their own, with the days that their place suggests."""
    article = corpus.reading.article_of_sentence
    is_free = focus.is_used.copy()
    is_free[clues.mentions.sentence[~clues.mentions.is_bound & (clues.mentions.tense != FUTURE)]] = False
    following = np.minimum(dated.sentence + 1, len(article) - 1)
    follows = is_free[following] & (article[following] == article[dated.sentence])
    follows &= (dated.kind != Kind.MONTH) & ~dated.is_bound & (dated.day <= clues.published[dated.sentence])

    _, day_index, used = np.unique(clues.published[focus.is_used], return_inverse=True, return_counts=True)
    sizes = np.bincount(article[focus.is_used], minlength=len(corpus.days))[article[focus.is_used]]
    depth = np.zeros(len(article))
    crowding = np.bincount(day_index, 1 / sizes)
    depth[focus.is_used] = np.where(used <= _SENTENCES_A_DAY, np.inf, _SENTENCES_A_DAY / crowding)[day_index]
    same = np.flatnonzero(is_free & (clues.place <= np.maximum(depth, _LEAST_DEPTH)))
    after = np.flatnonzero(is_free & (clues.place <= _NEXT_DAY_DEPTH))
    return [
        (Link.FOLLOWS_MENTION, following[follows], dated.day[follows]),
        (Link.SAME_DAY, same, clues.published[same]),
        (Link.NEXT_DAY, after, clues.published[after] - 1),
    ]


def find_candidates(corpus: Corpus, clues: Clues, focus: Focus, dated: Mentions) -> Candidates:
    """`dated` are the mentions to use."""
    groups = [(Link.MENTION, dated.sentence, dated.day), *_undated(corpus, clues, focus, dated)]
    link = np.concatenate([np.full(len(sentences), link) for link, sentences, _ in groups])
    sentence = np.concatenate([sentences for _, sentences, _ in groups])
    day = np.concatenate([days for _, _, days in groups]).astype(np.int64)

    def of_mentions(values: Ints | Flags, otherwise: int) -> Ints:
        return np.concatenate([values, np.full(len(link) - len(values), otherwise)])

    kind = of_mentions(dated.kind, -1)
    key = 2 * day + (kind == Kind.MONTH)
    # Of a sentence's several links to one day, the first is the strongest.
    _, kept = np.unique(pack(key, sentence), return_index=True)
    slots, slot = np.unique(key[kept], return_inverse=True)
    lag = clues.published[sentence] - day
    is_plan = (lag < 0) | ((lag == 0) & (of_mentions(dated.tense, 0) == FUTURE))
    return Candidates(
        day=slots // 2,
        is_month=slots % 2 == 1,
        slot=slot,
        sentence=sentence[kept],
        link=link[kept],
        kind=kind[kept],
        is_bound=of_mentions(dated.is_bound, 0)[kept] > 0,
        is_plan=is_plan[kept],
        article=corpus.reading.article_of_sentence[sentence[kept]],
        lag=lag[kept],
    )
