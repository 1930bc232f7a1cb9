"""Recognises a file's kind from its content. Each format's module turns content into records."""

import re

from storyscope.errors import SourceError
from storyscope.sources.content import Content
from storyscope.sources.formats.json_lines import is_json_lines, read_json_lines
from storyscope.sources.formats.table import read_table
from storyscope.sources.options import ReadOptions
from storyscope.sources.records import BrokenRecord, Record

_UNSUPPORTED_BYTES = {
    "a zip archive, Excel workbook or Word document": rb"PK\x03\x04",
    "an Excel or Word file": rb"\xd0\xcf\x11\xe0",
    "a PDF": rb"%PDF-",
    "an RTF document": rb"\{\\rtf",
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "an archive": rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|\x1f\x8b|(?s:.{257})ustar[\x00 ]",
    "a database or Parquet file": rb"SQLite format|PAR1",
}
_UNSUPPORTED_TEXT = {
    "a web page, feed or other XML": r"(?i)<(?:[?!]|html|head|rss|feed)",
    "a JSON document": r"\[\s*(?:[\[{\]]|$)|\{$",
}


def read_records(content: Content, options: ReadOptions) -> list[Record | BrokenRecord]:
    for kind, signature in _UNSUPPORTED_BYTES.items():
        if re.match(signature, content.data):
            raise _unsupported(kind)
    opening = next((line.strip() for line in content.lines if line.strip()), None)
    if opening is None:
        raise SourceError("the file is empty.")
    for kind, pattern in _UNSUPPORTED_TEXT.items():
        if re.match(pattern, opening):
            raise _unsupported(kind)
    if is_json_lines(content.lines):
        return list(read_json_lines(content.lines))
    return read_table(content.lines, options)


def _unsupported(kind: str) -> SourceError:
    return SourceError(
        f"unsupported kind of file ({kind}). Storyscope reads CSV, TSV and JSON Lines, plain or gzipped."
    )
