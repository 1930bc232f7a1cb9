"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from storyscope.cli import terminal
from storyscope.services import graphs
from storyscope.services.locating import locate
from storyscope.services.scopes import narrow
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

StoryArgument = Annotated[str, Argument(metavar="STORY", help="A stored story's name, or a file or folder.")]
StoredName = Annotated[str, Argument(metavar="STORY", help="A stored story's name.")]
Paths = Annotated[list[Path], Argument(metavar="PATH...", help="Files of articles, or folders of them.")]
From = Annotated[str | None, Option("--from", metavar="YYYY-MM-DD", help="First day. Default: the story's.")]
To = Annotated[str | None, Option("--to", metavar="YYYY-MM-DD", help="Last day. Default: the story's.")]
Scope = Annotated[
    str | None,
    Option("--scope", metavar="QUERY", help='Only matching articles: a AND (b OR "c d") NOT outlet:NAME.'),
]
AsOf = Annotated[
    str | None, Option("--as-of", metavar="YYYY-MM-DD", help="Only what had been published by this day.")
]
Format = Annotated[Literal["text", "json"], Option("--format", help="For people or for programs.")]
FormatOrCsv = Annotated[
    Literal["text", "json", "csv"], Option("--format", help="For people, programs or spreadsheets.")
]
Method = Annotated[graphs.Method, Option(help="`paper` is the published method as written.")]

Every = Annotated[int | None, Option(metavar="DAYS", help="One graph for each run of this many days.")]
Theta1 = Annotated[int | None, Option(help="θ1: the fewest mentions together.")]
Theta2 = Annotated[float | None, Option(help="θ2: the lowest time relevance.")]
Reach = Annotated[int | None, Option(help="w: terms co-occur if fewer than this many places apart.")]
Delta = Annotated[int | None, Option(help="δ: how many of the most frequent terms take part.")]
Track = Annotated[str | None, Option(metavar="TERM", help="Only this term's pairs, with δ lifted.")]
EdgeLimit = Annotated[int | None, Option(help="The most edges. Default: as on the page; all with `paper`.")]

Dates = Annotated[int | None, Option(help="The most breakpoints, exact days only.")]
Length = Annotated[int | None, Option(help="The most breakpoints, months too. Default: to suit.")]
Sentences = Annotated[int | None, Option(help="The most sentences for each. Default: 1.")]
About = Annotated[str, Option(metavar="WORDS", help="The story's subject. Default: inferred.")]
Thread = Annotated[list[str] | None, Option(help="Follow this thread alone. Repeat for more terms.")]

LanguageCode = Annotated[
    str | None, Option(metavar="CODE", help="The language of a new story. Default: detected.")
]


def locate_story(story: str) -> tuple[Workspace, str]:
    with terminal.progress() as progress:
        workspace, name, report = locate(Workspace(Settings()), story, progress)
    if report:
        # Imported late, as is all that reads files.
        from storyscope.cli.reports import show_caveats

        show_caveats(report)
    return workspace, name


def load_story(story: str, scope: str | None = None, as_of: str | None = None) -> Story:
    workspace, name = locate_story(story)
    with terminal.progress() as progress:
        return narrow(open_story(workspace, name, progress), scope, as_of)


def load_stored(name: str, scope: str | None = None, as_of: str | None = None) -> Story:
    """For edits, which a file given by its path has no lasting place for."""
    with terminal.progress() as progress:
        return narrow(open_story(Workspace(Settings()), name, progress), scope, as_of)
