"""What an address or a file's name tells of an article."""

import re

from storyscope.sources.dates import read_date

_HOST = re.compile(r"https?://(?:[^/?#@]*@)?(?:www\d?\.)?([^/?#:]+)", re.IGNORECASE)
# An archived page's address starts with the time of the crawl.
_ARCHIVE_PREFIX = re.compile(r"^https?://web\.archive\.org/web/\w+/")
_YEAR = r"(?:1[89]|20)\d\d"
_DATES_IN_PATHS = re.compile(
    rf"(?<![^\W_])(?:{_YEAR}([-/._ ])(?:\d\d?|[^\W\d_]{{3,9}})\1\d\d?|{_YEAR}/?\d{{4}}"
    rf"|\d\d?([-._ ])(?:\d\d?|[^\W\d_]{{3,9}})\2{_YEAR}|[^\W\d_]{{3,9}} \d\d?, {_YEAR})(?![^\W_T])"
)


def is_link(name: str) -> bool:
    return bool(_HOST.match(name))


def host(url: str) -> str:
    match = _HOST.match(_ARCHIVE_PREFIX.sub("", url))
    return match[1].lower() if match else ""


def date_in_path(path: str) -> str:
    """The date in a file's name, or else in the nearest folder's, as written. Empty if there is none."""
    path = _ARCHIVE_PREFIX.sub("", path).partition("?")[0]
    for match in reversed(list(_DATES_IN_PATHS.finditer(path))):
        written = re.sub(r"^(\d{4})/(?=\d{4})", r"\1", match[0]).replace("_", "-")
        # In /2024/03/15-dead-in-flood, the number opens a headline.
        opens_words = match[1] == "/" and re.match(r"-\w", path[match.end() :])
        if any(read_date(written)) and not opens_words:
            return written
    return ""
