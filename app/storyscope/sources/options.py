"""What a user can settle when a file does not."""

from dataclasses import dataclass
from typing import Literal

DateOrder = Literal["dmy", "mdy"]


@dataclass(frozen=True)
class ReadOptions:
    date_order: DateOrder | None = None
    date_column: str | None = None
    text_column: str | None = None
    title_column: str | None = None
