"""Factiva exports, with field codes (HD, PD, LP, TD) or as plain lines around a word count."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING

from storyscope.sources.formats.date_lines import is_date_line
from storyscope.sources.formats.wrapping import blocks, one_line, unwrap
from storyscope.sources.records import BrokenRecord, Record

if TYPE_CHECKING:
    from lxml.html import HtmlElement

# The date inside this number is the day of loading.
_ACCESSION = re.compile(r"\s*(?:AN\W+)?[^\W\d]{2,10} ([A-Za-z\d]{4,10}\d{8}[A-Za-z\d]{6,10})[\s|]*")
_CODES = "SE|HD|BY|CR|WC|PD|ET|SN|SC|NGC|GC|ED|PG|VOL|LA|CY|LP|TD|CT|RF|CO|IN|NS|RE|IPC|IPD|PUB|AN|ART|CLM|CX"
_CODED = re.compile(rf"\s*({_CODES})(?:\s*[|\t]|\s*$)(.*)")
_CODED_IN_PRINT = re.compile(rf"\s*({_CODES})(?:\s+|$)(.*)")
_WORD_COUNT = re.compile(r"\s*\d[\d,.\s]{0,8}[^\W\d]{1,10}\s*")
_TIME = re.compile(r"\s*\d\d?[:.]\d\d\b")
_RIGHTS = re.compile(r"(?i)copyright|©|\(c\)|rights reserved|rechte vorbehalten|droits réservés")
_BYLINE = re.compile(r"(?i)\s*(?:by|von|par|por|door) ")
_FURNITURE = re.compile(r"\s*(?:Page ?\d+ ?of ?\d+ .*Factiva, ?Inc.*|Released: \d{4}-[\d:.TZ-]+\s*)")
_HEADER_LINES = 12
_TITLE_LINES = 4
_ARTICLES = (
    '//div[contains(concat(" ", @class, " "), " article ")]'
    '[not(.//div[contains(concat(" ", @class, " "), " article ")])]'
)


def is_factiva(lines: Sequence[str]) -> bool:
    return any(map(_ACCESSION.fullmatch, lines)) and bool(_coded_fields(lines) or _word_count_at(lines))


def read_factiva(lines: Sequence[str]) -> list[Record | BrokenRecord]:
    lines = [line for line in lines if not _FURNITURE.fullmatch(line)]
    ends = [index + 1 for index, line in enumerate(lines) if _ACCESSION.fullmatch(line)]
    documents = [lines[start:end] for start, end in pairwise([0, *ends, len(lines)])]
    # What follows the last number is the search summary, unless the file was cut short.
    if not (_coded_fields(documents[-1]) or _word_count_at(documents[-1])):
        documents.pop()
    return [_document(f"document {number}", own) for number, own in enumerate(documents, 1)]


def read_factiva_page(tree: "HtmlElement") -> list[Record | BrokenRecord]:
    """Empty for any other page."""
    articles = tree.xpath(_ARTICLES)
    if not any(re.fullmatch(r"article \w+Article", article.get("class")) for article in articles):
        return []
    return [_from_markup(f"document {number}", article) for number, article in enumerate(articles, 1)]


def _from_markup(place: str, article: "HtmlElement") -> Record | BrokenRecord:
    headline = article.xpath('string(.//*[contains(@class, "Headline")])')
    for element in article.iter():
        # Line breaks in the source mean nothing, except in preformatted text.
        if element.tag != "pre":
            element.text = element.text and element.text.replace("\n", " ")
        element.tail = (element.tail or "").replace("\n", " ")
    for element in article.iter("div", "p", "br", "tr", "pre"):
        element.text = "\n" + (element.text or "")
    for cell in article.iter("td"):
        cell.tail = "\n" if cell.get("class") == "index" else " "
    record = _document(place, article.text_content().rstrip().split("\n"))
    # The markup knows these two for certain.
    if isinstance(record, Record):
        paragraphs = article.xpath('.//p[contains(@class, "articleParagraph")] | .//pre[not(ancestor::p)]')
        text = "\n\n".join(unwrap(paragraph.text_content().split("\n")) for paragraph in paragraphs)
        certain = {"title": one_line([headline]), "text": text}
        record.values.update({part: value for part, value in certain.items() if value})
    return record


def _document(place: str, lines: Sequence[str]) -> Record | BrokenRecord:
    number = _ACCESSION.fullmatch(lines[-1])
    lines = lines[:-1] if number else lines
    if fields := _coded_fields(lines):
        values = {
            "date": one_line(fields["PD"]),
            "title": one_line(fields["HD"]),
            "text": unwrap([*fields["LP"], "", *fields["TD"]]),
            "source": one_line(fields["SN"]),
        }
    elif position := _word_count_at(lines):
        count, date = position
        after = list(lines[date + 1 :])
        outlet = next(
            (index for index, line in enumerate(after) if line.strip() and not _TIME.match(line)), 0
        )
        values = {
            "date": lines[date],
            "title": _headline(lines[:count]),
            "text": unwrap(after[_header_end(after, outlet) :]),
            "source": one_line(after[outlet : outlet + 1]),
        }
    else:
        return BrokenRecord(place, "no header with a date")
    return Record(place, values | {"id": number[1] if number else ""})


def _coded_fields(lines: Sequence[str]) -> dict[str, list[str]]:
    for pattern in (_CODED, _CODED_IN_PRINT):
        fields: dict[str, list[str]] = defaultdict(list)
        code = ""
        for line in lines:
            # In print, a paragraph that opens with "IN" or "BY" looks like a field.
            if (match := pattern.fullmatch(line)) and not _opens_paragraph(match, code):
                code, line = match.groups()
            fields[code].append(line.rstrip().removesuffix("|"))
        if "PD" in fields and "SN" in fields:
            return fields
    return {}


def _opens_paragraph(match: re.Match[str], code: str) -> bool:
    if match.re is _CODED or code not in ("LP", "TD") or match[1] == "TD":
        return False
    return bool(match[2]) and " : " not in match[2] and match[1] not in ("RF", "ART", "IPD", "IPC", "PUB")


def _word_count_at(lines: Sequence[str]) -> tuple[int, int] | None:
    """The indexes of the word count and of the date under it."""
    filled = ((index, line) for index, line in enumerate(lines) if line.strip())
    for (index, line), (next_index, following) in pairwise(filled):
        if _WORD_COUNT.fullmatch(line) and is_date_line(following):
            return index, next_index
    return None


def _headline(lines: Sequence[str]) -> str:
    """A section may stand above it, and an empty line parts it from the authors."""
    runs = blocks(lines)
    if not runs:
        return ""
    if not lines[-1].strip():
        return one_line(runs[-1][-1:])
    if len(runs) > 1 and len(runs[-1]) <= 2 and (len(runs[-2]) <= _TITLE_LINES or _BYLINE.match(runs[-1][0])):
        return one_line(runs[-2][-1:])
    unsigned = [line for line in runs[-1][-_TITLE_LINES:] if not _BYLINE.match(line)]
    return one_line([max(unsigned or runs[-1], key=len)])


def _header_end(lines: Sequence[str], outlet: int) -> int:
    """After the outlet come its code, an edition, a page, the language and usually a copyright line."""
    near = range(outlet + 1, min(outlet + _HEADER_LINES, len(lines)))
    gap = next((index for index in near if not lines[index].strip()), None)
    notices = [index for index in near if _RIGHTS.search(lines[index])]
    if gap is not None and gap > outlet + 1:
        return gap
    # With no gap, or one after every line, only the notice shows the end.
    return notices[0] + 1 if notices else outlet + 1
