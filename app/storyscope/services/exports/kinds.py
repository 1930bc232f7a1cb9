"""The kinds of export."""

import re
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from pathlib import Path

from storyscope.errors import InvalidRequestError
from storyscope.model.progress import Progress, silent
from storyscope.services.archives.writing import archive_story
from storyscope.services.exports import briefings, networks, tables
from storyscope.services.exports.request import ExportOptions, Request
from storyscope.services.locating import title_of
from storyscope.services.story import Story


@dataclass(frozen=True)
class Kind:
    write: Callable[[Request], bytes]
    suffix: str
    media_type: str
    # The options that it obeys. It refuses any other, which would be recorded and yet do nothing.
    takes: Set[str] = frozenset()


@dataclass(frozen=True)
class Export:
    content: bytes
    file_name: str
    media_type: str


_DAYS = {"from", "to"}
_DRAWING = {"theta1", "theta2", "track", "limit"}
_GRAPH = {*_DAYS, *_DRAWING, "window", "terms", "method"}
_TIMELINE = {*_DAYS, "dates", "length", "sentences", "about", "term", "method", "null-states"}

_TABLES = {
    name: Kind(write, f"-{name}.csv", "text/csv", {"table", *takes})
    for name, write, takes in [
        ("timeline", tables.timeline_table, _TIMELINE),
        ("edges", tables.edges_table, {*_GRAPH, "every"}),
        ("facts", tables.facts_table, {*_DAYS, "search"}),
        ("articles", tables.articles_table, {*_DAYS, "term"}),
    ]
}
KINDS = {
    "html": Kind(briefings.html, "-briefing.html", "text/html", {*_TIMELINE, *_DRAWING}),
    "markdown": Kind(briefings.markdown, "-briefing.md", "text/markdown", {*_TIMELINE, *_DRAWING}),
    "timelinejs": Kind(briefings.timelinejs, "-timelinejs.json", "application/json", _TIMELINE),
    "csv": _TABLES["timeline"],
    "gexf": Kind(networks.gexf, ".gexf", "application/gexf+xml", {*_GRAPH, "every"}),
    "graphml": Kind(networks.graphml, ".graphml", "application/graphml+xml", _GRAPH),
    "archive": Kind(lambda request: archive_story(request.story), ".storyscope", "application/gzip"),
}


def _named(kinds: dict[str, Kind], name: str, what: str) -> Kind:
    if name not in kinds:
        raise InvalidRequestError(f"{name!r} is not {what}. Choose one of: {', '.join(kinds)}.")
    return kinds[name]


def find_kind(name: str, options: ExportOptions) -> Kind:
    kind = _named(KINDS, name, "a kind of export")
    if name == "csv":
        table = options.table or "timeline"
        kind, name = _named(_TABLES, table, "a table"), f"the csv table {table!r}"
    if idle := [option for option in options.given() if option not in kind.takes]:
        raise InvalidRequestError(f"The option {idle[0]!r} does not apply to {name}.")
    return kind


def file_name(title: str, suffix: str) -> str:
    return ("-".join(re.findall(r"\w+", title)) or "story") + suffix


def export_story(
    story: Story, kind: Kind, options: ExportOptions, progress: Progress = silent, inputs: Sequence[Path] = ()
) -> Export:
    """`inputs` name a story that is not in the library."""
    title = title_of(story, inputs)
    return Export(
        kind.write(Request(story, title, options, progress)), file_name(title, kind.suffix), kind.media_type
    )
