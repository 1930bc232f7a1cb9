"""Story graphs, in term numbers."""

from dataclasses import dataclass
from typing import Literal

from storyscope.model.corpus import Window


@dataclass(frozen=True)
class Peak:
    window: Window
    time_relevance: float


@dataclass(frozen=True)
class Edge:
    source: int
    target: int
    count: int
    articles: int
    time_relevance: float
    # In an overview, the period in which the pair burst.
    peak: Peak | None = None


@dataclass(frozen=True)
class StoryGraph:
    window: Window
    articles: int
    mode: Literal["bursts", "overview"]
    theta1: int
    theta2: float
    ceiling: float
    highest_count: int
    passing: int
    edges: list[Edge]
