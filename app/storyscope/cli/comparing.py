"""Comparisons, and what a story covers."""

import sys
from pathlib import Path
from typing import Annotated, get_args

from typer import Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import cite, show_quote
from storyscope.cli.terminal import show, show_json
from storyscope.errors import InvalidRequestError
from storyscope.services.comparing import graph
from storyscope.services.comparing.evidence import PairEvidence, SideEvidence, compare_pair
from storyscope.services.comparing.sides import SideDetails, Sides
from storyscope.services.comparing.table import comparison_table
from storyscope.services.coverage import describe_coverage
from storyscope.services.locating import title_of
from storyscope.wording import counted

commands = Typer()

_DAY = "YYYY-MM-DD"


def _rate(support: graph.Support | SideEvidence, side: SideDetails) -> str:
    return f"{support['articles']:,} of {side['articles']:,} ({support['share']:.1%})"


def _show_comparison(found: graph.Comparison) -> None:
    a, b = found["a"], found["b"]
    show(" against ".join(f"{side['name']} ({counted(side['articles'], 'article')})" for side in (a, b)))
    if found["shared_articles"]:
        show(f"On both sides: {counted(found['shared_articles'], 'article')}")
    if not found["edges"]:
        has_both = a["articles"] and b["articles"]
        show(
            "Too few articles to compare. Take more days or outlets."
            if has_both
            else "A side has no articles."
        )
    for verdict in get_args(graph.Verdict):
        edges = [edge for edge in found["edges"] if edge["verdict"] == verdict]
        if edges:
            show(f"\n{graph.verdict_in_words(verdict, found)}")
        for edge in edges:
            pair = f"{edge['source']} – {edge['target']}"
            doubt = "" if edge["beyond_chance"] or verdict == "both" else ", may be chance"
            show(f"  {pair:<40} {_rate(edge['a'], a)} against {_rate(edge['b'], b)}{doubt}")
            if verdict != "both" and (best := edge["a" if verdict.endswith("a") else "b"]["best"]):
                show(f"      {best['text']} ({cite(best)})")


def _show_pair(found: PairEvidence) -> None:
    show(f"{found['source']} – {found['target']}")
    for one in (found["a"], found["b"]):
        apart = ", but both terms are in these sentences" if one["total"] and not one["count"] else ""
        show(f"\n{one['side']['name']}: together in {_rate(one, one['side'])} articles{apart}")
        for quote in one["sentences"]:
            show_quote(quote["text"], quote)


@commands.command()
def compare(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    vs_first: Annotated[
        str | None, Option("--vs-from", metavar=_DAY, help="The second period's first day.")
    ] = None,
    vs_last: Annotated[str | None, Option("--vs-to", metavar=_DAY, help="Its last day.")] = None,
    outlet: Annotated[
        list[str] | None, Option(metavar="NAME", help="The first side's. Repeat for more.")
    ] = None,
    vs_outlet: Annotated[
        list[str] | None, Option(metavar="NAME", help="The second side's. Default: all the others.")
    ] = None,
    track: Annotated[str | None, Option(metavar="TERM", help="Only this term's pairs.")] = None,
    pair: Annotated[
        tuple[str, str] | None, Option(metavar="TERM TERM", help="Each side's sentences with these two.")
    ] = None,
    limit: Annotated[
        int | None, Option(help="The most edges, or with --pair the most sentences a side.")
    ] = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.FormatOrCsv = "text",
) -> None:
    """Compare two periods, or two groups of outlets."""
    if pair and (track or output == "csv"):
        raise InvalidRequestError("--pair lists sentences. It takes neither --track nor --format csv.")
    asked = Sides(first, last, outlet or (), vs_first, vs_last, vs_outlet or ())
    opened = options.load_story(story, scope, as_of)
    if pair:
        (show_json if output == "json" else _show_pair)(compare_pair(opened, asked, *pair, limit))
    elif output == "csv":
        title = title_of(opened, [Path(story)])
        sys.stdout.buffer.write(comparison_table(opened, asked, title=title, track=track, limit=limit))
    else:
        found = graph.compare(opened, asked, track=track, limit=limit, sentences=True)
        (show_json if output == "json" else _show_comparison)(found)


@commands.command()
def coverage(
    story: options.StoryArgument,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """Print a story's days and outlets, and its long stretches without articles."""
    found = describe_coverage(options.load_story(story, scope, as_of))
    if output == "json":
        show_json(found)
        return
    days = f"{found['days_with_articles']:,} of {counted(found['days'], 'day')}"
    show(f"{counted(found['articles'], 'article')} on {days}, {found['from']} to {found['to']}")
    for gap in found["gaps"]:
        show(f"  {gap['from']} to {gap['to']}: {gap['label']} ({counted(gap['days'], 'day')})")
    show("\nOutlets")
    for outlet in found["outlets"]:
        show(f"  {outlet['articles']:>7,}  {outlet['name'] or '(none named)'}")
