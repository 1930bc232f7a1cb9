"""Which of a story's articles are in view."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scope:
    """The default is the whole story."""

    # In its standard spelling, so that two ways to write one query are one scope.
    query: str = ""
    # YYYY-MM-DD: only what had been published by then.
    as_of: str | None = None

    def __bool__(self) -> bool:
        return bool(self.query or self.as_of)

    def __str__(self) -> str:
        known = f"as known on {self.as_of}" if self.as_of else ""
        return ", ".join(filter(None, [self.query, known]))


@dataclass(frozen=True)
class SavedScope:
    name: str
    query: str
