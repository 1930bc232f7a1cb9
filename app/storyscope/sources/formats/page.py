"""A web page that holds one article."""

import re
import warnings
from itertools import dropwhile
from typing import TYPE_CHECKING

from storyscope.errors import SourceError
from storyscope.sources.formats.page_dates import page_date
from storyscope.sources.links import host, is_link
from storyscope.sources.options import Known
from storyscope.sources.records import Parsed, Record

if TYPE_CHECKING:
    from lxml.html import HtmlElement

_SAVED_FROM = re.compile(r"(?:saved from url=\(\d+\)|\n url: )(https?://\S+)")
_OPENING_CHARACTERS = 2000
# A date, a section or a count of comments, in a list above the text.
_BYLINE_ITEM = re.compile(r"-\s+.{,40}")
_SITE_SUFFIX = re.compile(r" [-|–—·] ([^-|–—·]+)$")


def read_page(tree: "HtmlElement", html: str, name: str, known: Known) -> Parsed:
    # trafilatura can download, through a proxy too, and says on import that it lacks a part for that.
    warnings.filterwarnings("ignore", "SOCKS support")
    import trafilatura

    about = trafilatura.extract_metadata(tree, extensive=False)
    saved_from = _SAVED_FROM.search(html[:_OPENING_CHARACTERS])
    url = name if is_link(name) else about.url or (saved_from[1] if saved_from else "")
    source = about.sitename or host(url)
    title = _without_site(about.title or known.title, source)
    date, note = page_date(tree, title, url, name, known)
    if not date:
        remedy = "" if is_link(name) else " Put one in the file's name, as in 2024-03-19 flood.html."
        raise SourceError(f"the page gives no day of publication.{remedy}")
    lines = (trafilatura.extract(tree, include_comments=False) or "").split("\n")
    paragraphs = [line.strip() for line in lines if line.strip() not in ("", title)]
    paragraphs = list(dropwhile(_BYLINE_ITEM.fullmatch, paragraphs)) or paragraphs
    values = {"date": date, "title": title, "text": "\n\n".join(paragraphs), "source": source, "url": url}
    return Parsed("web page", [Record("", values, note)])


def _without_site(title: str, source: str) -> str:
    suffix = _SITE_SUFFIX.search(title)
    return title[: suffix.start()] if suffix and suffix[1].casefold() == source.casefold() else title
