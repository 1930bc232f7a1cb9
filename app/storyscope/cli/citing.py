"""Quotations with their sources and support, and the user's notes on them."""

from textwrap import indent
from typing import TYPE_CHECKING

from storyscope.cli.terminal import show
from storyscope.services.quoting import Citation
from storyscope.wording import articles_and_outlets

if TYPE_CHECKING:
    from storyscope.services.corroboration import Support


def _source(citation: Citation) -> str:
    title = " ".join(citation["title"].split())
    named = [citation["source"], citation["date"], title and f"“{title}”", citation["url"]]
    place = ", ".join(filter(None, [citation["file"], citation["record"]]))
    return f"{', '.join(filter(None, named))} [{place}]"


def _cautions(citation: Citation) -> list[str]:
    cautions = [f"CORRECTED: {citation['correction']}"] if citation["correction"] else []
    if citation["updated"]:
        cautions.append(f"UPDATED after its date: it tells of {citation['updated']}")
    return cautions


def cite(citation: Citation) -> str:
    return "; ".join([_source(citation), *_cautions(citation)])


def show_citation(citation: Citation, margin: str = "") -> None:
    show("\n".join(margin + line for line in [_source(citation), *_cautions(citation)]))


def show_quote(text: str, citation: Citation) -> None:
    show(f"  {' '.join(text.split())}")
    show_citation(citation, margin="    ")


def describe_support(support: "Support") -> str:
    return articles_and_outlets(support["articles"], support["outlets"])


def show_note(note: str | None) -> None:
    if note:
        show(indent(f"Your note: {note}", "  | "))


def describe_article(article_id: str, date: str, source: str, heading: str) -> str:
    return "  ".join(filter(None, [date, article_id, source, " ".join(heading.split())]))
