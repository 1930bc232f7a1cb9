"""Saved scopes, and stories cut out of others."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.managing import Name
from storyscope.cli.reports import show_report
from storyscope.errors import InvalidRequestError
from storyscope.services import scope_keeping
from storyscope.services.scopes import narrow
from storyscope.services.story import open_story
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

commands = Typer()


@commands.command()
def scopes(
    story: Name,
    save: Annotated[str | None, Option(metavar="NAME", help="Save --scope under this name.")] = None,
    scope: options.Scope = None,
    delete: Annotated[str | None, Option(metavar="NAME", help="Delete this saved scope.")] = None,
    output: options.Format = "text",
) -> None:
    """List a story's saved scopes. Use one as --scope saved:NAME."""
    workspace = Workspace(Settings())
    if (save is None) != (scope is None):
        raise InvalidRequestError("--save and --scope go together.")
    if delete is not None:
        scope_keeping.forget_scope(workspace, story, delete)
    if save is not None and scope is not None:
        with terminal.progress() as progress:
            scope_keeping.save_scope(open_story(workspace, story, progress), save, scope)
    saved = scope_keeping.saved_scopes(workspace, story)["scopes"]
    if output == "json":
        terminal.show_json({"scopes": [asdict(one) for one in saved]})
        return
    for one in saved:
        terminal.show(f"{one.name}: {one.query}")


@commands.command()
def cut(
    story: Name,
    new_name: Annotated[str, Argument(metavar="NEW_STORY")],
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """Make a scope a story of its own."""
    with terminal.progress() as progress:
        part = narrow(open_story(Workspace(Settings()), story, progress), scope, as_of)
        report = scope_keeping.cut_out(part, new_name, progress)
    terminal.show_json(asdict(report)) if output == "json" else show_report(report, new_name)
