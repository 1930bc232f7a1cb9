"""An article's body as sentences, with each page part a sentence of its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from storyscope.text.page_parts import PagePatterns, Span, page_patterns
from storyscope.text.sentences import sentence_spans

_VISIBLE = re.compile(r"\S")
_MAX_CAPTION_CHARACTERS = 350


@dataclass(slots=True)
class Sentence:
    start: int
    stop: int
    is_page_part: bool = False
    is_correction: bool = False


def _stretches(parts: list[Span], end: int) -> Iterator[tuple[int, int, bool]]:
    """The parts, which may overlap, and the stretches between them."""
    at = 0
    for start, stop in parts:
        if at < stop <= end:
            yield at, max(at, start), False
            yield max(at, start), stop, True
            at = stop
    yield at, end, False


def _trim(text: str, start: int, stop: int) -> Span | None:
    first = _VISIBLE.search(text, start, stop)
    if not first:
        return None
    while text[stop - 1].isspace():
        stop -= 1
    return first.start(), stop


def _mark_caption(text: str, sentences: list[Sentence], credit: int) -> None:
    if sentences:
        last = sentences[-1]
        is_attached = text.count("\n", last.stop, credit) < 2
        last.is_page_part |= is_attached and last.stop - last.start <= _MAX_CAPTION_CHARACTERS


def _add_part(text: str, sentences: list[Sentence], start: int, stop: int) -> None:
    if span := _trim(text, start, stop):
        sentences.append(Sentence(*span, is_page_part=True))


def _add_prose(text: str, sentences: list[Sentence], start: int, stop: int, patterns: PagePatterns) -> None:
    while span := _trim(text, start, stop):
        start, stop = span
        if label := patterns.credit.match(text, start, stop + 1):
            _mark_caption(text, sentences, start)
        elif not (label := patterns.prefix.match(text, start, stop + 1)):
            sentences.append(Sentence(start, stop))
            return
        _add_part(text, sentences, start, min(label.end(), stop))
        start = label.end()


def lay_out(text: str, code: str) -> list[Sentence]:
    patterns = page_patterns(code)
    end = patterns.report_end(text)
    sentences: list[Sentence] = []
    for start, stop, is_part in _stretches(patterns.opening_parts(text), end):
        if is_part and sentences and sentences[-1].is_page_part and text[sentences[-1].stop : start] == " ":
            sentences[-1].stop = start + len(text[start:stop].rstrip())
        elif is_part:
            _add_part(text, sentences, start, stop)
        else:
            for span in sentence_spans(text, start, stop, code):
                _add_prose(text, sentences, *span, patterns)
    for span in sentence_spans(text, end, len(text), code):
        _add_part(text, sentences, *span)

    starts = [sentence.start for sentence in sentences]
    for position in patterns.notices(text):
        sentences[bisect_right(starts, position) - 1].is_page_part = True
    for start, stop in patterns.corrections(text, end):
        for sentence in sentences[bisect_right(starts, start) - 1 : bisect_right(starts, stop - 1)]:
            sentence.is_page_part, sentence.is_correction = False, True
    return sentences
