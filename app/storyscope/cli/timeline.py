"""Breakpoint timelines."""

from typing import Annotated

from typer import Option, Typer

from storyscope.cli import options
from storyscope.cli.terminal import show, show_json
from storyscope.services import timelines

commands = Typer()


@commands.command()
def timeline(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    dates: Annotated[int | None, Option(help="The most breakpoints.")] = None,
    sentences: Annotated[int | None, Option(help="The most sentences for each.")] = None,
    output: options.Format = "text",
) -> None:
    """Print the story's breakpoints, each in the sources' own words."""
    chosen = timelines.TimelineOptions(first, last, dates, sentences)
    result = timelines.story_timeline(options.load_story(story), chosen)
    if output == "json":
        show_json(result)
        return
    for point in result["breakpoints"]:
        show(point["date"])
        for quote in point["summary"]:
            show(f"  {quote['text']} ({', '.join(filter(None, [quote['source'], quote['date']]))})")
