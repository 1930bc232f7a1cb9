"""Wording that the terminal and the exports share."""

import re

STAND_IN = "The chosen sentence is not among these articles, and another stands in"

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """With spaces for control characters, but for tabs and line breaks."""
    return _CONTROL.sub(" ", text)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def articles_and_outlets(articles: int, outlets: int) -> str:
    """A count of support. "1 article" would say that nobody else reported it, which is not known."""
    if articles == 1:
        return "no other article in similar words"
    return counted(articles, "article") + (f", {counted(outlets, 'outlet')}" if outlets else "")
