"""The one executor for heavy work. Tasks are idempotent, so those of a dead worker are run again."""

import atexit
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from storyscope.errors import StoryscopeError

Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 3
_IDLE_SECONDS = 300
_NICENESS = 5
# The workers already fill the cores.
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"], "1")


_LOCK = threading.Lock()
# By size. All threads share one, so the model is loaded once a core; loky's reusable executor is per thread.
_executors: dict[int, Executor] = {}
# An executor that lives until modules are torn down prints an error.
atexit.register(_executors.clear)


def _prepare_worker() -> None:
    # A terminal sends Ctrl+C to the workers too. If they died of it, their tasks would be run again.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    # The server and the browser come first, since someone is watching them.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    first_parent = os.getppid()

    def end_with_parent() -> None:
        while os.getppid() == first_parent:
            time.sleep(1)
        os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()


@dataclass(frozen=True)
class Pool:
    workers: int | None

    @cached_property
    def size(self) -> int:
        from loky import cpu_count

        return self.workers or int(cpu_count())

    def submit(self, task: Callable[[Item], Result], item: Item) -> Future[Result]:
        """Replaces the executor if a worker of it has died."""
        # loky lets idle workers go, and does not rerun the caller's script in them.
        from loky import ProcessPoolExecutor

        size = self.size
        with _LOCK:
            with suppress(KeyError, BrokenExecutor):
                return _executors[size].submit(task, item)
            _executors[size] = ProcessPoolExecutor(
                size, timeout=_IDLE_SECONDS, env=_ONE_THREAD, initializer=_prepare_worker
            )
            return _executors[size].submit(task, item)

    def start(
        self, task: Callable[[Item], Result], items: Sequence[Item], on_done: Callable[[float], None]
    ) -> Callable[[], list[Result]]:
        """Sets the workers going. The result waits for them, as `map` does."""
        futures = self._submit(task, items)

        def finish() -> list[Result]:
            results: list[Result] = []
            for attempt in range(_ATTEMPTS):
                running = self._submit(task, items[len(results) :]) if attempt else futures
                try:
                    with suppress(BrokenExecutor):
                        for future in running:
                            results.append(future.result())
                            on_done(len(results) / len(items))
                finally:
                    # After an error or an interruption, nobody wants the rest.
                    for future in running:
                        future.cancel()
                if len(results) == len(items):
                    return results
            raise StoryscopeError(
                "The worker processes keep dying, perhaps for lack of memory. Try STORYSCOPE_WORKERS=1."
            )

        return finish

    def map(
        self, task: Callable[[Item], Result], items: Sequence[Item], on_done: Callable[[float], None]
    ) -> list[Result]:
        """The results in order. `on_done` is told the share that is finished."""
        return self.start(task, items, on_done)()

    def share(
        self, task: Callable[[Item], Result], items: Sequence[Item], on_done: Callable[[float], None]
    ) -> list[Result]:
        """`map`, with this process working from the other end, so it never waits for busy workers."""
        futures = self._submit(task, items[:-1])
        results: dict[int, Result] = {}
        for index in reversed(range(len(items))):
            future = futures[index] if index < len(futures) else None
            if future and not future.cancel() and future.done() and not future.exception():
                results[index] = future.result()
            else:
                results[index] = task(items[index])
            on_done((len(results) + sum(future.done() for future in futures[:index])) / len(items))
        return [results[index] for index in range(len(items))]

    def _submit(self, task: Callable[[Item], Result], items: Sequence[Item]) -> list[Future[Result]]:
        return [self.submit(task, item) for item in items]
