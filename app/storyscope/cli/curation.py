"""Curating a timeline."""

from typing import Annotated

from typer import Argument, Option, Typer

from storyscope.cli import options
from storyscope.cli.citing import cite, show_note
from storyscope.cli.terminal import show, show_json
from storyscope.errors import InvalidRequestError
from storyscope.services.curation import editing
from storyscope.services.results import check_range

commands = Typer()

Date = Annotated[str, Argument(help="YYYY-MM-DD, or YYYY-MM for a month.")]


def _show(curation: editing.Curation, output: str) -> None:
    if output == "json":
        show_json(curation)
        return
    show("\n".join(f"{edit['id']:>4}  {edit['description']}" for edit in curation["edits"]) or "No edits.")
    for heading, absent in (("Removed", curation["removed"]), ("No sentence now", curation["unquoted"])):
        for point in absent:
            quote = f" {point['quote']['text']} ({cite(point['quote'])})" if point["quote"] else ""
            show(f"{heading}: {point['date']}{quote}")
            show_note(point["note"])


@commands.command()
def curate(
    story: options.StoredName,
    action: Annotated[editing.Action, Argument(help="What to do.")],
    date: Date,
    note: Annotated[str, Argument(help="The note's text. Empty deletes the note.")] = "",
    candidate: Annotated[
        int | None, Option(metavar="N", help="The sentence, as `candidates` numbers it.")
    ] = None,
    article: Annotated[str, Option(metavar="ID", help="With --sentence: quote any article.")] = "",
    sentence: Annotated[str, Option(metavar="TEXT", help="Words of a sentence in that article.")] = "",
    term: options.Thread = None,
    scope: options.Scope = None,
    output: options.Format = "text",
) -> None:
    """Pin, add, remove or restore a breakpoint, swap its sentence, or write a note on it."""
    opened, terms = options.load_stored(story, scope), term or ()
    if candidate is not None:
        if article or sentence:
            raise InvalidRequestError("Give either --candidate, or --article and --sentence.")
        quotes = editing.candidates(opened, date, terms)
        check_range("--candidate", candidate, 1, len(quotes))
        article, sentence = quotes[candidate - 1]["article"], quotes[candidate - 1]["text"]
    _show(
        editing.curate(opened, editing.NewTimelineEdit(action, date, article, sentence, note), terms), output
    )


@commands.command()
def candidates(
    story: options.StoryArgument,
    date: Date,
    term: options.Thread = None,
    scope: options.Scope = None,
    output: options.Format = "text",
) -> None:
    """List the sentences that could tell of a date in the timeline."""
    quotes = editing.candidates(options.load_story(story, scope), date, term or ())
    if output == "json":
        show_json(quotes)
        return
    lines = (f"{number:>3}  {quote['text']} ({cite(quote)})" for number, quote in enumerate(quotes, 1))
    show("\n".join(lines) or f"No sentence tells of {date}.")


@commands.command()
def curation(
    story: options.StoredName,
    term: options.Thread = None,
    scope: options.Scope = None,
    output: options.Format = "text",
) -> None:
    """List a timeline's edits and its removed breakpoints."""
    _show(editing.list_curation(options.load_stored(story, scope), term or ()), output)


@commands.command()
def uncurate(
    story: options.StoredName,
    edit: Annotated[int | None, Argument(help="The edit's number. Default: the last.")] = None,
    term: options.Thread = None,
    scope: options.Scope = None,
    output: options.Format = "text",
) -> None:
    """Undo an edit to a timeline."""
    _show(editing.undo_curation(options.load_stored(story, scope), edit, term or ()), output)
