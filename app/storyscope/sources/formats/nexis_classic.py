"""The older Nexis layout: "1 of 10 DOCUMENTS", a centred header, then fields labelled in capitals."""

import re
from collections.abc import Sequence
from itertools import chain, pairwise, takewhile

from storyscope.sources.formats.date_lines import is_date_line
from storyscope.sources.formats.nexis_labels import (
    COPYRIGHT,
    header_date,
    is_partial_date,
    nexis_record,
    split_label,
)
from storyscope.sources.formats.wrapping import blocks, indent, one_line, unwrap
from storyscope.sources.links import is_link
from storyscope.sources.records import BrokenRecord, Record

_OF = r"\d+ (?:of|von|van|de|di|sur) \d+"
_MARKER = re.compile(rf"(?i)\s*(?:focus - )?(?:{_OF} do[ck]ument\w*|do[ck]umento? {_OF})\s*")
_WORD_COUNT = re.compile(r"\d+\s+(?:words|w(?:ö|oe)rter|mots|woorden|palabras|parole)")
_EDITION = re.compile(r"(?i)\b(?:[eé]dition|ausgabe|editie|edición|edizione)\b|^correction appended$")
_RIGHTS = re.compile(r"(?i)reserved|vorbehalten|réservés|^rights")
_CENTRED = 4
_HEADER_BLOCKS = 8
_TITLE_BLOCKS = 3
_TITLE_CHARACTERS = 600
_BYLINE_CHARACTERS = 100
_EDITION_WORDS = 7

Block = list[str]


def is_nexis_classic(lines: Sequence[str]) -> bool:
    """The download of a single document has no marker."""
    labels = {line.partition(":")[0] for line in lines if line.startswith(("LENGTH:", "LOAD-DATE:"))}
    return len(labels) == 2 or any(map(_MARKER.fullmatch, lines))


def read_nexis_classic(lines: Sequence[str], *, wrapped: bool) -> list[Record | BrokenRecord]:
    """`wrapped` says that empty lines part the paragraphs. Otherwise each line is one."""
    starts = [index for index, line in enumerate(lines) if _MARKER.fullmatch(line)] or [-1]
    documents = (lines[start + 1 : end] for start, end in pairwise([*starts, len(lines)]))
    return [
        _document(f"document {number}", _blocks(own) if wrapped else [[line] for line in own if line.strip()])
        for number, own in enumerate(documents, 1)
    ]


def _blocks(lines: Sequence[str]) -> list[Block]:
    """Fields may follow each other with no empty line between them."""
    parts: list[Block] = []
    for first, *others in blocks(lines):
        parts.append([first])
        for line in others:
            if _meaning([first]) and _meaning([line]):
                parts.append([])
            parts[-1].append(line)
    return parts


def _document(place: str, parts: list[Block]) -> Record:
    fields: dict[str, str] = {}
    for block in parts:
        meaning = _meaning(block)
        if meaning and (meaning == "loaded" or meaning not in fields):
            fields[meaning] = split_label(one_line(block))[2]
    header, date, rest = _split_header(parts)
    source, title = _source_and_title(header)
    title, rest = _take_title(title, rest)
    link = next(("".join(block).strip() for block in header if is_link(block[0].strip())), "")
    values = {
        "date": date,
        "title": (title or fields.get("title", "")).rstrip(";"),
        "text": unwrap(line for block in _body(rest) for line in (*block, "")),
        "source": source,
        "url": link or "".join(fields.get("url", "").split()),
    }
    return nexis_record(place, values, fields.get("loaded", ""))


def _meaning(block: Block) -> str:
    label, meaning, value = split_label(block[0])
    if len(block) == 1 and _WORD_COUNT.fullmatch(block[0]):
        return "length"
    # In German exports UPDATE is the load date. In English ones it opens headlines.
    if meaning == "loaded" and not is_date_line(value):
        return ""
    return meaning if label.isupper() else ""


def _is_centred(block: Block) -> bool:
    return max(map(indent, block)) >= _CENTRED and all(map(indent, block[1:]))


def _split_header(parts: list[Block]) -> tuple[list[Block], str, list[Block]]:
    """The blocks before the date, the date, and the blocks after the centred lines that follow it."""
    opening = parts[:_HEADER_BLOCKS]
    opening = opening[: next((index for index, block in enumerate(opening) if _meaning(block)), None)]
    lines = [(index, line.strip()) for index, block in enumerate(opening) for line in block]
    # A headline can stand before the date, and hold one itself.
    centred = [(index, line) for index, line in lines if _is_centred(opening[index])]
    candidates = chain(
        (entry for entry in centred if header_date(entry[1])),
        (entry for entry in centred if is_partial_date(entry[1])),
        (entry for entry in lines if header_date(entry[1])),
        (entry for entry in lines if is_partial_date(entry[1]) and not centred),
    )
    index, date = next(candidates, (0, ""))
    end = index + 1
    while end < len(parts) and _is_centred(parts[end]) and (end < len(opening) or _meaning(parts[end])):
        end += 1
    shares_block = bool(parts) and parts[index][0].strip() != date
    return parts[: index + shares_block], date, parts[end:]


def _source_and_title(header: list[Block]) -> tuple[str, str]:
    named = [block for block in header if not COPYRIGHT.match(block[0]) and not is_link(block[0].strip())]
    if not named:
        lines = [line.strip() for block in header for line in block[1:] if not _RIGHTS.search(line.strip())]
        return (lines[-1] if lines else ""), ""
    source = one_line(line for line in named[0] if not header_date(line))
    flush = [block for block in named[1:] if not _is_centred(block)]
    return source, one_line(flush[0]) if flush and _is_centred(named[0]) else ""


def _take_title(title: str, parts: list[Block]) -> tuple[str, list[Block]]:
    """The title, unless it stood before the date, and the blocks after it and its byline."""
    unlabelled = takewhile(lambda block: not _meaning(block), parts[: _TITLE_BLOCKS + 1])
    opening = list(takewhile(lambda text: len(text) < _TITLE_CHARACTERS, map(one_line, unlabelled)))
    index = next((index for index, text in enumerate(opening) if not _is_edition(text)), len(opening) - 1)
    if not opening:
        return title, parts
    rest = parts[len(opening) :]
    # Fields stand either between the title and the text, or after the text.
    bylines = opening if title else opening[index + 1 :]
    if rest and _meaning(rest[0]) and _body(rest) and all(len(text) < _BYLINE_CHARACTERS for text in bylines):
        return title or opening[index], rest
    return (title, parts) if title else (opening[index], parts[index + 1 :])


def _is_edition(text: str) -> bool:
    return bool(_EDITION.search(text)) and len(text.split()) <= _EDITION_WORDS


def _ends_text(block: Block, meaning: str) -> bool:
    return meaning in ("loaded", "type", "graphic") or (meaning == "language" and len(block) == 1)


def _body(parts: list[Block]) -> list[Block]:
    meanings = list(map(_meaning, parts))
    # Only the last is the load date. An earlier "UPDATE: March 20, 2021" belongs to the text.
    for index in [index for index, meaning in enumerate(meanings) if meaning == "loaded"][:-1]:
        if split_label(parts[index][0])[0] == "UPDATE":
            meanings[index] = ""
    # Before a "BODY:" stand fields that otherwise close the text.
    opening = meanings.index("body") if "body" in meanings else 0
    end = next(
        (index for index in range(opening, len(parts)) if _ends_text(parts[index], meanings[index])),
        len(parts),
    )
    while end and meanings[end - 1] != "body" and (meanings[end - 1] or _is_notice(parts[end - 1])):
        end -= 1
    if "body" in meanings[:end]:
        return [[split_label(parts[opening][0])[2], *parts[opening][1:]], *parts[opening + 1 : end]]
    # A label that is not known is a field's only among known ones. Texts open with such words too.
    start = 0
    length = meanings.index("length") if "length" in meanings else end
    for index, block in enumerate(parts[:end]):
        if meanings[index]:
            start = index + 1
        elif not split_label(block[0])[0].isupper() or index > length:
            break
    return parts[start:end]


def _is_notice(block: Block) -> bool:
    return bool(COPYRIGHT.match(block[0])) or (
        len(block) == 1 and _is_centred(block) and bool(_RIGHTS.search(block[0]))
    )
