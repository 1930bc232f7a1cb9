"""ProQuest's text export: records between rules, made of "Label: value" paragraphs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from storyscope.sources.formats.wrapping import one_line
from storyscope.sources.records import BrokenRecord, Record

_RULE = re.compile(r"_{20,}\s*")
_COUNTER = re.compile(r"(?i)\s*do[ck]umento? \d+ \w+ \d+\s*")
_LABELS = {
    "title": "title, titel, titre, título",
    "text": "full text, volltext, texte intégral, texto completo",
    "abstract": "abstract, abstract (english), kurzfassung, résumé, resumen",
    "date": "publication date, publikationsdatum, date de publication, fecha de publicación",
    "source": "publication title, titel der publikation, publikationstitel, titre de publication, "
    "titre de la publication, título de publicación, título de la publicación",
    "url": "document url, dokument-url, url du document, url del documento",
    "id": "proquest document id, proquest-dokument-id, id de document proquest, id del documento de proquest",
    "info": "publication info",
    "other": """author, links, subject, location, people, company / organization, business indexing term,
        classification, identifier / keyword, ethnicity, publication year, publisher, section, pages,
        first page, volume, issue, number of pages, place of publication, country of publication,
        publication subject, source type, language of publication, document type, issn, copyright,
        last updated, database, thema, sujet, materia""",
}
_MEANINGS = {
    "".join(label.split()): meaning for meaning, labels in _LABELS.items() for label in labels.split(",")
}
_LABEL_CHARACTERS = 50
_CREDIT = re.compile(
    r"(?i)\s*(?:caption|credit|word count)\s?:|\s*(?:illustration|photograph)\s*(?:$|caption)"
)
_UNAVAILABLE = re.compile(r"(?i)(?:not|none) available\.?")
_DATE_IN_INFO = re.compile(r"\d\d? \w{3,9} \d{4}|\w{3,9} \d\d?, \d{4}")


def is_proquest(lines: Sequence[str]) -> bool:
    return any(map(_RULE.fullmatch, lines)) and any(_label(line)[0] in ("id", "info") for line in lines)


def read_proquest(lines: Sequence[str]) -> list[Record | BrokenRecord]:
    runs = (
        list(run)
        for is_rule, run in groupby(lines, key=lambda line: bool(_RULE.fullmatch(line)))
        if not is_rule
    )
    # The cover, the table of contents and the footer have none of an article's fields.
    documents = [
        fields for fields in map(_fields, runs) if fields.keys() & {"id", "info", "text", "date", "source"}
    ]
    return [_document(f"document {number}", fields) for number, fields in enumerate(documents, 1)]


def _label(line: str) -> tuple[str, str]:
    label, colon, value = line.partition(":")
    return (_MEANINGS.get("".join(label.lower().split()), "") if colon else ""), value


def _fields(lines: list[str]) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = defaultdict(list)
    meaning, after_gap = "heading", True
    for index, line in enumerate(lines):
        found, value = _label(line)
        # A line of the text may itself open with "Title:" or "Location:".
        if found and (meaning != "text" or (after_gap and not _text_goes_on(found, lines, index))):
            meaning = found
            fields[meaning] = [value]
        elif (
            line.strip()
            and not _COUNTER.fullmatch(line)
            and (meaning in ("text", "heading") or not after_gap)
        ):
            fields[meaning].append(line)
        after_gap = not line.strip()
    return fields


def _text_goes_on(meaning: str, lines: list[str], index: int) -> bool:
    """After a field comes another field, whose label may be unknown, and never a plain paragraph."""
    gap, following, *_ = [*lines[index + 1 : index + 3], "", ""]
    is_plain = bool(following.strip()) and ":" not in following[:_LABEL_CHARACTERS]
    return meaning in ("other", "title") and not gap.strip() and is_plain


def _document(place: str, fields: dict[str, list[str]]) -> Record:
    def value(meaning: str) -> str:
        text = one_line(fields.get(meaning, []))
        return "" if _UNAVAILABLE.fullmatch(text) else text

    lines = fields["text"] if value("text") else []
    info_date = _DATE_IN_INFO.findall(value("info"))
    # The place of publication follows the name.
    source = value("source") or (value("info") if ";" in value("info") else "")
    values = {
        "date": value("date") or (info_date[-1] if info_date else ""),
        "title": value("title") or one_line(fields.get("heading", [])[:1]),
        "text": "\n\n".join(line.strip() for line in lines if not _CREDIT.match(line)),
        "abstract": value("abstract"),
        "source": source.partition(";")[0],
        "url": value("url"),
        "id": value("id"),
    }
    return Record(place, values)
