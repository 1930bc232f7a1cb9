"""Importing, and listing what is stored."""

from dataclasses import asdict
from typing import Annotated, Literal

from typer import Option, Typer

from storyscope.cli import options, terminal
from storyscope.model.article import ImportReport
from storyscope.services import importing, library
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.sources import ReadOptions

commands = Typer()


def describe_import(report: ImportReport, story: str) -> str:
    return (
        f"{story}: found {report.found:,}, imported {report.imported:,}, "
        f"already present {report.already_present:,}, skipped {len(report.skipped):,}."
    )


@commands.command("import")
def import_files(
    paths: options.Paths,
    story: Annotated[str, Option(metavar="NAME", help="The story to create or add to.")],
    language: options.LanguageCode = None,
    date_order: options.DateOrder = None,
    date_column: options.Column = None,
    text_column: options.Column = None,
    title_column: options.Column = None,
    output: options.Format = "text",
) -> None:
    """Store articles in a story, and return when it is explorable."""
    reading = ReadOptions(date_order, date_column, text_column, title_column)
    with terminal.progress() as progress:
        report = importing.import_files(
            Workspace(Settings()), story, paths, importing.ImportOptions(language, reading), progress
        )
    if output == "json":
        terminal.show_json(asdict(report))
    else:
        terminal.show_skipped(report.skipped)
        terminal.show(describe_import(report, story))


@commands.command()
def stories(output: options.Format = "text") -> None:
    """List the stored stories."""
    found = library.list_stories(Workspace(Settings()))
    if output == "json":
        terminal.show_json({"stories": found})
        return
    for story in found:
        size = terminal.counted(story["articles"], "article")
        span = f", {story['from']} to {story['to']}" if story["articles"] else ""
        terminal.show(f"{story['name']}: {size}{span}")


@commands.command()
def articles(
    story: options.StoryArgument,
    output: Annotated[Literal["text", "jsonl"], Option("--format", help="A list, or everything.")] = "text",
) -> None:
    """Print every stored article, copies too, in the order read."""
    for article in library.stored_articles(*options.locate_story(story)):
        if output == "jsonl":
            terminal.show_json(article)
        else:
            heading = " ".join((article["title"] or article["text"][:100]).split())
            terminal.show("  ".join(filter(None, [article["date"], article["source"], heading])))


@commands.command()
def model(language: options.LanguageCode = None) -> None:
    """Fetch the language model now if it is missing, and print its folder."""
    with terminal.progress() as progress:
        folder = importing.prepare_model(Settings(), language, progress)
    terminal.show(str(folder))
