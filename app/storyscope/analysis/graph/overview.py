"""The story period by period: where it opens, and the overview of a window too wide to burst."""

from dataclasses import dataclass, replace

import numpy as np

from storyscope.analysis.graph.cooccurrence import narrowed
from storyscope.analysis.graph.spreading import spread
from storyscope.analysis.graph.story_graph import Counted, edges_of, story_graph
from storyscope.analysis.graph.time_relevance import time_relevance
from storyscope.model.corpus import Window
from storyscope.model.graph import Peak, StoryGraph

# Below this ceiling on time relevance, a window holds too much of the story to differ from it.
MIN_CEILING = 2.0

_PERIOD_LENGTHS = (1, 3, 7, 14, 30, 91)
_MIN_PERIODS, _MAX_PERIODS = 6, 60
_EDGES_PER_PERIOD = 20


def period_length(story: Counted) -> int:
    """A week, unless the story is too short to have several or too long and thin to fill them."""
    days = story.corpus.days
    # The middle of the story, so that one misdated article does not stretch it.
    extent = int(np.ptp(np.percentile(days, [2, 98], method="nearest"))) + 1
    fitting = [length for length in _PERIOD_LENGTHS if length == 1 or extent >= _MIN_PERIODS * length]
    for length in fitting[2:]:
        periods = len(np.unique(days // length))
        if periods <= _MAX_PERIODS or story.story_articles >= 10 * periods:
            return length
    return fitting[-1]


def busiest_periods(story: Counted) -> list[Window]:
    """They do not overlap, and the busiest comes first."""
    length, span = period_length(story), story.corpus.span
    days = story.corpus.days[story.terms.is_counted]
    windows: list[Window] = []
    while len(days) and len(windows) < _MAX_PERIODS:
        starts = np.unique(days)
        first = int(starts[(np.searchsorted(days, starts + length) - np.searchsorted(days, starts)).argmax()])
        taken = [window.first - 1 for window in windows if window.first > first]
        window = Window(first, min(first + length - 1, span.last, *taken))
        windows.append(window)
        days = days[(days < window.first) | (days > window.last)]
    return windows


def period_graphs(story: Counted) -> list[StoryGraph]:
    return [
        story_graph(story, window, theta1=None, theta2=None, limit=_EDGES_PER_PERIOD)
        for window in busiest_periods(story)
    ]


@dataclass(frozen=True)
class Bursts:
    """The periods' graphs, and the story with no pairs but their edges."""

    periods: list[StoryGraph]
    counted: Counted

    @classmethod
    def of(cls, story: Counted, periods: list[StoryGraph]) -> "Bursts":
        edges = ((edge.source, edge.target) for period in periods for edge in period.edges)
        return cls(periods, replace(story, pairs=narrowed(story.pairs, edges)))

    def inside(self, window: Window) -> list[StoryGraph]:
        return [
            one for one in self.periods if window.first <= one.window.first and one.window.last <= window.last
        ]


def overview(story: Counted, window: Window, bursts: Bursts, *, theta1: int | None, limit: int) -> StoryGraph:
    """The strongest bursts of the periods inside the window. Counts are the whole window's."""
    articles = story.articles(window)
    peaks: dict[tuple[int, int], tuple[float, Peak]] = {}
    for period in bursts.inside(window):
        for place, edge in enumerate(period.edges):
            strength = edge.articles * np.log1p(edge.time_relevance) / (1 + place / 2)
            if strength > peaks.get((edge.source, edge.target), (0,))[0]:
                peaks[edge.source, edge.target] = strength, Peak(period.window, edge.time_relevance)

    theta1 = theta1 or min((period.theta1 for period in bursts.periods), default=1)
    counts = bursts.counted.counts(window, theta1)
    highest_count = story.highest_count(window, at_least=int(counts.count.max(initial=1)))
    pairs = list(zip(counts.source.tolist(), counts.target.tolist(), strict=True))
    peaked = sorted((index for index, pair in enumerate(pairs) if pair in peaks), key=pairs.__getitem__)
    counts, found = counts.take(np.array(peaked, dtype=np.int64)), [peaks[pairs[index]] for index in peaked]
    order = spread(counts, np.array([strength for strength, _ in found]), story.terms.keys, limit)
    edges = edges_of(counts, time_relevance(counts, articles, story.story_articles), order)
    edges = [replace(edge, peak=found[index][1]) for edge, index in zip(edges, order, strict=True)]
    ceiling = story.story_articles / articles
    return StoryGraph(window, articles, "overview", theta1, 0, ceiling, highest_count, len(found), edges)
