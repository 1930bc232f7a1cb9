"""A text, Markdown, Word or PDF file that holds one article."""

import re
from collections.abc import Sequence

from storyscope.errors import SourceError
from storyscope.sources.dates import read_date
from storyscope.sources.fields import match_columns
from storyscope.sources.formats.date_lines import first_date_line
from storyscope.sources.formats.prose import Prose
from storyscope.sources.formats.wrapping import unwrap
from storyscope.sources.links import date_in_path, host, is_link
from storyscope.sources.options import Known, ReadOptions
from storyscope.sources.records import CREATED, Record

_FIELD = re.compile(r"[*_]*+([^\W\d][\w -]{1,30}?)[*_]*+\s?[:=][*_]*\s+(.*)")
_HEADER_LINES = 8
_TITLE_CHARACTERS = 200
_FIELD_WORDS = 6


def read_document(prose: Prose, name: str, known: Known) -> Record:
    fields, lines = _take_fields(prose.lines)
    opening = [line.strip() for line in lines if line.strip()][:_HEADER_LINES]
    url = fields.get("url") or next((line for line in opening if is_link(line) and " " not in line), "")
    url = name if is_link(name) else url
    date_line = first_date_line(line for line in opening if not is_link(line) and not _is_sentence(line))
    candidates = (
        (fields.get("date", ""), ""),
        (known.date.isoformat() if known.date else "", "dated by its listing"),
        (date_in_path(url), "dated by its address"),
        (date_in_path(name.rpartition("/")[2]), "dated by the name of its file"),
        (date_line, "dated by a line at its top"),
        (date_in_path(name), "dated by the name of its folder"),
    )
    date, note = next((candidate for candidate in candidates if any(read_date(candidate[0]))), ("", ""))
    if not (date or prose.created):
        raise SourceError(
            f"a {prose.kind} with no day of publication. Put one in its name, as in 2024-03-19 flood.txt."
        )
    lines = [line for line in lines if not line.strip() or line.strip() not in (url, date_line)]
    title, lines = (fields["title"], lines) if fields.get("title") else _take_title(lines)
    paragraphs = unwrap(lines if prose.wrapped else (part for line in lines for part in (line, "")))
    values = {
        "date": date,
        "title": title or known.title,
        "text": paragraphs.removeprefix(f"{title}\n\n"),
        "source": fields.get("source") or host(url),
        "url": url,
        CREATED: prose.created,
    }
    return Record("", values, note)


def _take_fields(lines: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """Front matter, and lines such as "Date: 19 March 2024" at the top, by part of an article."""
    rest = list(lines)
    filled = [index for index, line in enumerate(rest) if line.strip()]
    fence = rest[filled[0]].strip()
    closing = next((index for index in filled[1:] if rest[index].strip() == fence), 0)
    front = range(closing + 1 if fence in ("---", "+++") and closing else 0)
    found: dict[str, tuple[int, str]] = {}
    for index in front or filled[:_HEADER_LINES]:
        match = _FIELD.fullmatch(rest[index].strip())
        # A paragraph may open with "Source:" or "Time:" too.
        if match and (front or not _is_paragraph(match[2])):
            found.setdefault(match[1], (index, match[2].strip("\"' ")))
    columns = match_columns(found, ReadOptions())
    fields = {}
    for part in ("date", "title", "source", "url"):
        for label in getattr(columns, part)[:1]:
            index, fields[part] = found[label]
            rest[index] = ""
    if is_link(fields.get("source", "")):
        fields.setdefault("url", fields.pop("source"))
    return fields, rest[len(front) :]


def _is_sentence(line: str) -> bool:
    return line.endswith(".") and not line.lower().endswith((".m.", "uhr."))


def _is_paragraph(value: str) -> bool:
    return _is_sentence(value) and len(value.split()) > _FIELD_WORDS and not any(read_date(value))


def _take_title(lines: list[str]) -> tuple[str, list[str]]:
    """The first line, unless it is a sentence or the start of one."""
    start = next((index for index, line in enumerate(lines) if line.strip()), len(lines))
    first, following, *_ = [line.strip() for line in lines[start : start + 2]] + ["", ""]
    if len(first) > _TITLE_CHARACTERS or _is_sentence(first) or following[:1].islower():
        return "", lines
    return first, lines[start + 1 :]
