"""The one way to have heavy work done. Tasks are idempotent, so those of a dead worker are run again."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError, Future, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from storyscope.errors import WorkerError
from storyscope.services.jobs import processes

Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 3
# How often a wait reports its progress, which is when it can be cancelled.
_REPORT_SECONDS = 0.5


@contextmanager
def _cancelling(futures: Sequence[Future[Result]]) -> Iterator[None]:
    """After an error or an interruption, nobody wants the rest."""
    try:
        yield
    finally:
        for future in futures:
            future.cancel()


@dataclass(frozen=True)
class Pool:
    workers: int | None
    # The address of a Dask cluster, which then takes the place of this computer's processes.
    scheduler: str | None = None

    @cached_property
    def size(self) -> int:
        from loky import cpu_count

        return self.workers or int(cpu_count())

    def submit(self, task: Callable[[Item], Result], item: Item) -> Future[Result]:
        if not self.scheduler:
            return processes.submit(self.size, task, item)
        from storyscope.services.jobs import cluster

        return cluster.submit(self.scheduler, task, item)

    def _result(self, future: Future[Result], on_wait: Callable[[], None]) -> Result:
        while True:
            is_done = bool(wait([future], _REPORT_SECONDS).done)
            if self.scheduler:
                from storyscope.services.jobs import cluster

                cluster.check_on(self.scheduler, future)
            if is_done:
                return future.result()
            on_wait()

    def start(
        self, task: Callable[[Item], Result], items: Sequence[Item], on_done: Callable[[float], None]
    ) -> Callable[[], list[Result]]:
        """Sets the workers going. The result waits for them, as `map` does."""
        futures = self._submit(task, items)

        def finish() -> list[Result]:
            results: list[Result] = []

            def report() -> None:
                on_done(len(results) / len(items))

            for attempt in range(_ATTEMPTS):
                running = self._submit(task, items[len(results) :]) if attempt else futures
                # These mean that a worker of this computer has died, or that the scheduler was lost.
                with _cancelling(running), suppress(BrokenExecutor, CancelledError):
                    for future in running:
                        results.append(self._result(future, report))
                        report()
                if len(results) == len(items):
                    return results
            raise WorkerError(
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
        with _cancelling(futures):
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
