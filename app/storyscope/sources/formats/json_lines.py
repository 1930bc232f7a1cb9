"""JSON Lines: one object a line."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from storyscope.sources.records import BrokenRecord, Record

_SAMPLED_LINES = 20
# Lines cut from an array keep their commas.
_VALUE_START = re.compile(r"[^\s,\ufeff]")
# Numbers stay as written, so that long ids and timestamps lose no digits. NaN is pandas' empty cell.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)


def is_json_lines(lines: Sequence[str]) -> bool:
    """Judged on several lines, because the first may be the malformed one."""
    filled = filter(None, map(str.lstrip, lines))
    opens_object = [line.startswith("{") for line in islice(filled, _SAMPLED_LINES)]
    return opens_object[0] or 2 * sum(opens_object) >= len(opens_object)


def read_json_lines(lines: Sequence[str]) -> Iterator[Record | BrokenRecord]:
    for number, line in enumerate(lines, 1):
        yield from _records(f"line {number}", line)


def _records(place: str, line: str) -> Iterator[Record | BrokenRecord]:
    """Usually one. Files joined without a final line break put two on a line."""
    end = 0
    try:
        while start := _VALUE_START.search(line, end):
            value, end = _DECODER.raw_decode(line, start.start())
            if not isinstance(value, dict):
                yield BrokenRecord(place, "not a JSON object")
                return
            yield Record(place, dict(_flatten(value)))
    except json.JSONDecodeError as error:
        yield BrokenRecord(place, f"malformed JSON at character {error.colno}")
    except RecursionError:
        yield BrokenRecord(place, "JSON nested too deeply")


def _flatten(fields: dict[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Nested fields get dotted names, such as "source.name", and a list of strings is paragraphs."""
    for name, value in fields.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        elif isinstance(value, list):
            yield prefix + name, "\n\n".join(part for part in value if isinstance(part, str))
        else:
            yield prefix + name, value if isinstance(value, str) else ""
