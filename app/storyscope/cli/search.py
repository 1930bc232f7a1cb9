"""Search."""

from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.terminal import counted, show, show_json
from storyscope.services import searching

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
    output: options.Format = "text",
) -> None:
    """Print the articles that hold all the terms, best first."""
    limit = _SHOWN_TO_PEOPLE if limit is None and output == "text" else limit
    found = searching.search_articles(
        options.load_story(story, scope, as_of), terms, first=first, last=last, limit=limit, offset=offset
    )
    if output == "json":
        show_json(found)
        return
    show(f"{len(found['articles']):,} of {counted(found['total'], 'article')}")
    for hit in found["articles"]:
        show("\n" + "  ".join(filter(None, [hit["date"], hit["source"], hit["title"] or hit["record"]])))
        for sentence in hit["sentences"]:
            show(f"  {sentence['text']}")
