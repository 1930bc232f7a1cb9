"""Lets work that is in no hurry go on between a user's moves."""

import time
from collections.abc import Callable

# Longer than the gaps between the graphs of a drag.
_LULL_SECONDS = 0.25
# On a busy server there may be no lull at all.
_PATIENCE_SECONDS = 30


class Lulls:
    def __init__(self) -> None:
        self._busy_until = 0.0

    def interrupt(self) -> None:
        self._busy_until = time.monotonic() + _LULL_SECONDS

    def waiter(self) -> Callable[[], None]:
        """For one piece of work, to call between its steps."""
        latest = time.monotonic() + _PATIENCE_SECONDS

        def wait() -> None:
            while (seconds := min(self._busy_until, latest) - time.monotonic()) > 0:
                time.sleep(seconds)

        return wait
