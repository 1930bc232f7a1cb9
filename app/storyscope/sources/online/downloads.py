"""Downloaded bytes to articles."""

import datetime
import logging
import re
from contextlib import suppress
from dataclasses import replace
from urllib.parse import urljoin

from storyscope.errors import SourceError
from storyscope.model.article import Article
from storyscope.model.language import plain
from storyscope.sources.archives import GZIP_SIGNATURE, ZIP_SIGNATURES
from storyscope.sources.harvest import Harvest
from storyscope.sources.online.exchange import Answer
from storyscope.sources.options import Known
from storyscope.sources.reading import read_bytes

_TEASER_WORDS = 150
_BREAKS_OFF = re.compile(r"…|\.\.\.")
_ENDING_CHARACTERS = 100
# A page that has less of a headline's words than this is a consent form, a login or a front page.
_HEADLINE_SHARE = 1 / 3


def _read(answer: Answer, listed_on: datetime.date | None = None) -> Harvest:
    # Files may unpack to far more than a download may.
    if answer.body.startswith((GZIP_SIGNATURE, *ZIP_SIGNATURES)):
        raise SourceError("it is a packed file. Download it and import it as a file")
    try:
        return read_bytes(answer.body, str(answer.url), known=Known(listed_on))
    except SourceError:
        raise
    except Exception as error:
        # Anyone can write these bytes, and one page must not end the work on a thousand others.
        logging.getLogger(__name__).exception("Reading %s failed", answer.url)
        raise SourceError("it could not be read") from error


def _is_feed(harvest: Harvest) -> bool:
    return harvest.files[0].kind.lower().endswith("feed")


def _require_articles(harvest: Harvest) -> None:
    if harvest.skipped and not harvest.articles:
        raise SourceError(f"no usable article: {harvest.skipped[0].reason}")


def read_entries(answer: Answer) -> Harvest:
    complaint = "not an RSS, Atom or JSON feed"
    try:
        harvest = _read(answer)
    except SourceError as error:
        raise SourceError(f"{complaint} that can be read ({str(error).rstrip('.')})") from error
    if not _is_feed(harvest):
        raise SourceError(complaint)
    _require_articles(harvest)
    for index, entry in enumerate(harvest.articles):
        with suppress(ValueError):
            harvest.articles[index] = replace(entry, url=entry.url and urljoin(str(answer.url), entry.url))
    return harvest


def read_article(answer: Answer, listed_on: datetime.date | None = None) -> tuple[Article, list[str]]:
    """The one article at an address, and what to know of how it was read."""
    harvest = _read(answer, listed_on)
    if _is_feed(harvest):
        raise SourceError("it is a feed. Subscribe to it instead")
    _require_articles(harvest)
    if len(harvest.articles) != 1:
        raise SourceError("it is a list and not one article. Download it and import it as a file")
    return harvest.articles[0], harvest.files[0].notes


def read_full_text(answer: Answer, listed: Article) -> tuple[Article, bool]:
    """The page of an article that a feed or search has listed, and whether it states its own date."""
    page, notes = read_article(answer, listed.date)
    headline, found = _long_words(listed.title), _long_words(f"{page.title} {page.text}")
    if len(headline & found) < _HEADLINE_SHARE * len(headline):
        raise SourceError("the page shows something else, such as a login or consent form")
    if len(page.text) <= len(listed.text):
        raise SourceError("the page has no more text")
    return page, not notes


def _long_words(text: str) -> set[str]:
    return {plain(word) for word in re.findall(r"\w{4,}", text)}


def is_teaser(text: str) -> bool:
    return len(text.split()) < _TEASER_WORDS or bool(_BREAKS_OFF.search(text[-_ENDING_CHARACTERS:]))
