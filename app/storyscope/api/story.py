"""A story, for notebooks and scripts. Its answers are the dicts that the command line prints as JSON."""

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

from storyscope.api.keywords import (
    CountingKeywords,
    ExportKeywords,
    GraphKeywords,
    MentionKeywords,
    TimelineKeywords,
    When,
    Words,
    day,
    several,
)
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services import story as stories
from storyscope.services.comparing.graph import Comparison, compare
from storyscope.services.comparing.sides import Sides
from storyscope.services.coverage import Coverage, describe_coverage
from storyscope.services.exports.kinds import export_story, find_kind
from storyscope.services.exports.request import ExportOptions
from storyscope.services.exports.saving import check_target, save
from storyscope.services.facts.listing import list_facts
from storyscope.services.facts.presenting import CitedFact
from storyscope.services.graphs import Graph, GraphOptions, story_graphs
from storyscope.services.library import StoredArticle, stored_articles
from storyscope.services.locating import title_of
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import Mention, list_mentions
from storyscope.services.networks import to_networkx
from storyscope.services.results import period_of
from storyscope.services.scopes import narrow
from storyscope.services.searching import SearchHit, search_articles
from storyscope.services.terms import TermDetails, term_details
from storyscope.services.timelines import Breakpoint, TimelineOptions, story_timeline
from storyscope.services.workspace import Workspace
from storyscope.wording import counted

if TYPE_CHECKING:
    import networkx as nx


class Tracked(TermDetails):
    graph: Graph


@dataclass(frozen=True, repr=False, eq=False)
class Story:
    """Each answer is of the story as it is then, with the edits made in the explorer."""

    _workspace: Workspace
    _name: str
    _progress: Progress
    # How its files or records were read, if they just were.
    report: ImportReport | None
    _inputs: tuple[Path, ...]
    _scope: str | None = None
    _as_of: str | None = None

    def __post_init__(self) -> None:
        # So that a faulty scope fails where it is written.
        self._open()

    def _open(self) -> stories.Story:
        whole = stories.open_story(self._workspace, self._name, self._progress, wait=True)
        return narrow(whole, self._scope, self._as_of)

    @property
    def name(self) -> str:
        return title_of(self._open(), self._inputs)

    def __repr__(self) -> str:
        story = self._open()
        days, scope = period_of(story.corpus.span), f", {story.scope}" if story.scope else ""
        size = counted(len(story.corpus.days), "article")
        return f"<Story {self.name!r}: {size}, {days['from']} to {days['to']}{scope}>"

    def scope(self, query: str | None = None, *, as_of: When = None) -> "Story":
        """Those of these articles that match the query and had been published by `as_of`."""
        both = f"({self._scope}) AND ({query})" if self._scope and query else self._scope or query
        return replace(self, _scope=both, _as_of=min(filter(None, [self._as_of, day(as_of)]), default=None))

    def articles(self) -> list[StoredArticle]:
        """Every article in the order read, copies too."""
        return list(stored_articles(self._workspace, self._name, self._scope, self._as_of))

    def coverage(self) -> Coverage:
        """The articles' dates, outlets and gaps."""
        return describe_coverage(self._open())

    def graphs(
        self, first: When = None, last: When = None, *, every: int | None, **options: Unpack[GraphKeywords]
    ) -> list[Graph]:
        """One graph for each run of `every` days."""
        chosen = GraphOptions(day(first), day(last), every, **options)
        return story_graphs(self._open(), chosen, captions=True)["graphs"]

    def graph(self, first: When = None, last: When = None, **options: Unpack[GraphKeywords]) -> Graph:
        """The pairs of terms that burst in these days, both included."""
        return self.graphs(first, last, every=None, **options)[0]

    def network(self, first: When = None, last: When = None, **options: Unpack[GraphKeywords]) -> "nx.Graph":
        """`graph` for NetworkX. Nodes are labels, and an edge's `weight` is its count."""
        return to_networkx(self.graph(first, last, **options))

    def track(
        self, term: str, first: When = None, last: When = None, **options: Unpack[CountingKeywords]
    ) -> Tracked:
        """A term's mentions day by day, its first mention, and its own graph in these days."""
        return {**term_details(self._open(), term), "graph": self.graph(first, last, track=term, **options)}

    def search(
        self, terms: Words, first: When = None, last: When = None, *, limit: int | None = None
    ) -> list[SearchHit]:
        """The articles that hold all the terms, best first. A group of copies is one."""
        found = search_articles(self._open(), several(terms), first=day(first), last=day(last), limit=limit)
        return found["articles"]

    def mentions(
        self,
        query: str = "",
        first: When = None,
        last: When = None,
        *,
        term: Words = (),
        **options: Unpack[MentionKeywords],
    ) -> list[Mention]:
        """Every sentence that matches the query and holds the terms, in order of date."""
        chosen = MentionOptions(query, several(term), first=day(first), last=day(last), **options)
        return list_mentions(self._open(), chosen)["mentions"]

    def compare(
        self,
        first: When = None,
        last: When = None,
        *,
        outlet: Words = (),
        vs_first: When = None,
        vs_last: When = None,
        vs_outlet: Words = (),
        track: str | None = None,
        limit: int | None = None,
    ) -> Comparison:
        """Two periods or two groups of outlets: the pairs that set them apart, and those they share."""
        sides = Sides(day(first), day(last), several(outlet), day(vs_first), day(vs_last), several(vs_outlet))
        return compare(self._open(), sides, track=track, limit=limit, sentences=True)

    def facts(self, first: When = None, last: When = None, *, search: str | None = None) -> list[CitedFact]:
        """Short statements from the headlines and leads. Waits until those of these days have been read."""
        story, progress = self._open(), self._progress
        return list_facts(story, first=day(first), last=day(last), search=search, progress=progress)["facts"]

    def timeline(
        self, first: When = None, last: When = None, *, term: Words = (), **options: Unpack[TimelineKeywords]
    ) -> list[Breakpoint]:
        """The breakpoints in order of date, as curated. `term` follows one thread of the story."""
        chosen = TimelineOptions(day(first), day(last), terms=several(term), **options)
        return story_timeline(self._open(), chosen)["breakpoints"]

    def export(
        self,
        kind: str,
        output: str | PathLike[str],
        first: When = None,
        last: When = None,
        *,
        term: Words = (),
        **options: Unpack[ExportKeywords],
    ) -> Path:
        """Writes what `storyscope export --as KIND` does."""
        story, chosen = self._open(), ExportOptions(day(first), day(last), term=several(term), **options)
        writer, target = find_kind(kind, chosen), Path(output)
        check_target(target, story, self._inputs)
        save(export_story(story, writer, chosen, self._progress, self._inputs).content, target)
        return target
