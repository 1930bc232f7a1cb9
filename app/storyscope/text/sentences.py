"""Sentence boundaries, in text with paragraphs, with hard-wrapped lines, or with no line breaks left."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from statistics import median_high

from storyscope.model.language import Language, plain
from storyscope.text.language import load_language
from storyscope.text.page_parts import Span, any_of

_NEXT_WORD = re.compile(r"""["“‘„«'(\[¿¡ ]{0,4}(\w{0,30})""")
_LAST_WORD = re.compile(r"(?<![\w.])[\w.]*+$")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")
# The rest of a code in brackets, such as a share's "(ABC.N)", after a break at its dot.
_CODE_END = r"\s?[A-Z]{1,3}\)"
_CONTINUED_LINE = re.compile(r"\n(?<![.\n]\n)(?=[a-z])")
_ORDINAL = re.compile(r"\d{1,3}|\d\d?\.\d\d?")
_LONGEST_WORD = 20
_USUAL_WRAP_WIDTH, _MAX_WRAP_WIDTH = 55, 130
_RAGGED, _MAX_SHORT_SHARE, _MAX_LONG_SHARE = 0.75, 0.5, 0.1
# A line this near the usual width was ended by the margin, not by the writer.
_FULL_LINE = 0.9


@cache
def _break_pattern(code: str) -> re.Pattern[str]:
    language = load_language(code)
    openers = sorted(word.capitalize() for word in language.sentence_openers)
    initials = "".join(sorted({word[0] for word in openers}))
    rests = any_of(f"(?<={word[0]}){word[1:]}" for word in openers)
    # One leading character class lets the search skip most of the text.
    return re.compile(
        rf"""[\n.!?…。！？{language.other_full_stops}*•{initials}]
        (?: (?<=\n)(?!(?<=\w\.\n){_CODE_END})(?P<line>)
          | (?<=[.!?…])(?<![.!?…]{{2}})(?!{_CODE_END})
            [.!?…]*+["”»')\]{language.closing_quotes}]*+(?:\ ["”](?=\n|$)|\ »(?!\w))?+
            (?P<mark>)(?=\s|["“]?[A-Z](?:[a-z]{{1,20}},?)?\ )
          | (?<=[。！？{language.other_full_stops}])[”」]?(?P<wide>)
          | (?<=\ [*•])(?=\ [A-Z])(?P<bullet>)
          | (?<=\w\ .)(?:{rests})(?=\ [a-z])(?P<opener>) )""",
        re.VERBOSE,
    )


def _wrap_width(lines: list[str], is_continued: bool) -> int | None:
    """Wrapped text has most lines about equally long, and hardly any longer."""
    widths = [len(line) for line, following in pairwise(lines) if line and following]
    # Without a line that goes on in lower case, a few short ones may be a list.
    if not widths or not (is_continued or (len(widths) > 2 and median_high(widths) >= _USUAL_WRAP_WIDTH)):
        return None
    width = median_high(widths)
    shorter = sum(other < _RAGGED * width for other in widths)
    longer = sum(len(line) > width / _RAGGED for line in lines)
    is_even = shorter < _MAX_SHORT_SHARE * len(widths) and longer <= _MAX_LONG_SHARE * len(lines)
    return width if is_even and width <= _MAX_WRAP_WIDTH else None


def unwrap(text: str) -> str:
    """Turns the line breaks within sentences into spaces, without moving any character."""
    lines = text.split("\n")
    width = _wrap_width(lines, bool(_CONTINUED_LINE.search(text)))
    if width is None:
        return _CONTINUED_LINE.sub(" ", text)

    def ending(line: str, following: str) -> str:
        next_word = following.partition(" ")[0]
        is_full = len(line) + 1 + len(next_word) >= _FULL_LINE * width
        return " " if line and next_word and (is_full or next_word[0].islower()) else "\n"

    return "".join(line + ending(line, following) for line, following in pairwise(lines)) + lines[-1]


def _word_before(text: str, position: int) -> str:
    found = _LAST_WORD.search(text[max(0, position - _LONGEST_WORD) : position])
    return found[0] if found else ""


def _mark_ends_sentence(text: str, mark: re.Match[str], language: Language) -> bool:
    gap = text[mark.end() : mark.end() + 1]
    if gap == "\n":
        return True
    following = _NEXT_WORD.match(text, mark.end())
    next_word = following[1] if following else ""
    if next_word[:1].islower():
        return False
    last_word = _word_before(text, mark.start())
    if mark[0] == ".":
        is_abbreviation = last_word[:1].isupper() and last_word.lower() in language.abbreviations
        is_ordinal = language.has_ordinal_dot and _ORDINAL.fullmatch(last_word)
        if (
            is_abbreviation
            or is_ordinal
            or last_word in language.short_forms
            or _INITIALS.fullmatch(last_word)
        ):
            is_name_next = last_word.lower() in language.titles
            return not is_name_next and next_word.istitle() and plain(next_word) in language.sentence_openers
        # A region's short form, in a dateline.
        if last_word.istitle() and text.startswith((" --", " —", " –"), mark.end()):
            return False
        if next_word[:1].isdigit() and last_word.lower() in language.number_abbreviations:
            return False
    return gap.isspace() or len(mark[0]) > 1 or last_word[-2:].islower() or last_word[-2:].isdigit()


def _opener_starts_sentence(text: str, opener: re.Match[str], language: Language) -> bool:
    """A heading or caption has no full stop, so only the next sentence's capital shows its end."""
    last_word = _word_before(text, opener.start() - 1)
    if last_word.islower():
        return last_word not in language.stop_words and not (
            opener[0] == "A" and last_word in language.lettered
        )
    # After a name, other openers may be the rest of it: "Liu He said".
    return opener[0].lower() in language.determiners and len(opener[0]) > 2


def sentence_spans(text: str, start: int, stop: int, code: str) -> Iterator[Span]:
    """Ranges that cover start:stop of an unwrapped text. They may be blank or have space around."""
    language = load_language(code)
    for found in _break_pattern(code).finditer(text, start, stop):
        if found.lastgroup == "opener" and not _opener_starts_sentence(text, found, language):
            continue
        if found.lastgroup == "mark" and not _mark_ends_sentence(text, found, language):
            continue
        end = found.start() if found.lastgroup in ("opener", "bullet") else found.end()
        if end > start + 1 or text[start:end].strip():
            yield start, end
        start = end
    yield start, stop
