"""The command line. Results go to standard output; progress and messages to standard error."""

import sys
from collections.abc import Sequence

import typer
from pydantic import ValidationError

from storyscope.cli import (
    checking,
    comparing,
    curation,
    export,
    facts,
    graph,
    languages,
    library,
    managing,
    online,
    scopes,
    search,
    serving,
    terms,
    timeline,
    views,
)
from storyscope.errors import StoryscopeError

app = typer.Typer(
    help="Understand a news story over time.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _feature in (
    serving,
    library,
    managing,
    online,
    scopes,
    graph,
    comparing,
    search,
    facts,
    timeline,
    checking,
    curation,
    views,
    terms,
    languages,
    export,
):
    app.add_typer(_feature.commands)


def run_command(arguments: Sequence[str]) -> None:
    """Always exits, after a failure with one message."""
    try:
        app(arguments, prog_name="storyscope")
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
