"""What to export, and the record of it that goes into the file."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Literal

from storyscope.export.provenance import Provenance
from storyscope.model.progress import Progress, silent
from storyscope.services.graphs import GraphOptions
from storyscope.services.story import Story
from storyscope.version import __version__

Table = Literal["timeline", "edges", "facts", "articles"]

_OPTION_NAMES = {"first": "from", "last": "to", "null_states": "null-states"}


@dataclass(frozen=True)
class ExportOptions(GraphOptions):
    """The graph's options, and those of the timeline, the search and the facts."""

    table: Table | None = None
    dates: int | None = None
    length: int | None = None
    sentences: int | None = None
    about: str | None = None
    term: Sequence[str] = ()
    null_states: int | None = None
    search: str | None = None

    def given(self) -> dict[str, object]:
        """Those that differ from their defaults, named as on the command line."""
        return {
            _OPTION_NAMES.get(option.name, option.name): value
            for option in fields(self)
            if (value := getattr(self, option.name)) not in (option.default, "", [])
        }


@dataclass(frozen=True)
class Request:
    story: Story
    title: str
    options: ExportOptions
    progress: Progress = silent

    def provenance(self, **settled: object) -> Provenance:
        """`settled` are the values that stood in for options which were left open."""
        scope = {"scope": self.story.scope.query, "as-of": self.story.scope.as_of}
        parameters = self.options.given() | settled | {name: value for name, value in scope.items() if value}
        return Provenance(self.title, parameters, __version__, self.story.whole.version)
