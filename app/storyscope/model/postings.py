"""Where each value of a long array occurs."""

from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Ints, bounds_of, firsts
from storyscope.model.stretches import in_parallel, stretches, tally


@dataclass(frozen=True)
class Postings:
    bounds: Ints
    positions: Ints

    @classmethod
    def of(cls, values: Ints, size: int) -> "Postings":
        def in_order(part: slice) -> tuple[Ints, Ints, Ints]:
            # Sorting value and position as one number is several times faster than a stable argsort.
            packed = values[part].astype(np.int64) << 32 | np.arange(part.start, part.stop)
            packed.sort()
            begins = np.flatnonzero(firsts(packed >> 32))
            return packed[begins] >> 32, begins, packed.astype(np.int32)

        bounds, positions = bounds_of(tally(values, size)), np.empty(len(values), dtype=np.int32)
        filled = bounds.copy()
        for distinct, begins, found in in_parallel(in_order, stretches(0, len(values))):
            times = np.diff(begins, append=len(found))
            positions[np.repeat(filled[distinct] - begins, times) + np.arange(len(found))] = found
            filled[distinct] += times
        return cls(bounds, positions)

    def between(self, value: int, start: int, stop: int) -> Ints:
        """The positions of `value` in start:stop, in order."""
        positions = self.positions[self.bounds[value] : self.bounds[value + 1]]
        first, last = positions.searchsorted(np.array([start, stop], dtype=positions.dtype)).tolist()
        return positions[first:last]

    def spans(self, values: Ints, start: int, stop: int) -> tuple[Ints, Ints]:
        """For many values at once, the range of `positions` that `between` would give: a binary search
        in all their runs together."""
        low, limits = np.tile(self.bounds[values], (2, 1)), np.array([[start], [stop]], dtype=np.int32)
        high = self.bounds[values + 1]
        for power in reversed(range(int((high - low).max(initial=0)).bit_length())):
            further = np.minimum(low + (1 << power), high)
            np.copyto(low, further, where=self.positions[further - 1] < limits)
        return low[0], low[1]
