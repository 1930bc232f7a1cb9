"""The user's changes to a story's terms."""

from dataclasses import dataclass
from typing import Literal

Action = Literal["hide", "rename", "merge", "split", "phrase", "separate"]


@dataclass(frozen=True)
class TermEdit:
    """Terms are named by a spelling, not by a number, so an edit outlives new articles and re-analysis."""

    id: int
    action: Action
    term: str
    # The new label, the term to merge into, or the spelling to split off.
    other: str

    @property
    def changes_counts(self) -> bool:
        return self.action not in ("hide", "rename")
