"""Array types, and the few operations on runs of rows that every layer needs."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]
Hashes = NDArray[np.uint64]


def bounds_of(lengths: Ints | Flags) -> Ints:
    """Row i spans bounds[i]:bounds[i + 1]."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def owners_of(bounds: Ints) -> Ints:
    """For each item, the row that holds it."""
    return np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))


def ranges(starts: Ints, stops: Ints) -> Ints:
    """All of starts[i]:stops[i], one after the other."""
    lengths = stops - starts
    return np.repeat(starts - bounds_of(lengths)[:-1], lengths) + np.arange(lengths.sum())


def take_rows(values: NDArray[Any], bounds: Ints, rows: Ints) -> NDArray[Any]:
    """The rows' items, one row after the other. For long rows it is quicker and smaller than `ranges`."""
    ends = zip(bounds[rows].tolist(), bounds[rows + 1].tolist(), strict=True)
    return np.concatenate([values[:0], *(values[start:stop] for start, stop in ends)])


def row_sums(values: Ints | Flags, bounds: Ints) -> Ints:
    sums, filled = np.zeros(len(bounds) - 1, dtype=np.int64), np.flatnonzero(np.diff(bounds))
    sums[filled] = np.add.reduceat(values[: bounds[-1]], bounds[filled], dtype=np.int64)
    return sums


def firsts(ordered: NDArray[Any]) -> Flags:
    """Where a new value begins in a sorted array."""
    begins = np.ones(len(ordered), dtype=bool)
    begins[1:] = ordered[1:] != ordered[:-1]
    return begins


def any_between(ordered: Ints, starts: Ints, stops: Ints) -> Flags:
    """Whether the sorted array has a value in each of starts[i]:stops[i]."""
    # In the array's own type, or NumPy would convert all of it.
    before, until = ordered.searchsorted(np.stack([starts, stops]).astype(ordered.dtype))
    return np.asarray(before < until)


def shifted(values: NDArray[Any], by: int) -> NDArray[Any]:
    """values[i + by] at i, and zero beyond the ends."""
    moved = np.zeros_like(values)
    if abs(by) < len(values):
        size = len(values) - abs(by)
        moved[max(0, -by) :][:size] = values[max(0, by) :][:size]
    return moved
