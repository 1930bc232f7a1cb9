"""Files in angle brackets: feeds, Factiva and Nexis results, and web pages."""

import email
import re

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.cleaning import plain_text, storable
from storyscope.sources.content import Content
from storyscope.sources.formats.factiva import read_factiva_page
from storyscope.sources.formats.feed import FEED_ROOT, read_feed
from storyscope.sources.formats.nexis_classic import read_nexis_classic
from storyscope.sources.formats.page import read_page
from storyscope.sources.options import Known
from storyscope.sources.records import Parsed

_HTML_ROOT = re.compile(
    r"(?i)<(?:html|head|body|meta|title|link|script|style|div|article|main|table|h1|p)[\s>]"
)
_OPENING = re.compile(rf"\s*(?:<[?!]|{FEED_ROOT.pattern}|(?i:{_HTML_ROOT.pattern.removeprefix('(?i)')}))")
_FIRST_ELEMENT = re.compile(r"<!--.*?(?:-->|\Z)|(<\w)", re.DOTALL)
_WEB_ARCHIVE = re.compile(rb"(?i)(?:From|MIME-Version): (?s:.{0,2000}?)Content-Type: multipart/related")


def is_markup(content: Content) -> bool:
    return bool(_OPENING.match(content.text))


def is_web_archive(data: bytes) -> bool:
    return bool(_WEB_ARCHIVE.match(data))


def read_web_archive(content: Content, known: Known) -> Parsed:
    """A page saved as a single file (MHTML)."""
    for part in email.message_from_bytes(content.data).walk():
        if part.get_content_type() == "text/html" and isinstance(
            page := part.get_payload(decode=True), bytes
        ):
            return read_markup(Content(page, content.name), known)
    raise SourceError("the web archive holds no page.")


def read_markup(content: Content, known: Known) -> Parsed:
    from lxml import etree, html

    text = content.text
    # Whatever is declared before the root element, entities above all, is never parsed.
    root = next((match.start() for match in _FIRST_ELEMENT.finditer(text) if match[1]), len(text))
    if FEED_ROOT.match(text, root):
        return read_feed(text[root:])
    if text.lstrip().startswith("<?xml") and not _HTML_ROOT.match(text, root):
        raise SourceError("unsupported kind of file (XML that is not a feed).")
    if "<DOCFULL>" in text:
        lines = plain_text(text.replace("\n", " ")).split("\n")
        return Parsed("Nexis export (web page)", read_nexis_classic(lines, wrapped=True))
    try:
        parser = html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
        tree = html.document_fromstring(storable(text[root:]).encode(), parser)
        if records := read_factiva_page(tree):
            return Parsed("Factiva export (web page)", records)
        if len(content.data) > limits.MAX_PAGE_BYTES:
            raise limits.too_large("the page", limits.megabytes(limits.MAX_PAGE_BYTES))
        return read_page(tree, text, content.name, known)
    except (etree.LxmlError, ValueError, RecursionError) as error:
        raise SourceError("the page is empty or malformed.") from error
