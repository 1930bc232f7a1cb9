"""The current Nexis layout: title, outlet, date, fields, "Body", the text, "End of Document"."""

import re
from collections.abc import Sequence
from itertools import pairwise

from storyscope.errors import SourceError
from storyscope.sources.formats.date_lines import is_date_line
from storyscope.sources.formats.nexis_labels import (
    COPYRIGHT,
    header_date,
    is_heading,
    is_partial_date,
    nexis_record,
    split_label,
)
from storyscope.sources.formats.wrapping import blocks, one_line, unwrap
from storyscope.sources.records import BrokenRecord, Record

_END = re.compile(
    r"(?i)\s*(?:end of document|ende des dokuments|fin du document|einde van (?:het )?document"
    r"|fin del documento|fine del documento)\s*"
)
_COVER = re.compile(r"(?:Job Number|Auftragsnummer|Client/Matter|Mandant/Akte)\s?:")
_LISTED = re.compile(r"\s*Do[ck]ument\w* \((\d{1,6})\)\s*")
_PAGE_NUMBER = re.compile(r"\s*Page \d+ of \d+\s*")
_CORRECTION = re.compile(r"(?i)correction\b")
_CLOSING_HEADINGS = ("classification", "klassifizierung", "classificatie")
# Between the date and the first field stand at most an edition and a notice of correction.
_NEAR_LINES = 5
_TITLE_LINES = 4


def is_nexis_uni(lines: Sequence[str]) -> bool:
    if any(map(_END.fullmatch, lines)):
        return any(is_heading(line, "body") or split_label(line)[1] in ("length", "loaded") for line in lines)
    if any(map(_COVER.match, lines)) and any(map(_LISTED.fullmatch, lines)):
        if any(is_heading(line, "body") for line in lines):
            return True
        raise SourceError("this is the list of a Nexis download, not its articles.")
    return False


def read_nexis_uni(lines: Sequence[str]) -> list[Record | BrokenRecord]:
    lines = [line.strip() for line in lines if not _PAGE_NUMBER.fullmatch(line)]
    ends = [index for index, line in enumerate(lines) if _END.fullmatch(line)]
    documents = [lines[start + 1 : end] for start, end in pairwise([-1, *ends, len(lines)])]
    if not any(is_heading(line, "body") for line in documents[-1]):
        documents.pop()
    records = [_document(f"document {number}", own) for number, own in enumerate(documents, 1)]
    listed = next((int(match[1]) for line in documents[0] if (match := _LISTED.fullmatch(line))), 0)
    if listed > len(records):
        reason = f"the cover lists {listed:,} documents, but the file holds {len(records):,}"
        records.append(BrokenRecord(f"after document {len(records)}", reason))
    return records


def _document(place: str, lines: list[str]) -> Record | BrokenRecord:
    header = _find_header(lines)
    if header is None:
        return BrokenRecord(place, "no header with an outlet and a date")
    before, date, fields_start = header
    *above, source = [index for index in range(before) if lines[index]] or [before]
    title = blocks(lines[:source])[-1] if above else []
    rest = lines[fields_start:]
    loaded_at = _load_date_at(rest)
    loaded = split_label(rest[loaded_at])[2] if loaded_at < len(rest) else ""
    values = {
        "date": date,
        # A longer run has the cover page in it.
        "title": one_line(title if len(title) <= _TITLE_LINES else title[-1:]),
        "text": unwrap(_body(rest[:loaded_at])),
        "source": lines[source] if source < before else "",
    }
    return nexis_record(place, values, loaded)


def _find_header(lines: list[str]) -> tuple[int, str, int] | None:
    """Where the title and outlet end, the date, and where the fields begin."""
    filled = [index for index, line in enumerate(lines) if line]
    first_field = None
    for position, index in enumerate(filled):
        line = lines[index]
        meaning = split_label(line)[1]
        opens_text = is_heading(line, "body")
        if not (opens_text or COPYRIGHT.match(line) or meaning in ("length", "other")):
            continue
        near = [
            own for own in filled[max(position - _NEAR_LINES, 0) : position] if not split_label(lines[own])[0]
        ]
        for is_date in (header_date, is_partial_date):
            if dated := [own for own in near if is_date(lines[own]) and not _CORRECTION.match(lines[own])]:
                return dated[-1], lines[dated[-1]], index
        if first_field is None and position >= 2:
            first_field = index
        if opens_text:
            break
    return None if first_field is None else (first_field, "", first_field)


def _body(lines: list[str]) -> list[str]:
    end = next(
        (
            index
            for index, line in enumerate(lines)
            if _ends_text(line, lines[index + 1 : index + _NEAR_LINES])
        ),
        len(lines),
    )
    start = next((index for index in range(end) if is_heading(lines[index], "body")), None)
    if start is None:
        start = max((index for index in range(end) if split_label(lines[index])[1] == "length"), default=0)
        while start + 1 < end and (not lines[start + 1] or split_label(lines[start + 1])[1]):
            start += 1
    return lines[start + 1 : end]


def _load_date_at(lines: list[str]) -> int:
    """The last one, since the text may hold "UPDATE: March 20, 2021", which is the German label too."""
    found = (
        index
        for index, (label, meaning, value) in enumerate(map(split_label, lines))
        if meaning == "loaded" and label != "Update" and is_date_line(value)
    )
    return max(found, default=len(lines))


def _ends_text(line: str, following: list[str]) -> bool:
    if line.lower() in _CLOSING_HEADINGS:
        # Otherwise it is a heading within the text.
        return all(split_label(field)[0] for field in list(filter(None, following))[:1])
    return is_heading(line, "graphic")
