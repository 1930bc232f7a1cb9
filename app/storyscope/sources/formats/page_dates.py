"""A web page's day of publication.

trafilatura's own date is not used: it falls back on modified dates and on those of other articles
without saying so.
"""

import json
import re
from collections.abc import Iterator
from itertools import takewhile
from typing import TYPE_CHECKING

from storyscope.sources.dates import read_date
from storyscope.sources.formats.date_lines import first_date_line, speaks_of_change
from storyscope.sources.formats.wrapping import one_line
from storyscope.sources.links import date_in_path
from storyscope.sources.options import Known

if TYPE_CHECKING:
    from lxml.html import HtmlElement

# Names of <meta> tags, best first, without punctuation.
_PUBLISHED = """
    articlepublishedtime datepublished ogarticlepublishedtime ogpublishedtime articlepublished publishedtime
    originalpublicationdate publicationdate publishdate publisheddate pubdate ogpubdate parselypubdate
    sailthrudate dcdateissued dctermsissued citationpublicationdate citationdate cxenseparserecspublishtime"""
_JUST_DATES = "dcdate dctermsdate date"
_ARTICLE_TYPE = re.compile(r"Article|Posting|Report")
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_IN_UTC = ("Z", "+00:00", "+0000")
_OWN = "[not(ancestor::nav or ancestor::aside or ancestor::footer or ancestor::script or ancestor::style)]"
_NEAR_HEADLINE = 30
# From here on it is the story, not its byline.
_PARAGRAPH_CHARACTERS = 300


def page_date(tree: "HtmlElement", title: str, url: str, name: str, known: Known) -> tuple[str, str]:
    """The date as written, or nothing, and what the user should know of it."""
    candidates = (
        (_stated_date(tree), ""),
        (known.date.isoformat() if known.date else "", "dated by its listing, as the page gives no day"),
        (date_in_path(url), "dated by its address"),
        (next(_meta_values(tree, _JUST_DATES), ""), "dated by a tag that may mean the day of a change"),
        (first_date_line(_under_headline(tree, title)), "dated by the line under its headline"),
        (date_in_path(name), "dated by the name of its file or folder"),
    )
    return next((candidate for candidate in candidates if any(read_date(candidate[0]))), ("", ""))


def _stated_date(tree: "HtmlElement") -> str:
    marked = [
        element.get("content") or element.get("datetime") or element.text_content().strip()
        for element in tree.xpath(f'//*[contains(@itemprop, "datePublished") or @pubdate]{_OWN}')
    ]
    written = (*_meta_values(tree, _PUBLISHED), _linked_date(tree), *marked[:1])
    days = {date: day for date in written if (day := next(filter(None, read_date(date)), None))}
    best = next(iter(days), "")
    # Many sites give the same moment twice, and only the one with an offset has the publisher's day.
    local = (date for date in days if not date.endswith(_IN_UTC) and abs((days[date] - days[best]).days) <= 1)
    return next(local, best)


def _meta_values(tree: "HtmlElement", names: str) -> Iterator[str]:
    tags = [
        (re.sub(r"[^a-z]", "", key.lower()), tag.get("content", ""))
        # Microdata in the body may be another article's.
        for tag in tree.xpath("//meta[ancestor::head or not(@itemprop)]")
        for key in filter(None, map(tag.get, ("property", "name", "itemprop")))
    ]
    return (value for wanted in names.split() for key, value in tags if key == wanted)


def _linked_date(tree: "HtmlElement") -> str:
    """From JSON-LD, which also dates the site, its videos and lists of other articles."""
    found: list[tuple[int, str]] = []
    for script in tree.xpath('//script[@type="application/ld+json"]/text()'):
        try:
            for node in _nodes(json.loads(script, strict=False)):
                kind, date = str(node.get("@type", "Page")), node.get("datePublished")
                if isinstance(date, str) and (_ARTICLE_TYPE.search(kind) or "Page" in kind):
                    found.append((0 if _ARTICLE_TYPE.search(kind) else 1, date))
        except (ValueError, RecursionError):
            found += [(2, date) for date in _LINKED_DATE.findall(script)]
    return min(found, key=lambda ranked: ranked[0], default=(0, ""))[1]


def _nodes(value: object) -> Iterator[dict[str, object]]:
    if isinstance(value, list):
        for element in value:
            yield from _nodes(element)
    elif isinstance(value, dict):
        yield value
        yield from _nodes([value[key] for key in ("@graph", "mainEntity") if key in value])


def _under_headline(tree: "HtmlElement", title: str) -> list[str]:
    headings = tree.xpath(f"//h1{_OWN}")
    if not headings:
        return []
    headline = next(
        (heading for heading in headings if one_line([heading.text_content()]) == title), headings[0]
    )
    near = headline.xpath(f"following::text()[normalize-space()]{_OWN}")[:_NEAR_HEADLINE]
    lines = []
    for text in takewhile(lambda text: len(text.strip()) < _PARAGRAPH_CHARACTERS, near):
        element = text.getparent()
        if not speaks_of_change(f"{text} {element.get('class')} {element.get('itemprop')}"):
            # The words of a <time> may be "2 hours ago".
            lines.append((text.is_text and element.get("datetime")) or str(text))
        elif speaks_of_change(text):
            lines.append(str(text))
    return lines
