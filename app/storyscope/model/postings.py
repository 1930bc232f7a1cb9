"""Where each value of a long array occurs."""

from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Ints, bounds_of


@dataclass(frozen=True)
class Postings:
    bounds: Ints
    positions: Ints

    @classmethod
    def of(cls, values: Ints, size: int) -> "Postings":
        # Sorting value and position as one number is several times faster than a stable argsort.
        packed = np.sort(values.astype(np.int64) << 32 | np.arange(len(values)))
        return cls(bounds_of(np.bincount(values, minlength=size)), packed.astype(np.int32))

    def between(self, value: int, start: int, stop: int) -> Ints:
        """The positions of `value` in start:stop, in order."""
        positions = self.positions[self.bounds[value] : self.bounds[value + 1]]
        first, last = np.searchsorted(positions, np.array([start, stop], dtype=positions.dtype))
        return positions[first:last]
