"""Work on a long array, one stretch at a time.

A stretch's temporaries fit the processor's cache, and a story's memory is that of its results alone.
No result depends on where the stretches are cut.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from storyscope.model.arrays import Flags, Ints

Part = TypeVar("Part")
Result = TypeVar("Result")

STRETCH_ITEMS = 1 << 17
_TABLE_CELLS_PER_KEY = 20
_THREADS = min(4, os.cpu_count() or 1)


def stretches(start: int, stop: int) -> list[slice]:
    """They cover start:stop. There is always one, so that an empty array gives an empty result."""
    return [
        slice(at, min(at + STRETCH_ITEMS, stop)) for at in range(start, max(stop, start + 1), STRETCH_ITEMS)
    ]


def row_stretches(bounds: Ints) -> list[slice]:
    """Runs of whole rows with about a stretch of items each."""
    inner = np.searchsorted(bounds, np.arange(bounds[0] + STRETCH_ITEMS, bounds[-1], STRETCH_ITEMS))
    cuts = sorted({*inner.tolist(), len(bounds) - 1})
    return [slice(*ends) for ends in pairwise([0, *cuts])]


def in_parallel(work: Callable[[Part], Result], parts: Sequence[Part]) -> Iterator[Result]:
    """`map`, never far ahead of its reader. NumPy lets go of the interpreter, so threads fill the cores."""
    if len(parts) == 1:
        yield work(parts[0])
        return
    with ThreadPoolExecutor(_THREADS) as threads:
        ahead: deque[Future[Result]] = deque()
        for part in parts:
            ahead.append(threads.submit(work, part))
            if len(ahead) > 2 * _THREADS:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)


def join_columns(work: Callable[[Part], Iterable[NDArray[Any]]], parts: Sequence[Part]) -> list[NDArray[Any]]:
    """Each of the work's results, concatenated over the parts. A bytearray grows in place, whereas
    `np.concatenate` needs everything twice."""
    columns: dict[int, tuple[bytearray, np.dtype[Any]]] = {}
    for results in in_parallel(work, parts):
        for index, result in enumerate(results):
            column, dtype = columns.setdefault(index, (bytearray(), result.dtype))
            column += np.ascontiguousarray(result, dtype).data
    return [np.frombuffer(column, dtype) for column, dtype in columns.values()]


def join(work: Callable[[Part], NDArray[Any]], parts: Sequence[Part]) -> NDArray[Any]:
    return join_columns(lambda part: [work(part)], parts)[0]


def places(flags: Flags | Ints, offset: int = 0) -> Ints:
    """`offset + np.flatnonzero(flags)`, in half the room."""
    return join(
        lambda part: flags[part].nonzero()[0].astype(np.int32) + np.int32(offset + part.start),
        stretches(0, len(flags)),
    )


def tally(values: Ints, size: int, where: Flags | None = None) -> Ints:
    """`np.bincount`, which would first copy the values into 64 bits."""
    counts = np.zeros(size, dtype=np.int64)
    for part in stretches(0, len(values)):
        np.add.at(counts, values[part] if where is None else values[part][where[part]], 1)
    return counts


def renumber(values: Ints, numbers: Ints) -> None:
    """`values = numbers[values]`, in place."""
    for part in stretches(0, len(values)):
        values[part] = numbers.take(values[part])


def number_keys(key: Ints, possible: int) -> Ints:
    """The distinct keys. Each key becomes its index among them. A table beats sorting, where it fits."""
    if possible > _TABLE_CELLS_PER_KEY * len(key):
        keys, key[:] = np.unique(key, return_inverse=True)
        return keys
    is_used = np.zeros(possible, dtype=bool)
    is_used[key] = True
    keys, index = np.flatnonzero(is_used), np.empty(possible, dtype=np.int32)
    index[keys] = np.arange(len(keys), dtype=np.int32)
    renumber(key, index)
    return keys
