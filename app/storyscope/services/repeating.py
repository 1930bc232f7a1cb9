"""Work that a server does now and then."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from storyscope.errors import StoryscopeError


@contextmanager
def repeating(name: str, work: Callable[[], None], seconds: float) -> Iterator[None]:
    """Does `work` in the background, now and after each pause. The block's end does not wait for it."""
    has_ended = threading.Event()

    def run() -> None:
        while not has_ended.is_set():
            try:
                work()
            except (StoryscopeError, OSError):
                logging.getLogger(__name__).exception("%s failed", name)
            has_ended.wait(seconds)

    threading.Thread(target=run, name=name, daemon=True).start()
    try:
        yield
    finally:
        has_ended.set()
