"""The running text in Word, RTF, PDF and Markdown files."""

import io
import logging
import re
from collections.abc import Sequence
from dataclasses import dataclass

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.archives import Zip
from storyscope.sources.cleaning import plain_text

WORD_TEXT = re.compile(r"word/document\d?\.xml")
_WORD_CREATED = re.compile(rb"<dcterms:created[^<>]*>([\d-]{10})")
_WORD_MARKS = {"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"}
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)\n.*?\n\1\n", re.DOTALL)


@dataclass(frozen=True)
class Prose:
    kind: str
    lines: Sequence[str]
    # Whether a paragraph may take several lines. Otherwise each line is one.
    wrapped: bool
    # The day on which the file was made, if it says.
    created: str = ""


def from_word(archive: Zip) -> Prose:
    from lxml import etree

    member = next(member for member in archive.members if WORD_TEXT.fullmatch(member.filename))
    try:
        root = etree.fromstring(
            archive.read(member), etree.XMLParser(resolve_entities=False, no_network=True)
        )
    except etree.LxmlError as error:
        raise SourceError("the Word file is damaged.") from error
    # A fallback repeats a text box, and a paragraph's properties list its tab stops.
    etree.strip_elements(root, "{*}Fallback", "{*}pPr")
    elements = root.iter("{*}t", *(f"{{*}}{mark}" for mark in _WORD_MARKS))
    text = "".join(_WORD_MARKS.get(etree.QName(part).localname) or part.text or "" for part in elements)
    properties = archive.by_name.get("docProps/core.xml")
    created = _WORD_CREATED.search(archive.read(properties)) if properties else None
    return Prose("Word file", text.split("\n"), wrapped=False, created=created[1].decode() if created else "")


def from_rtf(data: bytes) -> Prose:
    from striprtf.striprtf import rtf_to_text

    # The space hides links from a pattern in striprtf that can swallow the text between two of them.
    source = data.decode("cp1252", errors="replace").replace("{\\field{", "{\\field {")
    try:
        text = rtf_to_text(source, errors="replace")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError) as error:
        raise SourceError("the RTF file is damaged.") from error
    # RTF writes a character beyond 16 bits as two.
    text = text.encode("utf-16", errors="surrogatepass").decode("utf-16", errors="replace")
    return Prose("RTF file", text.split("\n"), wrapped=False)


def from_pdf(data: bytes) -> Prose:
    import pypdf

    # It logs each flaw that it repairs.
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        if len(reader.pages) > limits.MAX_PAGES:
            raise limits.too_large("the PDF", f"{limits.MAX_PAGES:,} pages")
        text = "\n".join(page.extract_text().strip("\n") for page in reader.pages)
        created = re.search(r"\d{8}", str(reader.metadata and reader.metadata.creation_date_raw))
    except SourceError:
        raise
    # A damaged file makes pypdf raise errors of every class.
    except Exception as error:
        raise SourceError("the PDF is damaged or encrypted. Print it to a new PDF.") from error
    if not text.strip():
        raise SourceError("the PDF has no text. If it is a scan, run text recognition on it first.")
    return Prose("PDF", text.split("\n"), wrapped=True, created=created[0] if created else "")


def from_markdown(text: str) -> Prose:
    from markdown_it import MarkdownIt

    front = _FRONT_MATTER.match(text)
    head = front[0] if front else ""
    body = plain_text(MarkdownIt().render(text[len(head) :]))
    return Prose("Markdown file", (head + body).split("\n"), wrapped=True)
