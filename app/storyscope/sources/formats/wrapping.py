"""Paragraphs from text that may be broken into lines of a fixed width."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

# No page or terminal is wider, so a longer line is a whole paragraph.
_WIDEST = 130
_NARROWEST = 30
# Proportional type fits a varying number of letters on a line.
_FULL_SHARE = 0.85
_ENDINGS = (".", "!", "?", ":", '"', "”", "’", "»", "“")


def blocks(lines: Iterable[str]) -> list[list[str]]:
    """The runs of lines between empty ones."""
    return [list(run) for filled, run in groupby(map(str.rstrip, lines), key=bool) if filled]


def unwrap(lines: Iterable[str]) -> str:
    return "\n\n".join(paragraph for block in blocks(lines) for paragraph in _paragraphs(block))


def one_line(lines: Iterable[str]) -> str:
    return " ".join(" ".join(lines).split())


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _paragraphs(block: Sequence[str]) -> Iterator[str]:
    width = max(map(len, block))
    paragraph = [block[0]]
    for line, following in pairwise(block):
        if not _runs_on(line, following, width):
            yield one_line(paragraph)
            paragraph = []
        paragraph.append(following)
    yield one_line(paragraph)


def _runs_on(line: str, following: str, width: int) -> bool:
    word = following.split(maxsplit=1)[0]
    if word[0].islower() and not line.endswith(_ENDINGS):
        return True
    is_full = len(line) + len(word) >= _FULL_SHARE * width
    return _NARROWEST <= width <= _WIDEST and is_full and indent(following) <= indent(line)
