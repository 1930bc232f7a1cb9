"""One request at a time to each host, with a pause between them."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from email.utils import mktime_tz, parsedate_tz

from storyscope.sources.online.failures import FetchError

_LONGEST_WAIT = 120
_LONGEST_RETRY_AFTER = 7 * 24 * 3600


@dataclass(frozen=True)
class Clock:
    now: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep


@dataclass
class _Host:
    lock: threading.Lock = field(default_factory=threading.Lock)
    free_at: float = 0


class Pace:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._hosts: dict[str, _Host] = {}

    @contextmanager
    def turn(self, name: str, pause: float) -> Iterator[None]:
        """Waits until the host is free, and leaves it alone afterwards: longer if it asks for that."""
        host = self._hosts.setdefault(name, _Host())
        with host.lock:
            wait = host.free_at - self._clock.now()
            if wait > _LONGEST_WAIT:
                minutes = math.ceil(wait / 60)
                raise FetchError(f"{name} asked for no requests for {minutes} minutes", retry_after=wait)
            if wait > 0:
                self._clock.sleep(wait)
            try:
                yield
            except FetchError as error:
                pause = max(pause, error.retry_after or 0)
                raise
            finally:
                host.free_at = self._clock.now() + pause


def seconds_to_wait(retry_after: str, now: float) -> float | None:
    """The header Retry-After holds seconds or a date."""
    try:
        date = parsedate_tz(retry_after)
        seconds = mktime_tz(date) - now if date else int(retry_after)
    except (ValueError, OverflowError):
        return None
    return min(max(seconds, 0), _LONGEST_RETRY_AFTER)
