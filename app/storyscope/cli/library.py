"""Importing, and listing what is stored."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

from typer import Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.citing import describe_article
from storyscope.cli.import_options import with_import_options
from storyscope.cli.reports import run_import, show_preview
from storyscope.errors import InvalidRequestError, SourceError
from storyscope.services import importing, library
from storyscope.services.preview import preview_import
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.wording import counted

commands = Typer()


@commands.command("import")
@with_import_options
def import_files(
    paths: options.Paths,
    chosen: importing.ImportOptions,
    story: Annotated[str | None, Option(metavar="NAME", help="The story to create or add to.")] = None,
    preview: Annotated[bool, Option("--preview", help="Show how the files are read; store nothing.")] = False,
    output: options.Format = "text",
) -> None:
    """Store articles in a story, and return when it is explorable."""
    if preview:
        _preview(paths, chosen, story, output)
        return
    if story is None:
        raise InvalidRequestError("Name the story with --story NAME, or only look with --preview.")
    run_import(
        story,
        output,
        lambda workspace, progress: importing.import_files(workspace, story, paths, chosen, progress),
    )


def _preview(paths: list[Path], chosen: importing.ImportOptions, story: str | None, output: str) -> None:
    with terminal.progress() as progress:
        preview = preview_import(Workspace(Settings()), story, paths, chosen.reading, progress)
    if output == "json":
        terminal.show_json(asdict(preview))
    else:
        show_preview(preview)
    if preview.problem:
        raise SourceError(preview.problem)


@commands.command()
def stories(output: options.Format = "text") -> None:
    """List the stored stories."""
    found = library.list_stories(Workspace(Settings()))
    if output == "json":
        terminal.show_json({"stories": found})
        return
    for story in found:
        size = counted(story["articles"], "article")
        span = f", {story['from']} to {story['to']}" if story["articles"] else ""
        terminal.show(f"{story['name']}: {size}{span}")


@commands.command()
def articles(
    story: options.StoryArgument,
    output: Annotated[Literal["text", "jsonl"], Option("--format", help="A list, or everything.")] = "text",
    scope: options.Scope = None,
    as_of: options.AsOf = None,
) -> None:
    """Print every stored article, copies too, in the order read."""
    workspace, name = options.locate_story(story)
    if output == "jsonl":
        for article in library.stored_articles(workspace, name, scope, as_of):
            terminal.show_json(article)
        return
    for one in library.iterate_articles(workspace, name, scope, as_of):
        terminal.show(describe_article(one.id, str(one.date), one.source, one.title or one.text[:100]))


@commands.command()
def model(language: options.LanguageCode = None) -> None:
    """Fetch the language model now if it is missing, and print its folder."""
    with terminal.progress() as progress:
        folder = importing.prepare_model(Settings(), language, progress)
    terminal.show(str(folder))
