"""Breakpoint timelines."""

from typing import Annotated

from typer import Option, Typer

from storyscope.cli import options
from storyscope.cli.terminal import show, show_json
from storyscope.services import timelines

commands = Typer()

_REMARKS = {"reported": "", "recalled": "  (recalled later)", "planned": "  (only planned)"}


@commands.command()
def timeline(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    dates: Annotated[int | None, Option(help="The most breakpoints, exact days only.")] = None,
    length: Annotated[int | None, Option(help="The most breakpoints, months too. Default: to suit.")] = None,
    sentences: Annotated[int | None, Option(help="The most sentences for each. Default: 1.")] = None,
    about: Annotated[str, Option(metavar="WORDS", help="The story's subject. Default: inferred.")] = "",
    term: Annotated[list[str] | None, Option(help="Follow this thread alone. Repeat for more terms.")] = None,
    output: options.Format = "text",
) -> None:
    """Print the story's breakpoints, each in the sources' own words."""
    chosen = timelines.TimelineOptions(first, last, dates, sentences, length, about, term or ())
    result = timelines.story_timeline(options.load_story(story), chosen)
    if output == "json":
        show_json(result)
        return
    for point in result["breakpoints"]:
        date = point["date"] if point["precision"] == "day" else point["date"].removesuffix("-01")
        show(date + _REMARKS[point["status"]])
        for quote in point["summary"]:
            show(f"  {quote['text']} ({', '.join(filter(None, [quote['source'], quote['date']]))})")
    if result["note"]:
        show(result["note"], message=True)
