"""The one executor for heavy work. Tasks are idempotent, so those of a dead worker are run again."""

import signal
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from storyscope.errors import StoryscopeError

Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 3
_IDLE_SECONDS = 300
# The workers already fill the cores.
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"], "1")


def _ignore_interrupts() -> None:
    """A terminal sends Ctrl+C to the workers too. If they died of it, their tasks would be run again."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@dataclass(frozen=True)
class Pool:
    workers: int | None

    @property
    def size(self) -> int:
        from loky import cpu_count

        return self.workers or int(cpu_count())

    def executor(self) -> Executor:
        # loky replaces a broken pool, lets idle workers go, and does not rerun the caller's script.
        from loky import get_reusable_executor

        executor: Executor = get_reusable_executor(
            self.size, timeout=_IDLE_SECONDS, env=_ONE_THREAD, initializer=_ignore_interrupts
        )
        return executor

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
        """Fewer futures than items if the pool breaks meanwhile."""
        futures: list[Future[Result]] = []
        if items:
            with suppress(BrokenExecutor):
                executor = self.executor()
                futures.extend(executor.submit(task, item) for item in items)
        return futures
