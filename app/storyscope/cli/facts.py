"""Facts."""

from collections.abc import Iterable
from typing import Annotated, cast

from typer import Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import describe_support, show_quote
from storyscope.cli.second_pass import reading_facts
from storyscope.cli.terminal import show, show_json
from storyscope.services.facts.answers import FactOptions, story_facts
from storyscope.services.facts.edges import Summary
from storyscope.services.facts.listing import FactList
from storyscope.services.facts.overview import Overview, Unit
from storyscope.services.facts.presenting import CitedFact
from storyscope.services.graphs import GraphOptions
from storyscope.wording import counted

commands = Typer()


def _show_facts(facts: Iterable[CitedFact]) -> None:
    for fact in facts:
        show_quote(f"{fact['date']}  {fact['text']} [{describe_support(fact['support'])}]", fact)


def _show_summary(summary: Summary) -> None:
    covered = sum(len(fact["edges"]) for fact in summary["facts"])
    show(f"{counted(len(summary['facts']), 'fact')} for {covered} of {counted(summary['drawn'], 'edge')}")
    for fact in summary["facts"]:
        show("\n" + ", ".join(f"{edge['source']} – {edge['target']}" for edge in fact["edges"]))
        _show_facts([fact])


def _show_overview(overview: Overview) -> None:
    for period in overview["periods"]:
        days = " to ".join(dict.fromkeys([period["from"], period["to"]]))
        show(f"{days}: {counted(period['articles'], 'article')}")
        _show_facts(period["facts"])


def _show_list(found: FactList) -> None:
    show(f"{len(found['facts']):,} of {counted(found['total'], 'fact')}")
    _show_facts(found["facts"])


@commands.command()
def facts(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    search: Annotated[
        str | None, Option(metavar="WORDS", help="Only facts with all these words, best first.")
    ] = None,
    summary: Annotated[bool, Option("--summary", help="The top fact of each edge of the graph.")] = False,
    by: Annotated[Unit | None, Option(help="The best facts of each period.")] = None,
    theta1: Annotated[int | None, Option(help="For --summary: the graph's θ1.")] = None,
    theta2: Annotated[float | None, Option(help="For --summary: the graph's θ2.")] = None,
    track: Annotated[str | None, Option(metavar="TERM", help="For --summary: the tracked term.")] = None,
    method: options.Method = "default",
    limit: Annotated[
        int | None, Option(help="The most facts (default: all), facts a period (3) or edges (as drawn).")
    ] = None,
    offset: Annotated[int, Option(help="Facts to pass over.")] = 0,
    output: options.Format = "text",
) -> None:
    """Print short statements from the articles' headlines and leads."""
    graph = GraphOptions(first=first, last=last, theta1=theta1, theta2=theta2, track=track, method=method)
    chosen = FactOptions(search, summary, by, limit, offset)
    opened = options.load_story(story, scope, as_of)
    with reading_facts(opened) as progress:
        result = story_facts(opened, graph, chosen, progress)
    if output == "json":
        show_json(result)
    elif summary:
        _show_summary(cast(Summary, result))
    elif by:
        _show_overview(cast(Overview, result))
    else:
        _show_list(cast(FactList, result))
