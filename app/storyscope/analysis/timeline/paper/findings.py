"""What the method finds. Words are indexes in `Words.keys`, and days are ordinals."""

import math
from dataclasses import dataclass

from storyscope.analysis.timeline.paper.activeness_hmm import Activeness
from storyscope.model.arrays import Flags, Floats
from storyscope.model.corpus import Window


@dataclass(frozen=True)
class Themes:
    """What step 2 finds in one active interval."""

    # Each theme's likeliest words. The background is the last theme.
    words: list[list[int]]
    # The rest is per day with articles.
    days: list[int]
    strengths: Floats
    # From the previous day with articles. The story's first day has none.
    variation: list[float | None]
    # TW, should the day be a breakpoint.
    signatures: list[list[int]]
    is_breakpoint: Flags


@dataclass(frozen=True)
class Interval:
    window: Window
    articles: int
    novelty: float
    # None in a null interval.
    themes: Themes | None


@dataclass(frozen=True)
class Breakpoint:
    day: int
    signature: list[int]
    # The representative sentences, best first, and their lengths in words.
    sentences: list[int]
    lengths: list[int]


@dataclass(frozen=True)
class Findings:
    intervals: list[Interval]
    activeness: Activeness
    breakpoints: list[Breakpoint]

    def variation(self) -> dict[int, float | None]:
        """For each day of the active intervals, in order. A day that is in two has the greater value."""
        curve: dict[int, float | None] = {}
        for themes in filter(None, (interval.themes for interval in self.intervals)):
            for day, value in zip(themes.days, themes.variation, strict=True):
                curve[day] = None if value is None else max(value, curve.get(day) or 0.0)
        return curve

    def ranked(self) -> list[Breakpoint]:
        """The breakpoints, those that differ most from the day before first.

        The story's first day has no day before. It leads: section IV calls it "very important".
        """
        rank = {day: -math.inf if value is None else -value for day, value in self.variation().items()}
        return sorted(self.breakpoints, key=lambda point: rank[point.day])
