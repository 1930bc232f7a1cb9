"""Story graphs."""

from typing import Annotated

from typer import Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import cite
from storyscope.cli.terminal import show, show_json
from storyscope.services import graphs
from storyscope.wording import counted

commands = Typer()


def _why_empty(graph: graphs.Graph) -> str:
    if not graph["articles"]:
        return "No article has one of these dates."
    if graph["theta2"] > graph["ceiling"]:
        return (
            f"No pair can exceed {graph['ceiling']:.2f}× its usual rate here. Lower θ2, or take fewer days."
        )
    if not graph["highest_count"]:
        return "No terms occur together here."
    if graph["theta1"] > graph["highest_count"]:
        return f"No pair has more than {counted(graph['highest_count'], 'mention')} together. Lower θ1."
    return "No pair passes both thresholds. Lower θ1 or θ2."


def _show_graph(graph: graphs.Graph) -> None:
    shows = "strongest bursts" if any(edge["peak"] for edge in graph["edges"]) else "main pairs"
    kind = f"overview of the {shows}" if graph["mode"] == "overview" else f"θ2 = {graph['theta2']:g}"
    show(
        f"{graph['from']} to {graph['to']}: {counted(graph['articles'], 'article')}, "
        f"{len(graph['edges'])} of {counted(graph['passing'], 'edge')} (θ1 = {graph['theta1']}, {kind})"
    )
    if not graph["edges"]:
        show(f"  {_why_empty(graph)}")
    for caption in (substory["caption"] for substory in graph["substories"]):
        if caption:
            show(f"  * {caption['text']} ({cite(caption)})")
    for edge in graph["edges"]:
        pair, peak = f"{edge['source']} – {edge['target']}", edge["peak"]
        rate = f"{(peak or edge)['time_relevance']:.1f}× its usual rate" + (
            f" from {peak['from']}" if peak else ""
        )
        support = f"{counted(edge['count'], 'mention')} in {counted(edge['articles'], 'article')}"
        show(f"  {pair:<44} {support}, {rate}")


@commands.command()
def graph(
    story: options.StoryArgument,
    first: options.From = None,
    last: options.To = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    every: options.Every = None,
    theta1: options.Theta1 = None,
    theta2: options.Theta2 = None,
    window: options.Reach = None,
    terms: options.Delta = None,
    track: options.Track = None,
    method: options.Method = "default",
    limit: options.EdgeLimit = None,
    captions: Annotated[
        bool, Option("--captions", help="Give each sub-story its sentence in JSON too.")
    ] = False,
    output: options.Format = "text",
) -> None:
    """Print the pairs of terms that burst in a range of days."""
    chosen = graphs.GraphOptions(first, last, every, theta1, theta2, window, terms, track, method, limit)
    result = graphs.story_graphs(
        options.load_story(story, scope, as_of), chosen, captions=captions or output == "text"
    )
    if output == "json":
        show_json(result)
        return
    for one in result["graphs"]:
        _show_graph(one)
