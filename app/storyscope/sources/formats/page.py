"""A web page that holds one article."""

import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from storyscope.errors import SourceError
from storyscope.sources.dates import read_date
from storyscope.sources.formats.date_lines import first_date_line
from storyscope.sources.links import date_in_path, host, is_link
from storyscope.sources.options import Known
from storyscope.sources.records import Parsed, Record

if TYPE_CHECKING:
    from lxml.html import HtmlElement

# Names of <meta> tags, best first, without punctuation. trafilatura's own date is not used, as it
# falls back on modified dates and on those of other articles without saying so.
_PUBLISHED = """
    articlepublishedtime datepublished ogarticlepublishedtime ogpublishedtime articlepublished publishedtime
    originalpublicationdate publicationdate publishdate publisheddate pubdate ogpubdate parselypubdate
    sailthrudate dcdateissued dctermsissued citationpublicationdate citationdate cxenseparserecspublishtime
    dcdate dctermsdate date"""
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]+)"')
_SAVED_FROM = re.compile(r"(?:saved from url=\(\d+\)|\n url: )(https?://\S+)")
_ELSEWHERE = "ancestor::nav or ancestor::aside or ancestor::footer or ancestor::script or ancestor::style"
_NEAR_HEADLINE = 25
_SITE_SUFFIX = re.compile(r" [-|–—·] ([^-|–—·]+)$")


def read_page(tree: "HtmlElement", html: str, name: str, known: Known) -> Parsed:
    # trafilatura can download, through a proxy too, and says on import that it lacks a part for that.
    warnings.filterwarnings("ignore", "SOCKS support")
    import trafilatura

    about = trafilatura.extract_metadata(tree, extensive=False)
    saved_from = _SAVED_FROM.search(html[:2000])
    url = name if is_link(name) else about.url or (saved_from[1] if saved_from else "")
    source = about.sitename or host(url)
    title = _without_site(about.title or known.title, source)
    date, note = next(
        ((date, note) for date, note in _dates(tree, url, name, known) if any(read_date(date))), ("", "")
    )
    if not date:
        raise SourceError(
            "the page gives no day of publication. Put one in the file's name, as in 2024-03-19 flood.html."
            if not is_link(name)
            else "the page gives no day of publication."
        )
    paragraphs = (trafilatura.extract(tree, include_comments=False) or "").split("\n")
    if paragraphs[0].strip() == title:
        del paragraphs[0]
    values = {"date": date, "title": title, "text": "\n\n".join(paragraphs), "source": source, "url": url}
    return Parsed("web page", [Record("", values, note)])


def _without_site(title: str, source: str) -> str:
    suffix = _SITE_SUFFIX.search(title)
    return title[: suffix.start()] if suffix and suffix[1].casefold() == source.casefold() else title


def _dates(tree: "HtmlElement", url: str, name: str, known: Known) -> Iterator[tuple[str, str]]:
    """Candidates for the day of publication, best first, each with what the user should know of it."""
    tags = [
        (re.sub(r"[^a-z]", "", key.lower()), tag.get("content", ""))
        for tag in tree.iterfind("head//meta")
        for key in filter(None, map(tag.get, ("property", "name", "itemprop")))
    ]
    ranked = [value for wanted in _PUBLISHED.split() for key, value in tags if key == wanted]
    specific = [value for value in ranked if ("date", value) not in tags or ranked.count(value) > 1]
    linked = [
        date
        for script in tree.iterfind('.//script[@type="application/ld+json"]')
        for date in _LINKED_DATE.findall(script.text or "")
    ]
    marked = [
        element.get("content") or element.get("datetime") or element.text_content()
        for element in tree.xpath(
            '//*[contains(@itemprop, "datePublished") or @pubdate or @property="article:published_time"]'
            f"[not({_ELSEWHERE})]"
        )
    ]
    stated = [date for date in (*specific, *linked[:1], *marked[:1]) if any(read_date(date))]
    # Many sites give the same moment twice, and only the one with an offset has the publisher's day.
    for date in sorted(stated, key=lambda date: date.endswith(("Z", "+00:00", "+0000"))) + ranked:
        yield date, ""
    if known.date:
        yield known.date.isoformat(), "dated by its listing, as the page gives no day of publication"
    yield date_in_path(url), "dated by its address"
    near = tree.xpath(
        f"(//h1[not({_ELSEWHERE})])[last()]/following::text()[normalize-space()][not({_ELSEWHERE})]"
    )
    yield first_date_line(near[:_NEAR_HEADLINE]), "dated by the line under its headline"
    yield date_in_path(name), "dated by the name of its file or folder"
