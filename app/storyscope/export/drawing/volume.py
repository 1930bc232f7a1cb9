"""How many articles were published when, as bars."""

import math
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import numpy as np

from storyscope.export.drawing.graph import WIDTH
from storyscope.model.arrays import Ints

_MOST_BARS = 200


@dataclass(frozen=True)
class Volume:
    # Each article's day, in order.
    days: Ints

    @property
    def first(self) -> date:
        return date.fromordinal(int(self.days[0]))

    @property
    def last(self) -> date:
        return date.fromordinal(int(self.days[-1]))

    @property
    def _length(self) -> int:
        return int(np.ptp(self.days)) + 1

    @property
    def days_per_bar(self) -> int:
        return math.ceil(self._length / _MOST_BARS)

    @cached_property
    def bars(self) -> list[int]:
        counts: list[int] = np.bincount((self.days - self.days[0]) // self.days_per_bar).tolist()
        return counts

    @property
    def bar_width(self) -> float:
        return WIDTH / len(self.bars)

    def x(self, day: date, share: float = 0) -> float:
        """Where the day begins, or this share of the way through it."""
        return round((day.toordinal() + share - int(self.days[0])) / self.days_per_bar * self.bar_width, 1)
