"""Changing stored stories."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

import typer
from typer import Argument, Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.citing import describe_article
from storyscope.cli.reports import print_report
from storyscope.errors import InvalidRequestError
from storyscope.model.progress import Progress
from storyscope.services import import_history, library, managing
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.wording import counted

commands = Typer()

Ids = Annotated[list[str], Argument(metavar="ARTICLE...", help="Ids, as `articles` and `removed` list them.")]


def _apply(change: Callable[[Progress], managing.Change], done: str, output: str) -> None:
    with terminal.progress() as progress:
        result = change(progress)
    if output == "json":
        terminal.show_json(result)
    else:
        changed, left = (counted(number, "article") for number in (result["changed"], result["articles"]))
        terminal.show(f"{result['name']}: {changed} {done}. It has {left}.")


@commands.command()
def imports(
    story: options.StoredName,
    import_id: Annotated[int | None, Argument(metavar="[IMPORT]", help="Show this one's report.")] = None,
    limit: Annotated[int, Option(help="How many to list.")] = 50,
    output: options.Format = "text",
) -> None:
    """List a story's imports, the newest first."""
    workspace = Workspace(Settings())
    if import_id is not None:
        print_report(import_history.import_report(workspace, story, import_id), story, output)
        return
    found = import_history.list_imports(workspace, story, limit)
    if output == "json":
        terminal.show_json(found)
        return
    for one in found["imports"]:
        fate = "undone" if one["undone_at"] else f"{one['only_here']:,} from this import alone"
        terminal.show(
            f"{one['id']}  {one['imported_at']}  {one['label']}: "
            f"found {one['found']:,}, imported {one['imported']:,}, {fate}"
        )
    if earlier := found["total"] - len(found["imports"]):
        terminal.show(f"And {earlier:,} earlier. --limit lists more.", message=True)


@commands.command()
def undo_import(
    story: options.StoredName,
    import_id: Annotated[int, Argument(metavar="IMPORT", help="Its number, as `imports` lists it.")],
    output: options.Format = "text",
) -> None:
    """Take out the articles that only this import brought."""
    _apply(partial(managing.undo_import, Workspace(Settings()), story, import_id), "taken out", output)


@commands.command()
def remove(story: options.StoredName, ids: Ids, output: options.Format = "text") -> None:
    """Remove articles. They can be restored, and no import brings them back."""
    _apply(partial(managing.set_removed, Workspace(Settings()), story, ids, removed=True), "removed", output)


@commands.command()
def restore(story: options.StoredName, ids: Ids, output: options.Format = "text") -> None:
    """Bring back removed articles."""
    _apply(
        partial(managing.set_removed, Workspace(Settings()), story, ids, removed=False), "restored", output
    )


@commands.command()
def removed(story: options.StoredName, output: options.Format = "text") -> None:
    """List the removed articles."""
    found = managing.removed_articles(Workspace(Settings()), story)
    if output == "json":
        terminal.show_json({"articles": found})
        return
    for one in found:
        terminal.show(describe_article(one["id"], one["date"], one["source"], one["title"] or one["record"]))


@commands.command()
def redate(
    story: options.StoredName,
    article: Annotated[str, Argument(metavar="ARTICLE", help="Its id, as `articles` lists it.")],
    date: Annotated[str, Argument(metavar="DATE", help="YYYY-MM-DD, or `original` for the date as read.")],
    output: options.Format = "text",
) -> None:
    """Correct an article's date."""
    day = None if date == "original" else date
    _apply(partial(managing.correct_date, Workspace(Settings()), story, article, day), "moved", output)


@commands.command()
def rename(story: options.StoredName, new_name: Annotated[str, Argument(metavar="NAME")]) -> None:
    """Rename a story."""
    terminal.show(f"Renamed {story} to {managing.rename_story(Workspace(Settings()), story, new_name)}.")


@commands.command()
def delete(
    story: options.StoredName, yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete a story with its articles and edits, for good."""
    workspace = Workspace(Settings())
    name = workspace.stored(story).name
    size = sum(one["articles"] for one in library.list_stories(workspace) if one["name"] == name)
    question = f"Delete {name!r} and its {counted(size, 'article')} for good?"
    try:
        is_sure = yes or typer.confirm(question, err=True)
    except typer.Abort:
        is_sure = False
    if not is_sure:
        raise InvalidRequestError("Nothing was deleted. Answer y, or pass --yes.")
    managing.delete_story(workspace, name)
    terminal.show(f"Deleted {name}.")
