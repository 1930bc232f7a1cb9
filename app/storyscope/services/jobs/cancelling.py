"""Stopping long work, by a button or by Ctrl+C, and saying what it leaves."""

import signal
import threading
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


@contextmanager
def ctrl_c_put_off() -> Iterator[None]:
    """The first Ctrl+C takes effect at the block's end, and a second at once."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.getsignal(signal.SIGINT)

    def restore(*_: object) -> object:
        return signal.signal(signal.SIGINT, usual)

    signal.signal(signal.SIGINT, restore)
    try:
        yield
    finally:
        if restore() is not restore:
            signal.raise_signal(signal.SIGINT)


def outcome_of(stop: KeyboardInterrupt) -> str:
    return " ".join(["Cancelled.", *getattr(stop, "__notes__", [])])
