"""A recursion along a long sequence, run on all of its blocks at once.

A Python loop over 100,000 words is slow, but a Markov chain soon forgets how it began. So every
block starts from a guess, and then again from where the block before it ended, until the new values
meet the old. The result is that of the plain loop; a chain that never forgets takes a pass a block.
"""

import math
from collections.abc import Callable

import numpy as np

from storyscope.model.arrays import Floats

_RELATIVE_TOLERANCE = 1e-8
_STEPS_BETWEEN_CHECKS = 8
_SHORTEST_BLOCK = 64


def to_blocks(rows: Floats, *, padding: float) -> Floats:
    """From [position, column] to [position in block, column, block]."""
    length, columns = rows.shape
    size = min(length, max(_SHORTEST_BLOCK, math.isqrt(length) // 2))
    padded = np.concatenate([rows, np.full((-length % size, columns), padding)])
    return np.ascontiguousarray(padded.reshape(-1, size, columns).transpose(1, 2, 0))


def from_blocks(blocks: Floats) -> Floats:
    return blocks.transpose(2, 0, 1).reshape(-1, blocks.shape[1])


def reverse(blocks: Floats) -> Floats:
    return blocks[::-1, :, ::-1]


def scan(step: Callable[[Floats, Floats], Floats], first: Floats, inputs: Floats) -> Floats:
    """values[0] = first and values[t + 1] = step(values[t], inputs[t]), in blocks like `inputs`."""
    size, _, blocks = inputs.shape
    values = np.empty((size, len(first), blocks))
    current: Floats = np.ones((len(first), blocks))
    for finished_blocks in range(blocks):
        current = np.column_stack([first, current[:, :-1]])
        for position in range(size):
            is_checked = finished_blocks and position % _STEPS_BETWEEN_CHECKS == 0
            if is_checked and (abs(current - values[position]) <= _RELATIVE_TOLERANCE * current).all():
                return values
            values[position] = current
            current = step(current, inputs[position])
    return values
