"""How long work tells a terminal or a page how far it has come."""

from collections.abc import Callable

# Called with the stage in plain words, and the share of it that is done (None if unknown).
Progress = Callable[[str, float | None], None]


def silent(stage: str, share: float | None) -> None:
    """Report to no one."""
