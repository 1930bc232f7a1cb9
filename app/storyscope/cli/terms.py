"""Terms, and the user's edits to them."""

from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.terminal import show, show_json
from storyscope.model.edits import Action
from storyscope.services import editing
from storyscope.services.terms import KINDS, list_terms
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings

commands = Typer()


def _show_edits(edits: editing.Edits, output: str) -> None:
    if output == "json":
        show_json(edits)
    else:
        show("\n".join(f"{edit['id']:>4}  {edit['description']}" for edit in edits["edits"]) or "No edits.")


@commands.command()
def terms(
    story: options.StoryArgument,
    find: Annotated[str, Option(metavar="TEXT", help="Only terms with a word that starts so.")] = "",
    kind: Annotated[str | None, Option(help=f"One of: {', '.join(KINDS)}.")] = None,
    limit: Annotated[int, Option(help="The most terms.")] = 50,
    scope: options.Scope = None,
    as_of: options.AsOf = None,
    output: options.Format = "text",
) -> None:
    """List the story's terms, commonest first."""
    found = list_terms(options.load_story(story, scope, as_of), find=find, kind=kind, limit=limit)
    if output == "json":
        show_json(found)
        return
    for term in found["terms"]:
        spellings = ", ".join(spelling["text"] for spelling in term["spellings"])
        show(
            f"{term['count']:>7,}  {term['label']} ({term['kind']}{', hidden' * term['hidden']}): {spellings}"
        )


@commands.command()
def edit(
    story: options.StoredName,
    action: Annotated[Action, Argument(help="What to do.")],
    term: str,
    other: Annotated[
        str, Argument(help="The new label, the term to merge into, or the spelling to split off.")
    ] = "",
    output: options.Format = "text",
) -> None:
    """Hide, rename, merge or split a term, add a phrase, or separate one into its words."""
    _show_edits(editing.edit_term(Workspace(Settings()), story, action, term, other), output)


@commands.command()
def edits(story: options.StoryArgument, output: options.Format = "text") -> None:
    """List the story's term edits."""
    _show_edits(editing.list_edits(options.load_story(story)), output)


@commands.command()
def undo(
    story: options.StoredName,
    edit: Annotated[int | None, Argument(help="The edit's number. Default: the last.")] = None,
    output: options.Format = "text",
) -> None:
    """Undo a term edit."""
    _show_edits(editing.undo_edit(Workspace(Settings()), story, edit), output)
