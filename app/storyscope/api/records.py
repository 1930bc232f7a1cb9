"""Dicts or a DataFrame as JSON Lines, so that they are read exactly as a file's records are."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

import numpy as np

from storyscope.errors import SourceError

# How pandas and NumPy print a missing number, time and anything else.
_MISSING = ("nan", "NaT", "<NA>")


@runtime_checkable
class DataFrame(Protocol):
    """What is used of pandas, which need not be installed."""

    def reset_index(self, *, level: Any) -> Any: ...


def rows_of(frame: Any) -> list[Any]:
    """A named index, such as the date, is a column too."""
    levels = [name for name in frame.index.names if name is not None and name not in frame.columns]
    rows: list[Any] = (frame.reset_index(level=levels) if levels else frame).to_dict("records")
    return rows


def _value(value: object) -> object:
    if not isinstance(value, str) and str(value) in _MISSING:
        return None
    # One gap makes a column of whole numbers fractional, and 20240304.0 is no date.
    return int(value) if isinstance(value, float | np.floating) and value.is_integer() else value


def write_records(records: Iterable[object], path: Path) -> None:
    with path.open("w", encoding="ascii") as file:
        for number, record in enumerate(records, 1):
            if not isinstance(record, Mapping):
                raise SourceError(f"Record {number} is a {type(record).__name__}, not a dict of columns.")
            values = {str(column): _value(value) for column, value in record.items()}
            file.write(json.dumps(values, default=str) + "\n")
