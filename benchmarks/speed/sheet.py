"""One group's figures for one story, and the ways of taking them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from statistics import quantiles
from typing import Any, TypeVar

from benchmarks.speed.resources import Run

Case = TypeVar("Case")
# Its keys say what it holds: ms; p50_ms, p95_ms and samples; value and unit; peak_mb; note; failed.
Figure = dict[str, Any]

# A repeated measure runs over its budget, by this much at most, to get its fewest samples.
_FEWEST_SAMPLES, _OVERRUN = 10, 3


class Abandoned(Exception):
    """Ends a group: its process is still busy with what took too long, or the run's time is up."""


def milliseconds(action: Callable[..., object], *arguments: Any, **keywords: Any) -> float:
    started = time.perf_counter()
    action(*arguments, **keywords)
    return (time.perf_counter() - started) * 1000


def spread(times: Sequence[float]) -> Figure:
    if not times:
        return {"note": "no case"}
    cuts = quantiles(times, n=20, method="inclusive") if len(times) > 1 else [times[0]] * 19
    p50, p95 = round(cuts[9], 1), round(cuts[18], 1)
    return {"p50_ms": p50, "p95_ms": p95, "max_ms": round(max(times), 1), "samples": len(times)}


def of_run(run: Run) -> Figure:
    return {"ms": round(run.seconds * 1000), "peak_mb": run.peak_megabytes}


def failure(error: Exception) -> Figure:
    return {"failed": f"{type(error).__name__}: {error}".splitlines()[0][:200]}


@dataclass
class Sheet:
    # For each repeated measure.
    budget_seconds: float
    # For any one answer.
    patience_seconds: float
    # By `time.time`. No measure begins after it.
    deadline: float
    figures: dict[str, Figure] = field(default_factory=dict)

    @contextmanager
    def measuring(self, name: str) -> Iterator[Figure]:
        """Gives the figure to fill in. A failure is noted there, and the next measure goes ahead."""
        if time.time() > self.deadline:
            raise Abandoned("the run's time was up")
        figure = self.figures[name] = {}
        try:
            yield figure
        except Abandoned as error:
            figure.update(failed=str(error))
            raise Abandoned(f"after: {name}") from None
        except Exception as error:
            figure.update(failure(error))

    def once(self, name: str, action: Callable[..., object], *arguments: Any, **keywords: Any) -> None:
        with self.measuring(name) as figure:
            figure["ms"] = round(milliseconds(action, *arguments, **keywords), 1)

    def sample(
        self, name: str, timed: Callable[[Case], float], cases: Iterable[Case], budgets: float = 1
    ) -> None:
        """`timed` gives a case's milliseconds. Cases are taken until they or the budget run out."""
        with self.measuring(name) as figure:
            started, times = time.perf_counter(), []
            for case in cases:
                times.append(timed(case))
                spent = (time.perf_counter() - started) / (budgets * self.budget_seconds)
                if spent > (1 if len(times) >= _FEWEST_SAMPLES else _OVERRUN):
                    break
            figure.update(spread(times))

    def repeat(
        self, name: str, action: Callable[[Case], object], cases: Iterable[Case], budgets: float = 1
    ) -> None:
        self.sample(name, lambda case: milliseconds(action, case), cases, budgets)
