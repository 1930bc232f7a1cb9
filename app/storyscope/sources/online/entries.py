"""Which of a feed's entries a story wants, and has not seen."""

import re
from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import dataclass

from storyscope.errors import InvalidRequestError
from storyscope.model.article import Article
from storyscope.model.language import plain
from storyscope.sources.online.links import link_key

# What stands for the id of an entry that has none.
_PLACE = re.compile(r"(?:line \d+, )?(?:item|line) \d+|")


@dataclass(frozen=True)
class Entry:
    article: Article
    # False if it has no link, or shares it with other entries, as the posts of a live blog do.
    has_own_page: bool
    # An entry that was seen under any of these is the same entry, edited or moved.
    keys: frozenset[str]


def _words(text: str) -> str:
    return " ".join(map(plain, re.findall(r"\w+", text)))


def keyword_pattern(keywords: str) -> re.Pattern[str]:
    """Finds any of the words or phrases between commas. A star at one's start or end allows more letters."""
    patterns = []
    for keyword in filter(None, map(str.strip, keywords.split(","))):
        if not (words := _words(keyword)):
            raise InvalidRequestError(f"The keyword {keyword!r} has no letters or digits.")
        start, end = ("" if edge == "*" else r"\b" for edge in (keyword[0], keyword[-1]))
        patterns.append(start + re.escape(words) + end)
    return re.compile("|".join(patterns))


def new_entries(articles: Sequence[Article], feed_url: str, keywords: str, seen: Set[str]) -> list[Entry]:
    pattern = keyword_pattern(keywords)
    distinct = {article.id: article for article in articles}.values()
    links = Counter(link_key(article.url) for article in distinct)
    ids = Counter(article.record for article in distinct)
    entries = []
    for article in distinct:
        link = link_key(article.url)
        has_own_page = "/" in link.replace("?", "/") and links[link] == 1
        keys = {f"content {article.id}"}
        if has_own_page:
            keys.add(f"link {link}")
        if ids[article.record] == 1 and not _PLACE.fullmatch(article.record):
            keys.add(f"id {feed_url} {article.record}")
        if keys.isdisjoint(seen) and pattern.search(f"{_words(article.title)}\n{_words(article.text)}"):
            entries.append(Entry(article, has_own_page, frozenset(keys)))
    return entries
