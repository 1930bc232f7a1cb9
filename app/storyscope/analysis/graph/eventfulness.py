"""Eventfulness from topology: a period's graph is larger, in more parts and has bigger hubs when
something happens (Berendt and Subašić 2009, section V)."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.graph.overview import period_length
from storyscope.analysis.graph.story_graph import Counted
from storyscope.analysis.graph.time_relevance import time_relevance
from storyscope.model.arrays import Floats, Ints
from storyscope.model.corpus import Window

# The thresholds are the same for every period, or their graphs could not be compared.
_MIN_COUNT, _MIN_ARTICLES, _MIN_TIME_RELEVANCE, _MIN_SALIENCE = 3, 2, 3.0, 0.5
_MAX_PERIODS = 400


@dataclass(frozen=True)
class Eventfulness:
    """One entry for each period that has articles."""

    length: int
    first: Ints
    edges: Ints
    components: Ints
    top_degree: Ints

    @property
    def score(self) -> Floats:
        """From 0 to 1: the mean of the three measures, each as a share of its highest value."""
        measures = np.sqrt([self.edges, self.components, self.top_degree])
        mean: Floats = (measures / np.maximum(1, measures.max(axis=1, keepdims=True))).mean(axis=0)
        return mean


def _topology(story: Counted, window: Window) -> tuple[int, int, int]:
    # Imported here to keep SciPy out of every command's start.
    from storyscope.analysis.terms.components import representatives

    counts = story.counts(window, _MIN_COUNT, theta2=_MIN_TIME_RELEVANCE)
    relevance = time_relevance(counts, story.articles(window), story.story_articles)
    bursts = (
        (relevance >= _MIN_TIME_RELEVANCE)
        & (counts.articles >= _MIN_ARTICLES)
        & (counts.salience >= _MIN_SALIENCE)
    )
    if not bursts.any():
        return 0, 0, 0
    nodes, ends, degree = np.unique(
        [counts.source[bursts], counts.target[bursts]], return_inverse=True, return_counts=True
    )
    components = np.unique(representatives(np.arange(len(nodes)), *ends.reshape(2, -1)))
    return int(bursts.sum()), len(components), int(degree.max())


def measure_eventfulness(story: Counted, give_way: Callable[[], None]) -> Eventfulness:
    """Over periods of about half the story's usual one, so that an event stands out from its week."""
    days, length = story.corpus.days[story.terms.is_counted], max(1, period_length(story) // 2)
    while len(first := days[0] + np.unique((days - days[0]) // length) * length) > _MAX_PERIODS:
        length *= 2
    measures = []
    for day in first.tolist():
        give_way()
        measures.append(_topology(story, Window(day, day + length - 1)))
    return Eventfulness(length, first, *np.array(measures).T)
