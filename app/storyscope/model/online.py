"""Subscriptions and searches. Moments are seconds since 1970."""

import datetime
from dataclasses import dataclass, field

from storyscope.model.article import Article, Skipped


@dataclass(frozen=True)
class Feed:
    url: str
    keywords: str
    # What the site called the version that was last read.
    etag: str = ""
    last_modified: str = ""
    checked_at: float = 0
    succeeded_at: float = 0
    # By the last successful check.
    imported: int = 0
    # Since the last success.
    failures: int = 0
    error: str = ""
    due_at: float = 0
    # The site asked not to be polled before this.
    closed_until: float = 0
    # It came with an archive, and is not read until the user subscribes to it again.
    paused: bool = False
    # Both 0 until it is stored.
    id: int = 0
    story_id: int = 0


@dataclass(frozen=True)
class Search:
    """A GDELT search, stored until its articles are in the story."""

    query: str
    first: datetime.date
    last: datetime.date
    max_articles: int
    full_text: bool
    # The start and end of each span of time that is still to be listed.
    spans: list[tuple[int, int]] = field(default_factory=list)
    # The number of spans too short to split that had more articles than one answer holds.
    crowded: int = 0
    skipped: list[Skipped] = field(default_factory=list)
    # Both 0 until it is stored.
    id: int = 0
    story_id: int = 0


@dataclass(frozen=True)
class Hit:
    article: Article
    # Whether its page has been asked for.
    is_visited: bool = False
    remark: str = ""
