"""Numbered items that are worked off in the background, the most wanted first."""

import logging
import threading
import time
from collections import deque
from collections.abc import Callable
from enum import IntEnum

import numpy as np

from storyscope.errors import StoryscopeError
from storyscope.model.arrays import Flags, Ints

_WAITING, _RUNNING, _DONE = range(3)
# A page that has moved on no longer wants what it asked for this many requests ago.
_REMEMBERED = 8


class Urgency(IntEnum):
    NOW = 0
    SOON = 1
    SOMETIME = 2


class Backlog:
    """Each item is done once, in batches, by at most `lanes` threads and by those who wait for it."""

    def __init__(
        self, size: int, work: Callable[[Ints], None], *, batch: int, lanes: int, on_idle: Callable[[], None]
    ) -> None:
        self._work, self._batch, self._free_lanes, self._on_idle = work, batch, lanes, on_idle
        self._state = np.full(size, _WAITING, dtype=np.int8)
        self._requests: list[deque[Ints]] = [deque(maxlen=_REMEMBERED) for _ in Urgency]
        self._changed = threading.Condition()
        self._failure: StoryscopeError | None = None
        self._is_closed = False
        self._paused_until = 0.0

    def is_done(self, items: Ints) -> Flags:
        done: Flags = self._state[items] == _DONE
        return done

    def request(self, items: Ints, urgency: Urgency) -> None:
        """Puts the items before all others of their urgency, and returns at once."""
        with self._changed:
            if self._is_closed or not (self._state[items] == _WAITING).any():
                return
            self._requests[urgency].appendleft(items)
            self._changed.notify_all()
            for _ in range(self._free_lanes):
                threading.Thread(target=self._run_lane, daemon=True).start()
            self._free_lanes = 0

    def pause(self, seconds: float) -> None:
        """Starts no batch for so long, except for what is wanted now or waited for. Zero ends a pause."""
        with self._changed:
            self._paused_until = time.monotonic() + seconds
            self._changed.notify_all()

    def raise_failure(self) -> None:
        """Reports, once, what stopped the background work. The next request tries again."""
        with self._changed:
            failure, self._failure = self._failure, None
        if failure:
            raise failure

    def finish(self, items: Ints, urgency: Urgency, on_done: Callable[[float], None]) -> None:
        """Returns when the items are done. `on_done` is told the share that is."""
        self.request(items, urgency)
        while not (done := self.is_done(items)).all():
            on_done(float(done.mean()))
            with self._changed:
                if self._is_closed:
                    raise StoryscopeError("Storyscope was stopped before the answer was ready.")
                batch = self._take(items)
                if not len(batch) and (self._state[items] == _RUNNING).any():
                    self._changed.wait()
            if len(batch):
                self._do(batch)

    def drop_requests(self) -> None:
        """Those who wait still finish their own."""
        with self._changed:
            for requests in self._requests:
                requests.clear()

    def close(self) -> None:
        """For the program's end: starts no further batch, and sends away those who wait."""
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    def _take(self, items: Ints) -> Ints:
        batch = np.unique(items[self._state[items] == _WAITING][: self._batch])
        self._state[batch] = _RUNNING
        return batch

    def _do(self, batch: Ints) -> None:
        outcome = _WAITING
        try:
            self._work(batch)
            outcome = _DONE
        finally:
            with self._changed:
                self._state[batch] = outcome
                self._changed.notify_all()

    def _next_batch(self) -> Ints | None:
        """None frees the lane."""
        with self._changed:
            while not self._is_closed and any(self._requests):
                requests = next(filter(None, self._requests))
                pause = self._paused_until - time.monotonic()
                if pause > 0 and not self._requests[Urgency.NOW]:
                    self._changed.wait(pause)
                elif len(batch := self._take(requests[0])):
                    return batch
                else:
                    requests.popleft()
            self._free_lanes += 1
            return None

    def _run_lane(self) -> None:
        while (batch := self._next_batch()) is not None:
            if not self.attempt(self._do, batch):
                with self._changed:
                    self._free_lanes += 1
                return
        if not self._is_closed:
            self.attempt(self._on_idle)

    def attempt(self, step: Callable[..., None], *arguments: object) -> bool:
        """Runs a step in a thread that nobody waits for, and keeps its failure for `raise_failure`."""
        try:
            step(*arguments)
        except StoryscopeError as error:
            self._failure = error
        except Exception:
            # The pool refuses work once the program is ending.
            if not self._is_closed:
                logging.getLogger(__name__).exception("Background work failed")
            self._failure = StoryscopeError("Background work failed. The server's log has the details.")
        else:
            return True
        return False
