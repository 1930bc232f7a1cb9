"""The command line. Results go to standard output; progress and messages to standard error."""

import sys
from collections.abc import Sequence
from importlib import import_module

import typer
from pydantic import ValidationError

from storyscope.errors import StoryscopeError

# The modules of this package, in the order of the help. Importing all of them takes longer than answering
# a question, so each lists the commands that need no other.
FEATURES = {
    "serving": ["demo", "open", "serve"],
    "library": ["import", "stories", "articles"],
    "managing": [],
    "online": [],
    "scopes": [],
    "graph": ["graph"],
    "comparing": ["compare", "coverage"],
    "search": ["search", "map"],
    "facts": ["facts"],
    "timeline": ["timeline"],
    "checking": ["mentions", "support"],
    "curation": [],
    "views": [],
    "terms": ["terms"],
    "languages": [],
    "export": ["export"],
}


def create_app(command: str = "") -> typer.Typer:
    """With every command, or at least with the named one."""
    app = typer.Typer(
        help="Understand a news story over time.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    for feature in [name for name, commands in FEATURES.items() if command in commands] or FEATURES:
        app.add_typer(import_module(f"{__name__}.{feature}").commands)
    return app


def run_command(arguments: Sequence[str], app: typer.Typer | None = None) -> None:
    """Always exits, after a failure with one message."""
    try:
        (app or create_app(*arguments[:1]))(arguments, prog_name="storyscope")
    except StoryscopeError as error:
        sys.exit(f"Error: {error}")
    except ValidationError as error:
        fault = error.errors()[0]
        sys.exit(f"Error: STORYSCOPE_{str(fault['loc'][0]).upper()}: {fault['msg']}.")
    except UnicodeEncodeError as error:
        sys.exit(f"Error: {error.object[:80]!r} is not valid {error.encoding} text.")
    except OSError as error:
        place = f": {error.filename!r}" if error.filename else ""
        sys.exit(f"Error: {error.strerror or error}{place}.")
