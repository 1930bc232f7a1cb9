"""The story graph of a window: the pairs with count >= θ1 and time relevance >= θ2."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts, tracked_counts, window_counts
from storyscope.analysis.graph.ranking import prominence, spread
from storyscope.analysis.graph.time_relevance import suited_theta2, time_relevance
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of
from storyscope.model.corpus import Corpus, Window
from storyscope.model.graph import Edge, StoryGraph
from storyscope.model.terms import Pairs, Terms

# θ1 is the highest of these that leaves enough pairs to choose from.
_THETA1_STEPS = (5, 3, 2, 1)
_ENOUGH_PAIRS = 300
_ENOUGH_REPEATED_PAIRS = 10


@dataclass(frozen=True)
class Counted:
    """A story as one method counts it."""

    corpus: Corpus
    terms: Terms
    pairs: Pairs
    w: int
    paper: bool
    # Per term: the user has hidden it.
    hidden: Flags

    @cached_property
    def _articles_before(self) -> Ints:
        return bounds_of(self.terms.is_counted.astype(np.int8))

    def unhidden(self) -> "Counted":
        return replace(self, hidden=np.zeros_like(self.hidden))

    def articles(self, window: Window) -> int:
        rows = self.corpus.rows(window)
        return int(self._articles_before[rows.stop] - self._articles_before[rows.start])

    @property
    def story_articles(self) -> int:
        return int(self._articles_before[-1])

    def counts(self, window: Window, min_count: int, track: int | None = None) -> PairCounts:
        rows = self.corpus.rows(window)
        if track is None:
            counts = window_counts(self.pairs, rows, min_count)
        else:
            counts = tracked_counts(self.terms, self.corpus.reading, track, rows, w=self.w)
        if not self.hidden.any():
            return counts
        return counts.take(~self.hidden[counts.target] & (~self.hidden[counts.source] | (track is not None)))


def edges_of(counts: PairCounts, relevance: Floats, order: Ints) -> list[Edge]:
    columns = (counts.source, counts.target, counts.count, counts.articles, relevance)
    return [Edge(*row) for row in zip(*(column[order].tolist() for column in columns), strict=True)]


def story_graph(
    story: Counted,
    window: Window,
    *,
    theta1: int | None,
    theta2: float | None,
    limit: int | None,
    track: int | None = None,
) -> StoryGraph:
    """A threshold of None is suited to the window. A limit of None keeps every edge."""
    articles = story.articles(window)
    ceiling = story.story_articles / max(1, articles)
    theta2 = suited_theta2(ceiling) if theta2 is None else theta2

    counted_from = None
    for step in _THETA1_STEPS if theta1 is None else (theta1,):
        if counted_from is None or (step < counted_from and track is None):
            counted_from = min(step, _THETA1_STEPS[1])
            counts = story.counts(window, counted_from, track)
            relevance = time_relevance(counts, articles, story.story_articles)
        passing = np.flatnonzero((counts.count >= step) & (relevance >= theta2))
        enough = _ENOUGH_REPEATED_PAIRS if step == 2 else _ENOUGH_PAIRS
        if len(passing) >= enough:
            break

    highest_count = int(counts.count.max(initial=0))
    counts, relevance = counts.take(passing), relevance[passing]
    order: Ints
    if story.paper:
        order = np.lexsort((counts.target, counts.source, -counts.count, -relevance))[:limit]
    else:
        order = spread(counts, prominence(counts, 1 / ceiling), limit or len(passing), focus=track)
    edges = edges_of(counts, relevance, order)
    return StoryGraph(window, articles, "bursts", step, theta2, ceiling, highest_count, len(passing), edges)
