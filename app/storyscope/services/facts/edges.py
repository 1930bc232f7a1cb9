"""The top fact of an edge, and a window's summary: the top facts of its drawn edges."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.facts.selection import summarise, terms_of
from storyscope.analysis.facts.sentences import supporting_sentences
from storyscope.model.arrays import Ints
from storyscope.model.fact import Fact
from storyscope.model.progress import Progress, silent
from storyscope.model.terms import Terms
from storyscope.services.facts.presenting import Answer, CitedFact, cite, share_missing
from storyscope.services.facts.second_pass import SecondPass, second_pass
from storyscope.services.graphs import GraphOptions, find_term, story_graphs
from storyscope.services.jobs.backlog import Urgency
from storyscope.services.results import window_of
from storyscope.services.story import Story

# Most edges find their fact in these, so the other candidates are read only for the rest.
_FIRST_CANDIDATES = 3


class EdgeName(TypedDict):
    source: str
    target: str


class SummaryFact(CitedFact):
    edges: list[EdgeName]


class Summary(Answer):
    drawn: int
    facts: list[SummaryFact]


class EdgeFact(Answer):
    fact: CitedFact | None


@dataclass
class _Search:
    """The top fact is that of the best candidate which has one with both ends."""

    ends: tuple[int, int]
    candidates: Ints
    tried: int = 0
    fact: Fact | None = None

    def advance(self, reading: SecondPass, terms: Terms) -> Ints:
        """The sentences to read next. None are left when the answer is final."""
        while self.fact is None and self.tried < len(self.candidates):
            facts = reading.facts_of(int(self.candidates[self.tried]))
            if facts is None:
                return self.candidates[
                    self.tried : _FIRST_CANDIDATES if self.tried < _FIRST_CANDIDATES else None
                ]
            self.fact = next((fact for fact in facts if terms_of(fact, terms).issuperset(self.ends)), None)
            self.tried += 1
        return self.candidates[:0]


def _settle(story: Story, terms: Terms, searches: Sequence[_Search], wait: bool, progress: Progress) -> float:
    """Returns the share of the searches that is still open."""
    reading = second_pass(story)
    while unread := [found for search in searches if len(found := search.advance(reading, terms))]:
        # Every edge's best candidate before any edge's second.
        order = np.argsort(np.concatenate([np.arange(len(found)) for found in unread]), kind="stable")
        reading.read(np.concatenate(unread)[order], Urgency.NOW, wait=wait, progress=progress)
        if not wait:
            break
    return share_missing(len(searches) - len(unread), len(searches))


def _search(
    story: Story, options: GraphOptions, edge: EdgeName, days: tuple[str | None, str | None]
) -> _Search:
    corpus, counted = story.corpus, story.counted(options.counting)
    ends = find_term(story, counted, edge["source"]), find_term(story, counted, edge["target"])
    rows = corpus.rows(window_of(*days, corpus.span))
    return _Search(ends, supporting_sentences(corpus, counted.terms, ends, rows))


def edge_fact(
    story: Story, source: str, target: str, options: GraphOptions, *, wait: bool = True
) -> EdgeFact:
    search = _search(story, options, {"source": source, "target": target}, (options.first, options.last))
    pending = _settle(story, story.counted(options.counting).terms, [search], wait, silent)
    return {"pending": pending, "fact": cite(story, [search.fact])[search.fact] if search.fact else None}


def summarise_window(
    story: Story, options: GraphOptions, *, wait: bool = True, progress: Progress = silent
) -> Summary:
    """In the order of the edges' prominence. An overview's edge takes its fact from its peak."""
    terms = story.counted(options.counting).terms
    edges: list[EdgeName] = []
    searches = []
    for graph in story_graphs(story, options)["graphs"]:
        for edge in graph["edges"]:
            period = edge["peak"] or graph
            edges.append({"source": edge["source"], "target": edge["target"]})
            searches.append(_search(story, options, edges[-1], (period["from"], period["to"])))
    pending = _settle(story, terms, searches, wait, progress)
    summary = summarise([search.fact for search in searches], [search.ends for search in searches], terms)
    cited = cite(story, list(summary))
    return {
        "pending": pending,
        "drawn": len(edges),
        "facts": [{**cited[fact], "edges": [edges[index] for index in its]} for fact, its in summary.items()],
    }
