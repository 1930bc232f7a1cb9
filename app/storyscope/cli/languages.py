"""The languages, and a story's own."""

from typing import Annotated

from typer import Argument, Typer

from storyscope.cli import options, terminal
from storyscope.services.languages import change_language, describe_language, list_languages

commands = Typer()


@commands.command()
def languages(output: options.Format = "text") -> None:
    """List the languages that a story can have."""
    found = list_languages()
    if output == "json":
        terminal.show_json({"languages": found})
    else:
        terminal.show("\n".join(f"{language['code']}  {language['name']}" for language in found))


@commands.command()
def language(
    story: options.StoryArgument,
    code: Annotated[str | None, Argument(help="The language to read the story in from now on.")] = None,
    output: options.Format = "text",
) -> None:
    """Show a story's language and what is missing in it, or change it and analyse the story again."""
    if code is None:
        details = describe_language(options.load_story(story))
    else:
        workspace, name = options.locate_story(story)
        with terminal.progress() as progress:
            details = change_language(workspace, name, code, progress)
    if output == "json":
        terminal.show_json(details)
    else:
        heading = f"{details['language_name']} ({details['language']})"
        terminal.show("\n".join([heading, *details["language_missing"]]))
