"""Saved views of the explorer."""

from typing import Annotated
from urllib.parse import quote

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import show_note
from storyscope.cli.terminal import show, show_json
from storyscope.services.story import Story
from storyscope.services.views import SavedView, ViewContent, delete_view, find_view, save_view, saved_views

commands = Typer()

ViewName = Annotated[str, Argument(metavar="VIEW", help="The view's name.")]


def _show(story: Story, found: list[SavedView], output: str) -> None:
    if output == "json":
        show_json(found)
        return
    if not found:
        show("No saved views.")
    for view in found:
        show(f"{view['name']}\n  /stories/{quote(story.stored.name, safe='')}?{view['query']}")
        show_note(view["note"])


@commands.command()
def views(story: options.StoredName, output: options.Format = "text") -> None:
    """List the story's saved views, each with its address under the server's."""
    opened = options.load_stored(story)
    _show(opened, saved_views(opened), output)


@commands.command("save-view")
def save(
    story: options.StoredName,
    name: ViewName,
    address: Annotated[str, Argument(help="The explorer's address, or its query string.")],
    note: Annotated[str, Option(metavar="TEXT")] = "",
    output: options.Format = "text",
) -> None:
    """Save a view of the explorer under a name."""
    opened = options.load_stored(story)
    _show(opened, save_view(opened, {"name": name, "query": address, "note": note}), output)


@commands.command("change-view")
def change(
    story: options.StoredName,
    name: ViewName,
    new_name: Annotated[str | None, Option("--name", metavar="TEXT")] = None,
    note: Annotated[str | None, Option(metavar="TEXT")] = None,
    output: options.Format = "text",
) -> None:
    """Rename a saved view, or change its note."""
    opened = options.load_stored(story)
    view = find_view(opened, name)
    changed: ViewContent = {
        "name": view["name"] if new_name is None else new_name,
        "query": view["query"],
        "note": view["note"] if note is None else note,
    }
    _show(opened, save_view(opened, changed, view["id"]), output)


@commands.command("delete-view")
def delete(story: options.StoredName, name: ViewName, output: options.Format = "text") -> None:
    """Delete a saved view."""
    opened = options.load_stored(story)
    _show(opened, delete_view(opened, find_view(opened, name)["id"]), output)
