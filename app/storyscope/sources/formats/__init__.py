"""Recognises a file's kind from its content. Each format's module turns content into records."""

import re
from pathlib import PurePosixPath

from storyscope.errors import SourceError
from storyscope.sources.archives import Zip
from storyscope.sources.content import Content
from storyscope.sources.formats.document import read_document
from storyscope.sources.formats.factiva import is_factiva, read_factiva
from storyscope.sources.formats.header import find_header
from storyscope.sources.formats.json_text import is_json, read_json
from storyscope.sources.formats.markup import is_markup, is_web_archive, read_markup, read_web_archive
from storyscope.sources.formats.nexis_classic import is_nexis_classic, read_nexis_classic
from storyscope.sources.formats.nexis_uni import is_nexis_uni, read_nexis_uni
from storyscope.sources.formats.proquest import is_proquest, read_proquest
from storyscope.sources.formats.prose import WORD_TEXT, Prose, from_markdown, from_pdf, from_rtf, from_word
from storyscope.sources.formats.table import has_dated_rows, has_even_rows, read_table
from storyscope.sources.formats.workbook import is_workbook, read_workbook, read_zipped_workbook
from storyscope.sources.links import is_link
from storyscope.sources.options import Known, ReadOptions
from storyscope.sources.records import Parsed
from storyscope.sources.story_archive import SIGNATURE

_UNSUPPORTED = {
    "an image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP",
    "an archive other than zip or gzip": (
        rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|\x28\xb5\x2f\xfd|(?s:.{257})ustar[\x00 ]"
    ),
    "a database or Parquet file": rb"SQLite format|PAR1",
}
_OFFICE_PARTS = ("[Content_Types].xml", "word/document.xml", "xl/workbook.xml", "mimetype")
_OLD_OFFICE_SIGNATURE = b"\xd0\xcf\x11\xe0"
# Any text could pass for an article, so here alone the name has a say.
_TABLE_SUFFIXES = (".csv", ".tsv")
_JSON_SUFFIXES = (".json", ".jsonl")
_MARKDOWN_SUFFIXES = (".md", ".markdown")
_TEXT_SUFFIX = re.compile(r"|\.te?xt|\.[^a-z].*|.{7,}")
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")


def is_office(archive: Zip) -> bool:
    return any(name in _OFFICE_PARTS for name in archive.by_name)


def parse(content: Content, archive: Zip | None, options: ReadOptions, known: Known) -> Parsed:
    """`archive` is the content opened, if it is an Office document."""
    if archive:
        return _parse_office(archive, content, options, known)
    data = content.data
    for kind, signature in _UNSUPPORTED.items():
        if re.match(signature, data):
            raise SourceError(f"unsupported kind of file ({kind}).")
    if data.startswith(SIGNATURE):
        raise SourceError(
            "a Storyscope archive. Import it by itself, as it was exported, to restore its story."
        )
    if data.startswith(_OLD_OFFICE_SIGNATURE):
        return read_workbook(data, options, len(data))
    if data.startswith(b"%PDF-"):
        return _parse_prose(from_pdf(data), content.name, known)
    if data.startswith(b"{\\rtf"):
        return _parse_prose(from_rtf(data), content.name, known)
    if is_web_archive(data):
        return read_web_archive(content, known)
    parsed = _parse_text(content, options, known)
    if not content.is_unicode:
        parsed.notes.append(f"not in UTF-8, and read as {content.encoding}: check the accents")
    return parsed


def _parse_office(archive: Zip, content: Content, options: ReadOptions, known: Known) -> Parsed:
    if is_workbook(archive):
        return read_zipped_workbook(archive, content.data, options)
    if any(map(WORD_TEXT.fullmatch, archive.by_name)):
        return _parse_prose(from_word(archive), content.name, known)
    raise SourceError("unsupported kind of document. Save it as .docx or .pdf.")


def _parse_text(content: Content, options: ReadOptions, known: Known) -> Parsed:
    if not content.text or content.text.isspace():
        raise SourceError("the file is empty.")
    if is_markup(content):
        return read_markup(content, known)
    if is_json(content):
        return read_json(content, options)
    lines = content.lines
    header = find_header(lines, options)
    suffix = PurePosixPath(content.name.lower().removesuffix(".gz")).suffix
    if header and (suffix in _TABLE_SUFFIXES or has_dated_rows(lines, header, options)):
        return read_table(lines, header, options)
    prose = Prose("text file", lines, wrapped=True)
    if export := _parse_export(prose):
        return export
    if header and has_even_rows(lines, header):
        return read_table(lines, header, options)
    if suffix in _JSON_SUFFIXES:
        return read_json(content, options)
    if suffix in _MARKDOWN_SUFFIXES:
        prose = from_markdown(content.text)
    elif _BINARY.search(content.text) or not (_TEXT_SUFFIX.fullmatch(suffix) or is_link(content.name)):
        raise SourceError("unsupported kind of file (no header row, and no article or export that is known).")
    return _parse_prose(prose, content.name, known)


def _parse_prose(prose: Prose, name: str, known: Known) -> Parsed:
    if not any(map(str.strip, prose.lines)):
        raise SourceError("the file has no text.")
    return _parse_export(prose) or Parsed(prose.kind, [read_document(prose, name, known)])


def _parse_export(prose: Prose) -> Parsed | None:
    lines = prose.lines
    if is_proquest(lines):
        return Parsed(f"ProQuest export ({prose.kind})", read_proquest(lines))
    if is_factiva(lines):
        return Parsed(f"Factiva export ({prose.kind})", read_factiva(lines))
    if is_nexis_uni(lines):
        return Parsed(f"Nexis export ({prose.kind})", read_nexis_uni(lines))
    if is_nexis_classic(lines):
        return Parsed(f"Nexis export ({prose.kind})", read_nexis_classic(lines, wrapped=prose.wrapped))
    return None
