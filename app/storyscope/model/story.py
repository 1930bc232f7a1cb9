"""A stored story, without its articles."""

import datetime
from dataclasses import dataclass


@dataclass(frozen=True)
class StoredStory:
    id: int
    name: str
    language: str
    # Equal for any two stories with the same articles.
    content: str
    # The highest mark that any of its articles has had.
    mark: int


@dataclass(frozen=True)
class Listing:
    """An article without its text."""

    id: str
    date: datetime.date
    source: str
