"""A briefing: the timeline in stages, the saved views, and what the articles cover. As HTML or Markdown."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from storyscope.export.contents import Entry, Quotation, Source, format_period
from storyscope.export.coverage import Coverage
from storyscope.export.drawing.graph import WIDTH, draw
from storyscope.export.drawing.volume import Volume
from storyscope.export.fonts import font_faces
from storyscope.export.provenance import Provenance
from storyscope.export.templating import render

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True)
class Stage:
    first: date
    last: date
    network: "nx.Graph"
    # The leading terms of its sub-stories.
    topics: list[str]
    entries: list[Entry]


@dataclass(frozen=True)
class View:
    name: str
    note: str
    # Its days, scope and tracked term, or else why it cannot be drawn.
    description: str
    network: "nx.Graph | None" = None
    quotations: list[Quotation] = field(default_factory=list)
    # In place of a graph, a comparison has its pairs of terms under their verdicts.
    pairs: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class Briefing:
    provenance: Provenance
    # What it is narrowed to, and why it has few breakpoints.
    remarks: list[str]
    # Breakpoints before the first article, and after the last.
    background: list[Entry]
    stages: list[Stage]
    ahead: list[Entry]
    views: list[View]
    coverage: Coverage

    @property
    def entries(self) -> list[Entry]:
        return [*self.background, *(entry for stage in self.stages for entry in stage.entries), *self.ahead]

    @property
    def standfirst(self) -> str:
        return self.coverage.introducing(len(self.entries))

    @property
    def volume(self) -> Volume:
        """Of the stages' days, which may be few of the story's."""
        days = self.coverage.days
        if self.stages:
            days = days[
                (days >= self.stages[0].first.toordinal()) & (days <= self.stages[-1].last.toordinal())
            ]
        return Volume(days)

    @property
    def sources(self) -> dict[Source, int]:
        """Numbered in the order first cited."""
        parts: list[Entry | View] = [*self.entries, *self.views]
        cited = dict.fromkeys(quotation.source for part in parts for quotation in part.quotations)
        return {source: number for number, source in enumerate(cited, 1)}


def to_html(briefing: Briefing) -> bytes:
    drawing = {"draw": draw, "width": WIDTH, "volume": briefing.volume}
    page = render("briefing.html", briefing=briefing, sources=briefing.sources, **drawing)
    return page.replace("<style>", f"<style>\n{font_faces(page)}", 1).encode()


def to_markdown(briefing: Briefing) -> bytes:
    chapters = [
        ("Background", [], briefing.background),
        *((format_period(one.first, one.last), one.topics, one.entries) for one in briefing.stages),
        ("Later dates", [], briefing.ahead),
    ]
    return render("briefing.md", briefing=briefing, chapters=chapters).encode()
