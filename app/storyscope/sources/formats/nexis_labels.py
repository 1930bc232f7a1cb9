"""The field labels of Nexis exports, in the languages of its interface and sources."""

import re

from storyscope.sources.dates import read_date
from storyscope.sources.formats.date_lines import is_date_line
from storyscope.sources.links import is_link
from storyscope.sources.records import Record

_LABELS = {
    "title": "headline title kop titre überschrift titel titular título titolo",
    "body": "body text tekst texte article texto testo corps textkörper",
    "length": "length länge longueur lengte longitud extensión lunghezza",
    "loaded": "load-date update date-chargement laaddatum fecha-de-carga fecha-carga data-caricamento",
    "language": "language sprache langue taal idioma lingua",
    "type": "publication-type pub-type type-publication publikationstyp document-type journal-code",
    "graphic": "graphic grafik graphique illustratie gráfico",
    "url": "url",
    "other": """
        byline autor auteur signature author name bio anchors guests reporters show source
        section rubrik rubrique sectie sección sezione dateline ortszeile origine-depeche
        highlight chapeau encart intro subject notes type correction correction-date""",
}
_MEANINGS = {label: meaning for meaning, labels in _LABELS.items() for label in labels.split()}
_LABEL = re.compile(r"\s*([^\W\d_][\w -]{1,24}?)\s?:(?:\s+|$)(.*)")
COPYRIGHT = re.compile(r"(?i)\s*(?:copyright\b|©|\(c\) ?\d)")
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_UP_TO_YEAR = re.compile(rf".{{,40}}?{_YEAR.pattern}")
_NO_HEADLINE = "no headline in original"


def split_label(line: str) -> tuple[str, str, str]:
    """A line's label as written, its meaning (empty if unknown), and its value."""
    match = _LABEL.match(line)
    if not match:
        return "", "", line
    return match[1], _MEANINGS.get(match[1].lower().replace(" ", "-"), ""), match[2]


def is_heading(line: str, meaning: str) -> bool:
    return _MEANINGS.get(line.strip().lower()) == meaning


def header_date(line: str) -> str:
    """The date that a line opens with, or nothing. An edition may follow: "May 3, 1995, 2 STAR Edition"."""
    opening = _UP_TO_YEAR.match(line)
    if not opening or COPYRIGHT.match(line) or is_link(line.strip()):
        return ""
    return next((date for date in (opening[0], line) if is_date_line(date)), "")


def is_partial_date(line: str) -> bool:
    """As a magazine's issue has ("Summer, 2008"), or a date in a language that is not known."""
    return bool(_YEAR.search(line)) and len(line.split()) <= 4 and not COPYRIGHT.match(line)


def nexis_record(place: str, values: dict[str, str], loaded: str) -> Record:
    """The load date stands in only for a missing date. Beside an issue's month it can be years late."""
    if values["title"].lower() == _NO_HEADLINE:
        values["title"] = ""
    values["date"] = header_date(values["date"]) or values["date"]
    if not values["date"] and any(read_date(loaded)):
        return Record(place, values | {"date": loaded}, "dated by the load date, as no other is given")
    return Record(place, values)
