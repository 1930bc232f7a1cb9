"""What becomes of files: articles, skips, and an account of how each file was understood."""

from dataclasses import dataclass, field

from storyscope.errors import SourceError
from storyscope.model.article import Article, Skipped
from storyscope.sources.options import DateOrder

HEADLINES_ONLY = "headlines only"


@dataclass(frozen=True)
class Question:
    """A choice that a file leaves to the user, with what is needed to make it."""

    file: str
    # The field of ReadOptions that answers it, such as "date_column" or "date_order".
    option: str
    columns: list[str]
    # The first rows as written, one cell for each column. Long cells are cut.
    rows: list[list[str]]


class ChoiceNeededError(SourceError):
    """A file that can be read once an option is set."""

    def __init__(self, message: str, question: Question) -> None:
        super().__init__(message)
        self.question = question


@dataclass(frozen=True)
class FileReading:
    name: str
    # In plain words, such as "Nexis export (Word)". Empty if the file could not be read.
    kind: str = ""
    # Empty where there is nothing to choose from, as for a web page.
    columns: list[str] = field(default_factory=list)
    # The column read for each of "date", "title", "text", "source" and "url" that has one.
    chosen: dict[str, str] = field(default_factory=dict)
    # None unless some date, such as 01/02/2024, depends on it.
    date_order: DateOrder | None = None
    articles: int = 0
    skipped: int = 0
    notes: list[str] = field(default_factory=list)
    # Why the whole file was skipped, and the choice that would let it be read.
    problem: str = ""
    question: Question | None = None


@dataclass
class Harvest:
    articles: list[Article] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    files: list[FileReading] = field(default_factory=list)

    def add(self, other: "Harvest") -> None:
        self.articles += other.articles
        self.skipped += other.skipped
        self.files += other.files
