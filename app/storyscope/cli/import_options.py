"""The options of every command that imports files."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any

from typer import Option

from storyscope.cli.options import LanguageCode
from storyscope.services.importing import ImportOptions
from storyscope.sources.options import DateOrder, ReadOptions

_DateOrder = Annotated[DateOrder | None, Option(help="How to read dates such as 01/02/2024.")]
_Column = Annotated[str | None, Option(metavar="NAME", help="The column to use, if it is not recognised.")]


def _chosen(
    language: LanguageCode = None,
    date_order: _DateOrder = None,
    date_column: _Column = None,
    text_column: _Column = None,
    title_column: _Column = None,
    source_column: _Column = None,
    url_column: _Column = None,
) -> ImportOptions:
    reading = ReadOptions(date_order, date_column, text_column, title_column, source_column, url_column)
    return ImportOptions(language, reading)


def with_import_options(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command these options, which it receives together as `chosen`."""
    shared = inspect.signature(_chosen).parameters
    own = [one for one in inspect.signature(command).parameters.values() if one.name != "chosen"]

    @functools.wraps(command)
    def run(**given: Any) -> None:
        chosen = _chosen(**{name: given.pop(name) for name in shared})
        command(chosen=chosen, **given)

    run.__signature__ = inspect.Signature([*own, *shared.values()])  # type: ignore[attr-defined]
    return run
