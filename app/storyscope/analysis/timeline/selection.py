"""A period's breakpoints, chosen one by one so that a longer timeline holds every shorter one."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.bags import sums
from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.model.arrays import Floats, Ints, ranges
from storyscope.model.corpus import Window
from storyscope.model.postings import Postings

# Cosines. Days apart, two attacks or two votes may be told in much the same words.
_REPEAT_NEARBY, _REPEAT_ANYWHERE = 0.5, 0.75
_NEARBY_DAYS = 3
_SAME_EVENT = 0.2
_DAY_REPEAT_COST = 0.6
_SENTENCE_REPEAT_COST = 1.5
_CROWDING_COST = 0.6
_USUAL_LENGTH_FACTOR, _MOST_USUAL = 1.7, 24


@dataclass(frozen=True)
class Entry:
    slot: int
    # Indexes of candidates, best first.
    summary: list[int]


def slots_within(ranking: Ranking, window: Window, *, months: bool) -> Ints:
    """The slots that have something to quote. A month must lie wholly inside."""
    found = ranking.survey.found
    last = np.where(found.is_month, last_day_of_month(found.day), found.day)
    inside = (found.day >= window.first) & (last <= window.last) & (months | ~found.is_month)
    return np.flatnonzero(inside & (np.diff(ranking.bounds) > 0))


def usual_length(ranking: Ranking, window: Window) -> int:
    """Grows with the days that have articles, up to what can be read in a minute or two."""
    days = ranking.survey.corpus.days[ranking.survey.is_used]
    covered = len(np.unique(days[(days >= window.first) & (days <= window.last)]))
    return min(_MOST_USUAL, max(3, round(_USUAL_LENGTH_FACTOR * covered**0.5)))


class _Pool:
    """The shortlisted sentences of some slots, and how far each repeats what is already told."""

    def __init__(self, ranking: Ranking, slots: Ints) -> None:
        found, self._bags = ranking.survey.found, ranking.survey.clues.bags
        listed = ranges(ranking.bounds[slots], ranking.bounds[slots + 1])
        self.candidate, self._quality = ranking.shortlist[listed], ranking.quality[listed]
        self.bounds = np.searchsorted(found.slot[self.candidate], np.append(slots, len(found.day)))
        self._day = found.day[found.slot[self.candidate]]
        self._owner, self._word, self._weight = self._bags.entries(found.sentence[self.candidate])
        self._entries = np.searchsorted(self._owner, np.arange(len(listed) + 1))
        self._postings = Postings.of(self._word, len(self._bags.rarity))
        self.repetition = np.zeros(len(listed))
        self._is_barred = np.zeros(len(listed), dtype=bool)

    def _likeness(self, index: int) -> Floats:
        own = slice(*self._entries[index : index + 2])
        starts, stops = self._postings.bounds[self._word[own]], self._postings.bounds[self._word[own] + 1]
        others = self._postings.positions[ranges(starts, stops)]
        products = self._weight[others] * np.repeat(self._weight[own], stops - starts)
        return sums(self._owner[others], products, len(self._day))

    def take(self, position: int) -> int | None:
        """The best sentence of the slot at `position` that is no repeat, which then counts as told."""
        own = slice(*self.bounds[position : position + 2])
        if self._is_barred[own].all():
            return None
        merit = self._quality[own] - _SENTENCE_REPEAT_COST * self.repetition[own]
        index = int(own.start + np.where(self._is_barred[own], -np.inf, merit).argmax())
        likeness = self._likeness(index)
        alike = np.flatnonzero(likeness > _SAME_EVENT)
        is_near = np.abs(self._day[alike] - self._day[index]) <= _NEARBY_DAYS
        limit = np.where(is_near, _REPEAT_NEARBY, _REPEAT_ANYWHERE)
        repetition = (likeness[alike] - _SAME_EVENT) / (limit - _SAME_EVENT)
        self.repetition[alike] = np.maximum(self.repetition[alike], np.minimum(1, repetition))
        self._is_barred[alike[repetition >= 1]] = True
        return int(self.candidate[index])


def choose(ranking: Ranking, slots: Ints, *, length: int, sentences: int) -> list[Entry]:
    """The entries in the order chosen, the most important first."""
    if not len(slots):
        return []
    pool, score, coverage = _Pool(ranking, slots), ranking.score[slots].copy(), ranking.survey.coverage
    # All that came before the coverage is one phase, however many years it spans.
    day = np.clip(ranking.survey.found.day[slots], coverage.first, coverage.last)
    span = max(1, int(np.ptp(day)))
    chosen: dict[int, list[int]] = {}
    while len(chosen) < length and np.isfinite(score).any():
        # Entries crowd a day if they are nearer to it than they would be when evenly spread.
        taken = np.sort(day[list(chosen)])
        reach = span / (len(chosen) + 1)
        crowd = np.searchsorted(taken, day + reach) - np.searchsorted(taken, day - reach)
        merit = (
            score - _CROWDING_COST * np.log1p(crowd) - _DAY_REPEAT_COST * pool.repetition[pool.bounds[:-1]]
        )
        position = int(merit.argmax())
        score[position] = -np.inf
        if (first := pool.take(position)) is not None:
            chosen[position] = [first]
    for _ in range(sentences - 1):
        for position, summary in chosen.items():
            if (another := pool.take(position)) is not None:
                summary.append(another)
    return [Entry(int(slots[position]), summary) for position, summary in chosen.items()]
