"""What every format yields, and what becomes of it."""

from dataclasses import dataclass, field

from storyscope.model.article import Article, Skipped


@dataclass(frozen=True, slots=True)
class Record:
    """One would-be article: its place in the file, and its values under the file's own names."""

    place: str
    values: dict[str, str]


@dataclass(frozen=True, slots=True)
class BrokenRecord:
    """A stretch of a file that could not be split into values."""

    place: str
    reason: str


@dataclass
class Harvest:
    articles: list[Article] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
