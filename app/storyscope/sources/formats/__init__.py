"""Recognises a file's kind from its content. Each format's module turns content into records."""

import re

from storyscope.errors import SourceError
from storyscope.sources.archives import Zip
from storyscope.sources.content import Content
from storyscope.sources.formats.feed import FEED_ROOT, read_feed
from storyscope.sources.formats.json_text import is_json, read_json
from storyscope.sources.formats.page import read_page
from storyscope.sources.formats.table import read_table
from storyscope.sources.options import Known, ReadOptions
from storyscope.sources.records import Parsed

_UNSUPPORTED = {
    "an Excel or Word file": rb"\xd0\xcf\x11\xe0",
    "a PDF": rb"%PDF-",
    "an RTF document": rb"\{\\rtf",
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP",
    "an archive other than zip or gzip": (
        rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\x00 ]"
    ),
    "a database or Parquet file": rb"SQLite format|PAR1",
}
_MARKUP = re.compile(
    r"(?i)\s*<(?:[?!]|(?:html|head|body|meta|title|div|article|table|rss|feed|rdf:RDF)[\s>])"
)
_FIRST_ELEMENT = re.compile(r"<!--.*?(?:-->|\Z)|(<\w)", re.DOTALL)


def parse(content: Content, options: ReadOptions, known: Known) -> Parsed:
    for kind, signature in _UNSUPPORTED.items():
        if re.match(signature, content.data):
            raise SourceError(f"unsupported kind of file ({kind}).")
    if not content.text or content.text.isspace():
        raise SourceError("the file is empty.")
    if _MARKUP.match(content.text):
        return _parse_markup(content, known)
    if is_json(content):
        return read_json(content, options)
    return read_table(content.lines, options)


def parse_office(archive: Zip, name: str, options: ReadOptions) -> Parsed | None:
    """None for a zip file that is no Office document."""
    return None


def _parse_markup(content: Content, known: Known) -> Parsed:
    from lxml import etree, html

    root = next((match.start() for match in _FIRST_ELEMENT.finditer(content.text) if match[1]), 0)
    if FEED_ROOT.match(content.text, root):
        return read_feed(content.text[root:])
    try:
        parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
        tree = html.document_fromstring(content.text[root:].encode(), parser)
    except etree.LxmlError as error:
        raise SourceError("the page is empty or malformed.") from error
    return read_page(tree, content.text, content.name, known)
