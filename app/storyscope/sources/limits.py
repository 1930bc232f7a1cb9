"""Bounds on input, all far above real use. docs/limits.md states them."""

from storyscope.errors import SourceError

MEGABYTE = 1_000_000
# Of one file, both as stored and unpacked: a file is read into memory whole.
MAX_BYTES = 1000 * MEGABYTE
MAX_LINES = 20_000_000
MAX_PAGE_BYTES = 50 * MEGABYTE
MAX_PAGES = 10_000
MAX_CELLS = 50_000_000
# For reading one workbook: this much, and more for each byte that it unpacks to.
WORKBOOK_MEMORY = 1000 * MEGABYTE
WORKBOOK_MEMORY_PER_BYTE = 20
MAX_MEMBERS = 100_000
# A story's archive is read a record at a time.
MAX_STORY_BYTES = 4000 * MEGABYTE
MAX_ROW_BYTES = 100 * MEGABYTE
# Archives within archives.
MAX_NESTING = 3
# Title and text together.
MAX_ARTICLE_CHARACTERS = 1_000_000
# Outside these, a date is a placeholder such as 0001-01-01 or 9999-12-31, or a typing error.
FIRST_YEAR = 1600
LAST_YEAR = 2100


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise too_large("the file", megabytes(MAX_BYTES))


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE:,} MB"


def too_large(what: str, limit: str) -> SourceError:
    return SourceError(f"{what} is over the limit of {limit}. Split it into smaller files.")
