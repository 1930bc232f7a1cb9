"""The story graph of a window: the pairs with count >= θ1 and time relevance >= θ2."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts, window_counts
from storyscope.analysis.graph.newsworthiness import newsworthiness
from storyscope.analysis.graph.ranking import CANDIDATES, WindowRanker
from storyscope.analysis.graph.spreading import spread
from storyscope.analysis.graph.time_relevance import suited_theta2, time_relevance
from storyscope.analysis.graph.tracking import tracked_counts
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of
from storyscope.model.corpus import Corpus, Window
from storyscope.model.graph import Edge, StoryGraph
from storyscope.model.terms import Pairs, Terms

# Each θ1 with the number of pairs that it must leave. The second group needs the rare pairs counted too.
_THETA1_STEPS = ({5: 400, 3: 200}, {2: 10, 1: 0})
_ENOUGH_TRACKED = 30
_BELOW_ROUNDING = 0.999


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
    weights: dict[str, float]

    @cached_property
    def _articles_before(self) -> Ints:
        return bounds_of(self.terms.is_counted.astype(np.int8))

    @cached_property
    def newsworthiness(self) -> Floats:
        return newsworthiness(self.terms, self.pairs.salience)

    def unhidden(self) -> "Counted":
        return replace(self, hidden=np.zeros_like(self.hidden))

    def articles(self, window: Window) -> int:
        rows = self.corpus.rows(window)
        return int(self._articles_before[rows.stop] - self._articles_before[rows.start])

    @property
    def story_articles(self) -> int:
        return int(self._articles_before[-1])

    def counts(
        self, window: Window, min_count: int, track: int | None = None, theta2: float = 0
    ) -> PairCounts:
        """Pairs with a time relevance below `theta2` may be left out, but never the commonest."""
        rows = self.corpus.rows(window)
        if track is None:
            min_share = _BELOW_ROUNDING * theta2 * self.articles(window) / self.story_articles
            return window_counts(self.pairs, rows, min_count, min_share, self.hidden)
        counts = tracked_counts(self.terms, self.pairs, track, rows, min_count, w=self.w)
        return counts.take(~self.hidden[counts.target])

    def highest_count(self, window: Window, *, at_least: int = 1, track: int | None = None) -> int:
        """Of any pair in the window. `at_least`, a count known to be reached, spares gathering the rest."""
        return int(self.counts(window, at_least, track).count.max(initial=0))

    def ranker(self, window: Window) -> WindowRanker:
        share = self.articles(window) / self.story_articles
        return WindowRanker(self.terms, self.pairs.salience, self.corpus.rows(window), share)


def edges_of(counts: PairCounts, relevance: Floats, order: Ints) -> list[Edge]:
    columns = (counts.source, counts.target, counts.count, counts.articles, relevance)
    return [Edge(*row) for row in zip(*(column[order].tolist() for column in columns), strict=True)]


def _suited_counts(
    story: Counted, window: Window, theta2: float, track: int | None
) -> tuple[PairCounts, int]:
    """The highest θ1 that leaves enough bursting pairs, with the counts that were needed to find it."""
    for steps in _THETA1_STEPS:
        counts = story.counts(window, min(steps), track, theta2)
        bursting = counts.count[
            time_relevance(counts, story.articles(window), story.story_articles) >= theta2
        ]
        for theta1, enough in steps.items():
            if np.count_nonzero(bursting >= theta1) >= (
                enough if track is None else min(enough, _ENOUGH_TRACKED)
            ):
                return counts, theta1
    return counts, 1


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

    if theta1 is None:
        counts, theta1 = _suited_counts(story, window, theta2, track)
    else:
        counts = story.counts(window, theta1, track, theta2)
    highest_count = int(counts.count.max(initial=0)) or story.highest_count(window, track=track)
    relevance = time_relevance(counts, articles, story.story_articles)
    passing = np.flatnonzero((counts.count >= theta1) & (relevance >= theta2))
    counts, relevance = counts.take(passing), relevance[passing]

    order: Ints
    if story.paper:
        order = np.lexsort((counts.target, counts.source, -counts.count, -relevance))[:limit]
    else:
        limit, ranker = limit or len(passing), story.ranker(window)
        near = ranker.candidates(counts, max(CANDIDATES, 3 * limit))
        candidates = counts.take(near)
        score = ranker.prominence(candidates, story.weights)
        order = near[spread(candidates, score, story.terms.keys, limit, focus=track)]
    edges = edges_of(counts, relevance, order)
    return StoryGraph(window, articles, "bursts", theta1, theta2, ceiling, highest_count, len(passing), edges)
