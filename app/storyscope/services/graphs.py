"""Story graphs."""

from dataclasses import dataclass, replace
from typing import Literal

from typing_extensions import TypedDict

from storyscope.analysis.graph.overview import MIN_CEILING, overview
from storyscope.analysis.graph.story_graph import Counted, story_graph
from storyscope.analysis.graph.substories import caption, find_substories
from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.corpus import Window
from storyscope.model.graph import Edge, StoryGraph
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import Day, Period, check_range, period_of, window_of
from storyscope.services.searching import parse_term
from storyscope.services.story import DEFAULT_COUNTING, PAPER_COUNTING, Counting, Story

Method = Literal["default", "paper"]

_DRAWN_EDGES, _TRACKED_EDGES = 56, 30
_MAX_GRAPHS = 10_000
# In all the graphs of one answer.
_MAX_EDGES = 300_000
_PAPER_THETA1, _PAPER_THETA2 = 5, 2.0


@dataclass(frozen=True)
class GraphOptions:
    """Named as in the CLI. None is the method's own value."""

    first: Day | None = None
    last: Day | None = None
    every: int | None = None
    theta1: int | None = None
    theta2: float | None = None
    window: int | None = None
    terms: int | None = None
    track: str | None = None
    method: Method = "default"
    limit: int | None = None

    def __post_init__(self) -> None:
        check_range("every", self.every, 1, 100_000)
        check_range("theta1", self.theta1, 1, 1_000_000_000)
        check_range("theta2", self.theta2, 0, 1_000_000_000)
        check_range("window", self.window, 2, 50)
        check_range("terms", self.terms, 2, 1_000_000)
        check_range("limit", self.limit, 1, 2000)

    @property
    def counting(self) -> Counting:
        usual = PAPER_COUNTING if self.method == "paper" else DEFAULT_COUNTING
        return replace(usual, delta=self.terms or usual.delta, w=self.window or usual.w)


class GraphNode(TypedDict):
    label: str
    kind: str
    count: int


class PeakPeriod(Period):
    time_relevance: float


class GraphEdge(TypedDict):
    source: str
    target: str
    count: int
    time_relevance: float
    articles: int
    peak: PeakPeriod | None


class Substory(TypedDict):
    terms: list[str]
    caption: Quote | None


class Graph(Period):
    track: str | None
    articles: int
    mode: Literal["bursts", "overview"]
    theta1: int
    theta2: float
    ceiling: float
    highest_count: int
    passing: int
    nodes: list[GraphNode]
    edges: list[GraphEdge]
    substories: list[Substory]


class Graphs(TypedDict):
    graphs: list[Graph]


def find_term(story: Story, counted: Counted, label: str) -> int:
    matcher = Matcher(story.lookup, counted.terms) if counted.paper else story.matcher
    term = counted.terms.ids.get(label)
    term = parse_term(matcher, label).term if term is None else term
    if term is None:
        raise NotFoundError(f"{label!r} is not a term of this story.")
    return term


def _windows(options: GraphOptions, span: Window) -> list[Window]:
    whole = window_of(options.first, options.last, span)
    length = options.every or whole.length
    starts = range(whole.first, whole.last + 1, length)
    if len(starts) > _MAX_GRAPHS:
        raise InvalidRequestError(f"That would be {len(starts):,} graphs, and the limit is {_MAX_GRAPHS:,}.")
    return [Window(first, min(first + length - 1, whole.last)) for first in starts]


def _check_edges(edges: int) -> None:
    if edges > _MAX_EDGES:
        raise InvalidRequestError(
            f"That could be {edges:,} edges or more, and the limit is {_MAX_EDGES:,}. "
            "Ask for fewer graphs, or set a lower limit on the edges of each."
        )


def window_graph(
    story: Story, counted: Counted, window: Window, options: GraphOptions, track: int | None = None
) -> StoryGraph:
    theta1, theta2, limit = options.theta1, options.theta2, options.limit
    if counted.paper:
        theta2, limit = _PAPER_THETA2 if theta2 is None else theta2, limit or _MAX_EDGES + 1
        return story_graph(
            counted, window, theta1=theta1 or _PAPER_THETA1, theta2=theta2, limit=limit, track=track
        )
    limit = limit or (_DRAWN_EDGES if track is None else _TRACKED_EDGES)
    if theta2 is None and counted.story_articles < MIN_CEILING * counted.articles(window):
        # A single period has too few edges to fill the page, and nothing to be compared with.
        if track is None and len((bursts := story.bursts(counted)).inside(window)) > 1:
            graph = overview(counted, window, bursts, theta1=theta1, limit=limit)
            if graph.edges:
                return graph
        graph = story_graph(counted, window, theta1=theta1, theta2=0, limit=limit, track=track)
        return replace(graph, mode="overview")
    return story_graph(counted, window, theta1=theta1, theta2=theta2, limit=limit, track=track)


def _present_edge(edge: Edge, labels: list[str]) -> GraphEdge:
    return {
        "source": labels[edge.source],
        "target": labels[edge.target],
        "count": edge.count,
        "time_relevance": edge.time_relevance,
        "articles": edge.articles,
        "peak": {**period_of(edge.peak.window), "time_relevance": edge.peak.time_relevance}
        if edge.peak
        else None,
    }


def _substories(story: Story, counted: Counted, graph: StoryGraph, captions: bool) -> list[Substory]:
    groups = find_substories(graph.edges)
    sentences = caption(counted, graph, groups) if captions else [None] * len(groups)
    marked = [Query(term, []) for group in groups for term in group]
    found = [sentence for sentence in sentences if sentence is not None]
    quotes = dict(zip(found, quote_sentences(story, found, marked) if found else [], strict=True))
    return [
        {
            "terms": [counted.terms.labels[term] for term in group],
            "caption": None if sentence is None else quotes[sentence],
        }
        for group, sentence in zip(groups, sentences, strict=True)
    ]


def _present(story: Story, counted: Counted, graph: StoryGraph, track: int | None, captions: bool) -> Graph:
    terms, rows = counted.terms, counted.corpus.rows(graph.window)
    ends = [term for edge in graph.edges for term in (edge.source, edge.target)]
    # The focus stays on screen through windows that do not mention it.
    nodes = dict.fromkeys(ends if track is None or counted.paper else [track, *ends])
    return {
        **period_of(graph.window),
        "track": None if track is None else terms.labels[track],
        "articles": graph.articles,
        "mode": graph.mode,
        "theta1": graph.theta1,
        "theta2": graph.theta2,
        "ceiling": graph.ceiling,
        "highest_count": graph.highest_count,
        "passing": graph.passing,
        "nodes": [
            {
                "label": terms.labels[term],
                "kind": terms.kinds[term],
                "count": len(terms.positions(term, rows)),
            }
            for term in nodes
        ],
        "edges": [_present_edge(edge, terms.labels) for edge in graph.edges],
        "substories": [] if counted.paper else _substories(story, counted, graph, captions),
    }


def story_graphs(story: Story, options: GraphOptions, *, captions: bool = False) -> Graphs:
    """`captions` finds each sub-story's sentence, which takes longer than the graph itself."""
    windows = _windows(options, story.corpus.span)
    counted = story.counted(options.counting)
    track = find_term(story, counted, options.track) if options.track else None
    if not counted.paper:
        _check_edges((options.limit or _DRAWN_EDGES) * sum(counted.articles(one) > 0 for one in windows))
    graphs, edges = [], 0
    for window in windows:
        graphs.append(window_graph(story, counted, window, options, track))
        # The paper's method keeps every edge, so their number is not known beforehand.
        _check_edges(edges := edges + len(graphs[-1].edges))
    return {"graphs": [_present(story, counted, graph, track, captions) for graph in graphs]}
