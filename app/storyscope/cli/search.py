"""Search."""

from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import cite, show_citation
from storyscope.cli.terminal import show, show_json
from storyscope.services import searching
from storyscope.services.result_map import map_results
from storyscope.wording import counted

commands = Typer()

_SHOWN_TO_PEOPLE = 20


@commands.command()
def search(
    story: options.StoryArgument,
    terms: Annotated[
        list[str], Argument(metavar="TERM...", help="Up to five words, names or quoted phrases.")
    ],
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    limit: Annotated[int | None, Option(help="The most articles. Default: 20 as text, all as JSON.")] = None,
    offset: Annotated[int, Option(help="Results to pass over.")] = 0,
    group: Annotated[str | None, Option(metavar="KEY", help="Only this group of `storyscope map`.")] = None,
    output: options.Format = "text",
) -> None:
    """Print the articles that hold all the terms, best first."""
    limit = _SHOWN_TO_PEOPLE if limit is None and output == "text" else limit
    found = searching.search_articles(
        options.load_story(story, scope, as_of),
        terms,
        first=first,
        last=last,
        limit=limit,
        offset=offset,
        group=group,
    )
    if output == "json":
        show_json(found)
        return
    show(f"{len(found['articles']):,} of {counted(found['total'], 'article')}")
    for hit in found["articles"]:
        show("")
        show_citation(hit)
        for sentence in hit["sentences"]:
            show(f"  {sentence['text']}")


@commands.command("map")
def map_of_results(
    story: options.StoryArgument,
    terms: Annotated[
        list[str] | None, Argument(metavar="TERM...", help="As for `search`. Default: all articles.")
    ] = None,
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """Print a search's results as named groups of like articles."""
    found = map_results(options.load_story(story, scope, as_of), terms or (), first=first, last=last)
    if output == "json":
        show_json(found)
        return
    show(f"{counted(found['total'], 'article')} in {counted(len(found['groups']), 'group')}")
    for group in found["groups"]:
        typical, mostly = group["typical"], group["mostly"]
        name = " · ".join(group["terms"]) or group["key"]
        show(f"\n{name}: {counted(group['articles'], 'article')}, mostly {mostly['from']} to {mostly['to']}")
        show(f"  {typical['title'] or typical['lead']} ({cite(typical)})")
