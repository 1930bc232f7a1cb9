"""JSON: one document, several saved back to back, or one on each line."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from storyscope.errors import SourceError
from storyscope.sources.content import Content
from storyscope.sources.formats.feed import is_json_feed, json_feed_record
from storyscope.sources.formats.json_shapes import find_items, flatten
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import BrokenRecord, Parsed, Record

_SAMPLED_LINES = 20
_OPENING = re.compile(r'\s*(?:\{|\[\s*(?:[\[{\]]|"[^"\n]*"\s*[,\]]))')
# Lines cut from an array keep their commas.
_VALUE_START = re.compile(r"[^\s,\ufeff]")
# Numbers stay as written, so that long ids and timestamps lose no digits. NaN is pandas' empty cell.
_DECODER = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None, strict=False)
_TOO_DEEP = "JSON nested too deeply"


def is_json(content: Content) -> bool:
    return bool(_OPENING.match(content.text)) or _mostly_objects(content.each_line())


def read_json(content: Content, options: ReadOptions) -> Parsed:
    values: list[object] = []
    try:
        for value in _values(content.text):
            values.append(value)
            if len(values) == 2 and _mostly_objects(content.each_line()):
                return _read_lines(content.each_line(), options)
        return _read_documents(values, options)
    except json.JSONDecodeError as error:
        if _mostly_objects(content.each_line()):
            return _read_lines(content.each_line(), options)
        reason = f"malformed JSON at line {error.lineno}, character {error.colno}"
        if not values:
            raise SourceError(f"{reason}.") from error
        parsed = _read_documents(values, options)
        parsed.records.append(BrokenRecord(f"from line {error.lineno} on", reason))
        return parsed
    except RecursionError as error:
        if _mostly_objects(content.each_line()):
            return _read_lines(content.each_line(), options)
        raise SourceError(f"{_TOO_DEEP}.") from error


def _mostly_objects(lines: Iterable[str]) -> bool:
    """Judged on several lines, because the first may be the malformed one."""
    filled = islice(filter(None, map(str.strip, lines)), _SAMPLED_LINES)
    opens_object = [line.startswith("{") and line != "{" for line in filled]
    return 2 * sum(opens_object) >= len(opens_object)


def _values(text: str) -> Iterator[object]:
    end = 0
    while start := _VALUE_START.search(text, end):
        value, end = _DECODER.raw_decode(text, start.start())
        yield value


def _read_documents(values: list[object], options: ReadOptions) -> Parsed:
    records: list[Record | BrokenRecord] = []
    for value in values:
        for item in find_items(value, options, alone=len(values) == 1):
            records.append(_record(f"item {len(records) + 1}", item, value))
    if all(map(is_json_feed, values)):
        return Parsed("JSON Feed", records)
    return Parsed("JSON", records, has_columns=True)


def _read_lines(lines: Iterable[str], options: ReadOptions) -> Parsed:
    records: list[Record | BrokenRecord] = []
    for number, line in enumerate(lines, 1):
        place = f"line {number}"
        try:
            # Usually one. Files joined without a final line break put two on a line.
            items = ((item, value) for value in _values(line) for item in find_items(value, options))
            for count, (item, value) in enumerate(items, 1):
                records.append(_record(place if item is value else f"{place}, item {count}", item, value))
        except json.JSONDecodeError as error:
            records.append(BrokenRecord(place, f"malformed JSON at character {error.colno}"))
        except RecursionError:
            records.append(BrokenRecord(place, _TOO_DEEP))
    return Parsed("JSON Lines", records, has_columns=True)


def _record(place: str, item: object, document: object) -> Record | BrokenRecord:
    if not isinstance(item, dict):
        return BrokenRecord(place, "not a JSON object")
    record = Record(place, dict(flatten(item)))
    if isinstance(document, dict) and is_json_feed(document):
        return json_feed_record(record, str(document.get("title") or ""))
    return record
