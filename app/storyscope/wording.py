"""Wording that the terminal and the exports share."""

STAND_IN = "The chosen sentence is not among these articles, and another stands in"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def articles_and_outlets(articles: int, outlets: int) -> str:
    return counted(articles, "article") + (f", {counted(outlets, 'outlet')}" if outlets else "")
