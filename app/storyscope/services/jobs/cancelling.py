"""Stopping long work, by a button or by Ctrl+C, and saying what it leaves."""

from collections.abc import Iterator
from contextlib import contextmanager


class Cancelled(KeyboardInterrupt):
    """Raised where work reports its progress. Like Ctrl+C, it passes every handler of failures."""


@contextmanager
def if_cancelled(outcome: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt as stop:
        stop.add_note(outcome)
        raise


def outcome_of(stop: KeyboardInterrupt) -> str:
    return " ".join(["Cancelled.", *getattr(stop, "__notes__", [])])
