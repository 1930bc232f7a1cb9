"""Articles, and the account of an import."""

import datetime
import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Article:
    date: datetime.date
    title: str
    text: str
    source: str = ""
    url: str = ""
    # Where it came from, for citations: the file's name, and the record's id or else its place.
    file: str = ""
    record: str = ""
    # The date as it was read, if the user has corrected it.
    original_date: datetime.date | None = None
    # Of a stored article: the import that added it. A later import has a higher mark.
    mark: int = 0

    @cached_property
    def id(self) -> str:
        """A hash of the content as read, so an article has the same id in any file, order or story."""
        header = json.dumps(
            [(self.original_date or self.date).isoformat(), self.title, self.source, self.url]
        )
        return hashlib.sha256((header + self.text).encode()).hexdigest()[:20]


@dataclass(frozen=True)
class Skipped:
    where: str
    reason: str


@dataclass(frozen=True)
class FileNotes:
    """How one file of an import was understood."""

    name: str
    kind: str
    articles: int
    skipped: int
    notes: list[str]
    # The option that the file needed, if it was skipped for want of it.
    unanswered: str | None = None


@dataclass(frozen=True)
class Remark:
    where: str
    text: str


@dataclass(frozen=True)
class ImportReport:
    """found = imported + already_present + len(skipped)"""

    found: int
    imported: int
    already_present: int
    skipped: list[Skipped]
    # Of those already present: the user had removed them, and they stay out.
    removed: int = 0
    # Of those imported: they repeat another article, and count once with it.
    copies: int = 0
    files: list[FileNotes] = field(default_factory=list)
    # Set if many of the articles are not in the story's language.
    language_note: str | None = None
    # What undoes it. None if nothing was found, and so nothing stored.
    id: int | None = None
    # What to know of articles that were fetched, such as that one is only a teaser.
    remarks: list[Remark] = field(default_factory=list)
