"""The days that may become breakpoints, each with the sentences that may report it."""

from dataclasses import dataclass, fields, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from storyscope.analysis.timeline.bags import distinct, pack, sums
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.subject import Focus
from storyscope.analysis.timeline.tense import FUTURE
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, firsts
from storyscope.model.corpus import Corpus
from storyscope.model.stretches import row_stretches

# A day's articles are read from the top, the deeper the fewer they are.
_SENTENCES_A_DAY = 120
_LEAST_DEPTH = 5
_NEXT_DAY_DEPTH = 2
_DATING_DEPTH = 3
_HEADING_WORDS = 6
# A report of the last few days is news. Anything older is a recollection.
NEWS_DAYS = 6


class Link(IntEnum):
    """Why a sentence is taken to speak of a day."""

    MENTION = 0
    FOLLOWS_MENTION = 1
    UNDER_LEAD = 2
    SAME_DAY = 3
    NEXT_DAY = 4


@dataclass(frozen=True)
class Candidates:
    # Per slot: a day, or a month as its first day. In order of date.
    day: Ints
    is_month: Flags
    # Per article: the day that its opening tells of, or 0.
    event_day: Ints
    # Per candidate, in order of slot. What `Mentions` knows is -1 (the kind) or 0 for the other links.
    slot: Ints
    sentence: Ints
    link: Ints
    kind: Ints
    is_bound: Flags
    has_year: Flags
    is_label: Flags
    verbs_before: Ints
    is_plan: Flags
    # Not a mention, and its article's opening tells of another day.
    is_elsewhere: Flags
    article: Ints
    # Days from the event to the sentence's publication.
    lag: Ints

    @cached_property
    def is_mention(self) -> Flags:
        mentions: Flags = self.link == Link.MENTION
        return mentions

    @cached_property
    def is_told(self) -> Flags:
        """Mentions that date something which has happened."""
        return self.is_mention & ~self.is_plan & ~self.is_bound

    def parts(self, sizes: Ints) -> list[tuple[slice, "Candidates"]]:
        """Runs of whole slots, each with its rows here. `sizes` say how much work each candidate is."""
        bounds = bounds_of(np.bincount(self.slot, minlength=len(self.day)))

        def part(slots: slice) -> tuple[slice, Candidates]:
            rows = slice(*bounds[[slots.start, slots.stop]].tolist())
            own = {field.name: getattr(self, field.name)[rows] for field in fields(self)}
            own |= {"day": self.day[slots], "is_month": self.is_month[slots], "event_day": self.event_day}
            return rows, replace(self, **own | {"slot": own["slot"] - slots.start})

        return [part(slots) for slots in row_stretches(bounds_of(sizes)[bounds])]

    def total(self, values: Floats | Flags) -> Floats:
        return sums(self.slot, values, len(self.day))

    def highest(self, values: Floats | Flags) -> Floats:
        """Per slot: the largest of values that are not negative."""
        found = np.zeros(len(self.day))
        np.maximum.at(found, self.slot, values.astype(float))
        return found

    def of_highest(self, values: Floats) -> Floats:
        """Each candidate's value as a share of the highest in its slot."""
        return values / (self.highest(values)[self.slot] + 1e-9)

    def count_distinct(self, values: Ints, kept: Flags) -> Ints:
        return np.bincount(distinct(pack(self.slot[kept], values[kept])) >> 32, minlength=len(self.day))

    def count_articles(self, kept: Flags) -> Ints:
        return self.count_distinct(self.article, kept)


def _event_days(corpus: Corpus, clues: Clues) -> Ints:
    mentions = clues.mentions
    lag = clues.published[mentions.sentence] - mentions.day
    is_news = (lag >= 0) & (lag <= NEWS_DAYS) & (mentions.kind != Kind.MONTH) & ~mentions.is_bound
    opening = mentions.where(is_news & (clues.place[mentions.sentence] <= _DATING_DEPTH))
    article = corpus.reading.article_of_sentence[opening.sentence]
    days = np.zeros(len(corpus.days), dtype=np.int64)
    days[article[firsts(article)]] = opening.day[firsts(article)]
    return days


def _undated(
    corpus: Corpus, clues: Clues, focus: Focus, dated: Mentions, event_day: Ints
) -> list[tuple[Link, Ints, Ints]]:
    """The sentences without a date of their own, with the days that their place suggests."""
    article = corpus.reading.article_of_sentence
    is_free = focus.is_used.copy()
    is_free[clues.mentions.sentence[~clues.mentions.is_bound & (clues.mentions.tense != FUTURE)]] = False
    following = np.minimum(dated.sentence + 1, len(article) - 1)
    lag = clues.published[dated.sentence] - dated.day
    follows = is_free[following] & (article[following] == article[dated.sentence])
    follows &= (dated.kind != Kind.MONTH) & ~dated.is_bound & (lag >= 0)
    # Long after the event, only a date that stands as a heading carries over.
    follows &= (lag <= NEWS_DAYS) | (clues.trait("words")[dated.sentence] <= _HEADING_WORDS)

    owner, day_index = article[focus.is_used], np.cumsum(firsts(corpus.days)) - 1
    used, crowding = (
        np.bincount(day_index[owner], each, len(day_index)) for each in (None, 1 / np.bincount(owner)[owner])
    )
    depth = np.where(used <= _SENTENCES_A_DAY, np.inf, _SENTENCES_A_DAY / np.maximum(1, crowding))[day_index]
    same = np.flatnonzero(is_free & (clues.place <= np.maximum(depth, _LEAST_DEPTH)[article]))
    under = np.flatnonzero(is_free & (clues.place <= _LEAST_DEPTH) & (event_day > 0)[article])
    after = np.flatnonzero(is_free & (clues.dates == 0) & (clues.place <= _NEXT_DAY_DEPTH))
    return [
        (Link.FOLLOWS_MENTION, following[follows], dated.day[follows]),
        (Link.UNDER_LEAD, under, event_day[article[under]]),
        (Link.SAME_DAY, same, clues.published[same]),
        (Link.NEXT_DAY, after, clues.published[after] - 1),
    ]


def find_candidates(corpus: Corpus, clues: Clues, focus: Focus, dated: Mentions) -> Candidates:
    """`dated` are the mentions to use."""
    event_day = _event_days(corpus, clues)
    groups = [(Link.MENTION, dated.sentence, dated.day), *_undated(corpus, clues, focus, dated, event_day)]
    link = np.concatenate([np.full(len(sentences), link, np.int8) for link, sentences, _ in groups])
    sentence = np.concatenate([sentences for _, sentences, _ in groups])
    day = np.concatenate([days for _, _, days in groups]).astype(np.int64)

    def of_mentions(values: Ints | Flags, otherwise: int) -> Ints:
        return np.concatenate([values, np.full(len(link) - len(values), otherwise, values.dtype)])

    kind = of_mentions(dated.kind, -1)
    key = 2 * day + (kind == Kind.MONTH)
    # Of a sentence's several links to one day, the first is the strongest.
    _, kept = np.unique(pack(key, sentence), return_index=True)
    begins = firsts(key[kept])
    slots, slot = key[kept[begins]], np.cumsum(begins) - 1
    lag = clues.published[sentence] - day
    is_plan = (lag < 0) | ((lag == 0) & (of_mentions(dated.tense, 0) == FUTURE))
    told_day = event_day[corpus.reading.article_of_sentence[sentence]]
    return Candidates(
        event_day=event_day,
        has_year=of_mentions(dated.has_year, 0)[kept] > 0,
        is_label=of_mentions(dated.is_label, 0)[kept] > 0,
        verbs_before=of_mentions(dated.verbs_before, 0)[kept],
        is_elsewhere=((link >= Link.SAME_DAY) & (told_day > 0) & (told_day != day))[kept],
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
