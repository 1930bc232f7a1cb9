"""What every format yields."""

from dataclasses import dataclass, field

# The day a document's file was made. It stands in for a missing date only if --date-column names it.
CREATED = "created"


@dataclass(frozen=True, slots=True)
class Record:
    """One would-be article: its place in the file, and its values under the file's own names."""

    place: str
    values: dict[str, str]
    # What the user should know of how it was read, such as "dated by the file's name".
    note: str = ""


@dataclass(frozen=True, slots=True)
class BrokenRecord:
    """A stretch of a file that could not be split into values."""

    place: str
    reason: str


@dataclass(frozen=True)
class Parsed:
    kind: str
    records: list[Record | BrokenRecord]
    # Whether the file names its own columns. Otherwise the format does, and options cannot.
    has_columns: bool = False
    notes: list[str] = field(default_factory=list)
