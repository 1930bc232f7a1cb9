"""A term's label: its commonest spelling, numbered if a commoner term has the same one."""

import re
from collections import Counter

import numpy as np

from storyscope.model.arrays import Flags, Ints, firsts
from storyscope.model.stretches import join_columns, stretches, tally

_NUMBER = re.compile(r" \(\d+\)$")


def commonest(key: Ints, choice: Ints, where: Flags | None = None) -> dict[int, int]:
    """The most frequent choice among each key's occurrences."""

    def count(part: slice) -> tuple[Ints, Ints]:
        pairs = key[part].astype(np.int64) << 32 | choice[part]
        return np.unique(pairs if where is None else pairs[where[part]], return_counts=True)

    found, times = join_columns(count, stretches(0, len(key)))
    pairs, which = np.unique(found, return_inverse=True)
    counts = np.bincount(which, times)
    pairs = pairs[np.lexsort((-counts, pairs >> 32))]
    pairs = pairs[firsts(pairs >> 32)]
    return dict(zip((pairs >> 32).tolist(), (pairs & 0xFFFFFFFF).tolist(), strict=True))


def label_keys(
    keys: list[str], key: Ints, spellings: list[str], spelling: Ints, is_own: Flags
) -> dict[int, str]:
    """`is_own` marks the occurrences that are spelled as their key. They are preferred, so that neither
    a short form nor a merged term takes over the label."""
    preferred = is_own | (tally(key, len(keys), is_own) == 0)[key]
    chosen, counts = commonest(key, spelling, preferred), tally(key, len(keys)).tolist()
    seen: Counter[str] = Counter()
    labels = {}
    for index in sorted(chosen, key=lambda index: (-counts[index], keys[index])):
        text = spellings[chosen[index]]
        seen[text] += 1
        labels[index] = text if seen[text] == 1 else f"{text} ({seen[text]})"
    return labels


def unnumbered(label: str) -> str:
    return _NUMBER.sub("", label)
