"""Two sides in one graph."""

from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.comparison.shared_graph import ComparedEdge, Lean, SharedGraph, shared_graph
from storyscope.analysis.comparison.sides import Side
from storyscope.analysis.comparison.witnesses import Witnesses
from storyscope.analysis.retrieval.evidence import best_sentence
from storyscope.services.comparing.sides import SideDetails, Sides, choose_sides, describe_sides
from storyscope.services.graphs import GraphNode, find_term
from storyscope.services.quoting import Quote, Quoter
from storyscope.services.results import check_range
from storyscope.services.story import Story

Verdict = Literal["only_a", "more_a", "both", "more_b", "only_b"]

_DRAWN_EDGES, _TRACKED_EDGES = 48, 30
_IF_NEVER_THERE: dict[Lean, Verdict] = {"a": "only_a", "b": "only_b", "both": "both"}
_OTHERWISE: dict[Lean, Verdict] = {"a": "more_a", "b": "more_b", "both": "both"}


class Support(TypedDict):
    count: int
    articles: int
    # Of the side's articles.
    share: float
    best: Quote | None


class Difference(TypedDict):
    source: str
    target: str
    verdict: Verdict
    # False for a difference that may be chance, and for `both`.
    beyond_chance: bool
    a: Support
    b: Support


class Comparison(TypedDict):
    a: SideDetails
    b: SideDetails
    # Articles on both sides: the days overlap, or both ran a copy.
    shared_articles: int
    track: str | None
    # Pairs that lean to each side or to neither, drawn or not, and those of them that are beyond chance.
    found: dict[Lean, int]
    beyond_chance: dict[Lean, int]
    nodes: list[GraphNode]
    edges: list[Difference]


def verdict_in_words(verdict: Verdict, comparison: Comparison) -> str:
    if verdict == "both":
        return "In both"
    side = comparison["a"] if verdict.endswith("a") else comparison["b"]
    return f"{'Only' if verdict.startswith('only') else 'More'} in {side['name']}"


def _verdict(edge: ComparedEdge, witnesses: list[Witnesses]) -> Verdict:
    other = int(edge.lean == "a")
    is_there = edge.counts[other] or len(witnesses[other].apart(edge.source, edge.target))
    return (_OTHERWISE if is_there else _IF_NEVER_THERE)[edge.lean]


def _best_quotes(
    story: Story, edges: list[ComparedEdge], witnesses: list[Witnesses]
) -> dict[tuple[int, int], Quote]:
    """By the edge's place and the side's."""
    chosen = {
        (place, index): side.as_run(best)
        for place, edge in enumerate(edges)
        for index, side in enumerate(witnesses)
        if edge.counts[index]
        and (best := best_sentence(story.corpus, story.terms, *side.together(edge.source, edge.target)))
        is not None
    }
    quoter = Quoter(story, story.corpus.reading.article_of_sentence[list(chosen.values())].tolist())
    marked = [[story.matcher.query_for(term) for term in (edge.source, edge.target)] for edge in edges]
    return {key: quoter.quote(sentence, marked[key[0]]) for key, sentence in chosen.items()}


def _nodes(story: Story, sides: list[Side], terms: list[int]) -> list[GraphNode]:
    is_compared, known = sides[0].counts | sides[1].counts, story.terms
    # Where runs of compared articles begin and end, in turn.
    turns = known.article_bounds[np.flatnonzero(np.diff(is_compared, prepend=False, append=False))]
    turns, everywhere = turns.astype(known.postings.positions.dtype), range(len(is_compared))

    def count(term: int) -> int:
        before = known.positions(term, everywhere).searchsorted(turns)
        return int((before[1::2] - before[::2]).sum())

    return [
        {"label": known.labels[term], "kind": known.kinds[term], "count": count(term)}
        for term in dict.fromkeys(terms)
    ]


def compare(
    story: Story, asked: Sides, *, track: str | None = None, limit: int | None = None, sentences: bool = False
) -> Comparison:
    """`sentences` finds each side's best sentence for every edge, which takes longer than the graph."""
    check_range("limit", limit, 1, 2000)
    counted, sides = story.default_counted, choose_sides(story, asked)
    focus = find_term(story, counted, track) if track else None
    none: dict[Lean, int] = {"a": 0, "b": 0, "both": 0}
    graph = SharedGraph(none, none, [])
    if all(side.articles for side in sides):
        limit = limit or (_DRAWN_EDGES if focus is None else _TRACKED_EDGES)
        graph = shared_graph(counted, sides, limit=limit, track=focus)
    witnesses, labels = [Witnesses(story.matcher, side, counted.w) for side in sides], story.terms.labels

    quoted = _best_quotes(story, graph.edges, witnesses) if sentences else {}

    def present(place: int, edge: ComparedEdge) -> Difference:
        quotes = [quoted.get((place, index)) for index in range(len(sides))]
        a, b = (
            Support(count=count, articles=articles, share=articles / side.articles, best=best)
            for count, articles, side, best in zip(edge.counts, edge.articles, sides, quotes, strict=True)
        )
        return {
            "source": labels[edge.source],
            "target": labels[edge.target],
            "verdict": _verdict(edge, witnesses),
            "beyond_chance": edge.beyond_chance,
            "a": a,
            "b": b,
        }

    a, b = describe_sides(sides, asked)
    ends = [term for edge in graph.edges for term in (edge.source, edge.target)]
    return {
        "a": a,
        "b": b,
        "shared_articles": int(np.count_nonzero(sides[0].counts & sides[1].counts)),
        "track": None if focus is None else labels[focus],
        "found": graph.found,
        "beyond_chance": graph.beyond_chance,
        "nodes": _nodes(story, sides, ends if focus is None else [focus, *ends]),
        "edges": [present(place, edge) for place, edge in enumerate(graph.edges)],
    }
