"""Saved scopes, and stories cut out of others."""

from dataclasses import asdict
from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options, terminal
from storyscope.cli.reports import print_report
from storyscope.errors import InvalidRequestError
from storyscope.services import scope_keeping
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

commands = Typer()


@commands.command()
def scopes(
    story: options.StoredName,
    save: Annotated[str | None, Option(metavar="NAME", help="Save --scope under this name.")] = None,
    scope: options.Scope = None,
    delete: Annotated[str | None, Option(metavar="NAME", help="Delete this saved scope.")] = None,
    output: options.Format = "text",
) -> None:
    """List a story's saved scopes. Use one as --scope saved:NAME."""
    workspace = Workspace(Settings())
    if (save is None) != (scope is None):
        raise InvalidRequestError("--save and --scope go together.")
    if save is not None and scope is not None:
        scope_keeping.save_scope(options.load_stored(story), save, scope, in_place_of=delete)
    elif delete is not None:
        scope_keeping.forget_scope(workspace, story, delete)
    saved = scope_keeping.saved_scopes(workspace, story)["scopes"]
    if output == "json":
        terminal.show_json({"scopes": [asdict(one) for one in saved]})
        return
    for one in saved:
        terminal.show(f"{one.name}: {one.query}")


@commands.command()
def cut(
    story: options.StoredName,
    new_name: Annotated[str, Argument(metavar="NEW_STORY")],
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """Make a scope a story of its own."""
    part = options.load_stored(story, scope, as_of)
    with terminal.progress() as progress:
        report = scope_keeping.cut_out(part, new_name, progress)
    print_report(report, new_name, output)
