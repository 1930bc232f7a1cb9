"""Every mention, and the support for a claim."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import describe_support, show_quote
from storyscope.cli.second_pass import reading_facts
from storyscope.cli.terminal import show, show_json
from storyscope.services.locating import title_of
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import Mentions, list_mentions
from storyscope.services.mentions.table import mentions_table
from storyscope.services.supporters import list_supporters
from storyscope.services.timelines import Precision
from storyscope.wording import counted

commands = Typer()


def _show_mentions(found: Mentions, asked: MentionOptions) -> None:
    total, articles = counted(found["total"], "sentence"), counted(found["articles"], "article")
    show(f"{len(found['mentions']):,} of {total} in {articles}")
    if found["furniture"] and not asked.furniture:
        show(f"{found['furniture']:,} more in boilerplate, tables or comments: --furniture lists them.")
    if first := found["first"]:
        show(f"\nFirst mention: {first['date']}")
        show_quote(first["text"], first)
    if found["figures"]:
        show("\nThe commonest figures, by first mention")
    for figure in found["figures"]:
        day, articles = figure["first"] or "unknown", counted(figure["articles"], "article")
        show(f"  {day:<10}  {figure['text']:<32} {articles}")
    day = ""
    for mention in found["mentions"]:
        if day != mention["date"]:
            show(f"\n{(day := mention['date'])}")
        show_quote(mention["text"], mention)


@commands.command()
def mentions(
    story: options.StoryArgument,
    query: Annotated[
        str, Argument(help='What each sentence holds: a AND (b OR "c d") NOT outlet:NAME.')
    ] = "",
    term: Annotated[list[str] | None, Option(help="A term that it holds. Repeat for more.")] = None,
    edge: Annotated[
        tuple[str, str] | None, Option(metavar="TERM TERM", help="An edge that it is behind.")
    ] = None,
    figures: Annotated[bool, Option("--figures", help="Only with figures, and list the commonest.")] = False,
    figure: Annotated[
        str | None, Option(metavar="TEXT", help="Only with this one of the listed figures.")
    ] = None,
    furniture: Annotated[bool, Option("--furniture", help="Also boilerplate, tables and comments.")] = False,
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    limit: Annotated[int | None, Option(help="The most sentences. Default: all.")] = None,
    offset: Annotated[int, Option(help="Sentences to pass over.")] = 0,
    output: options.FormatOrCsv = "text",
) -> None:
    """Print every sentence that mentions something, in order of date."""
    asked = MentionOptions(query, term or (), edge, first, last, figures, figure, furniture)
    opened = options.load_story(story, scope, as_of)
    if output == "csv":
        title = title_of(opened, [Path(story)])
        sys.stdout.buffer.write(mentions_table(opened, asked, title=title, limit=limit, offset=offset))
    elif output == "json":
        show_json(list_mentions(opened, asked, limit=limit, offset=offset))
    else:
        _show_mentions(list_mentions(opened, asked, limit=limit, offset=offset), asked)


@commands.command()
def support(
    story: options.StoryArgument,
    article: Annotated[str, Argument(help="Its id, as the JSON of a timeline or of facts gives it.")],
    sentence: Annotated[int, Argument(help="Its number in the article.")],
    fact: Annotated[int | None, Option(help="The number of one of the sentence's facts.")] = None,
    date: Annotated[
        str | None, Option(metavar="YYYY-MM-DD", help="Of the timeline entry that quotes it.")
    ] = None,
    precision: Precision = "day",
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """Print the sentences of the independent articles that say the same as a sentence or a fact."""
    opened = options.load_story(story, scope, as_of)
    with reading_facts(opened):
        found = list_supporters(opened, article, sentence, fact=fact, date=date, precision=precision)
    if output == "json":
        show_json(found)
        return
    show(describe_support(found))
    for quote in found["sentences"]:
        show_quote(quote["text"], quote)
