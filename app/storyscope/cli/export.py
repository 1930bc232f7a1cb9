"""Exports."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.second_pass import reading_facts
from storyscope.services.exports.kinds import KINDS, export_story, find_kind
from storyscope.services.exports.request import ExportOptions, Table
from storyscope.services.exports.saving import check_target, save

commands = Typer()

_STANDARD_OUTPUT = "-"


@commands.command()
def export(
    story: options.StoryArgument,
    kind: Annotated[str, Option("--as", metavar="KIND", help=f"One of: {', '.join(KINDS)}.")],
    output: Annotated[str, Option(metavar="FILE", help="The file to write, or - for standard output.")],
    table: Annotated[Table | None, Option(help="For csv. Default: timeline.")] = None,
    first: options.From = None,
    last: options.To = None,
    every: options.Every = None,
    theta1: options.Theta1 = None,
    theta2: options.Theta2 = None,
    window: options.Reach = None,
    terms: options.Delta = None,
    track: options.Track = None,
    method: options.Method = "default",
    limit: options.EdgeLimit = None,
    dates: options.Dates = None,
    length: options.Length = None,
    sentences: options.Sentences = None,
    about: options.About = "",
    term: options.Thread = None,
    null_states: Annotated[int | None, Option(help="As for `timeline --method paper`.")] = None,
    search: Annotated[str | None, Option(metavar="WORDS", help="Only facts with all these words.")] = None,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
) -> None:
    """Write a briefing, a timeline, a table or a graph to a file."""
    chosen = ExportOptions(
        *(first, last, every, theta1, theta2, window, terms, track, method, limit),
        *(table, dates, length, sentences, about, term or (), null_states, search),
    )
    writer = find_kind(kind, chosen)
    opened, inputs = options.load_story(story, scope, as_of), [Path(story)]
    if output != _STANDARD_OUTPUT:
        check_target(Path(output), opened, inputs)
    with reading_facts(opened) as progress:
        content = export_story(opened, writer, chosen, progress, inputs).content
    if output == _STANDARD_OUTPUT:
        sys.stdout.buffer.write(content)
    else:
        save(content, Path(output))
        terminal.show(f"Wrote {output}", message=True)
