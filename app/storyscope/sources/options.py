"""What a user or caller can settle when a file does not."""

import datetime
from dataclasses import dataclass
from typing import Literal

DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class ReadOptions:
    date_order: DateOrder | None = None
    date_column: str | None = None
    text_column: str | None = None
    title_column: str | None = None
    source_column: str | None = None
    url_column: str | None = None

    def named_columns(self) -> dict[str, str]:
        """The column that was asked for, by part of an article."""
        wanted = {
            "date": self.date_column,
            "title": self.title_column,
            "text": self.text_column,
            "source": self.source_column,
            "url": self.url_column,
        }
        return {part: column for part, column in wanted.items() if column is not None}


@dataclass(frozen=True)
class Known:
    """What a feed or a search said of a page. It stands in where the page itself says nothing."""

    date: datetime.date | None = None
    title: str = ""
