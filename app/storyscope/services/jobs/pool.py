"""The one executor for heavy work. Tasks are idempotent, so those of a dead worker are run again."""

from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, Executor
from dataclasses import dataclass
from typing import TypeVar

from storyscope.errors import StoryscopeError

Item = TypeVar("Item")
Result = TypeVar("Result")

_ATTEMPTS = 3
_IDLE_SECONDS = 300
# The workers already fill the cores.
_ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"], "1")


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

        executor: Executor = get_reusable_executor(self.size, timeout=_IDLE_SECONDS, env=_ONE_THREAD)
        return executor

    def map(
        self, task: Callable[[Item], Result], items: Sequence[Item], on_done: Callable[[float], None]
    ) -> list[Result]:
        """The results in order. `on_done` is told the share that is finished."""
        results: list[Result] = []
        for _ in range(_ATTEMPTS):
            try:
                for result in self.executor().map(task, items[len(results) :]):
                    results.append(result)
                    on_done(len(results) / len(items))
            except BrokenExecutor:
                continue
            return results
        raise StoryscopeError(
            "The worker processes keep dying, perhaps for lack of memory. Try STORYSCOPE_WORKERS=1."
        )
