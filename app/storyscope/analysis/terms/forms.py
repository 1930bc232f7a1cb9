"""Work done once per distinct form, then spread over the tokens by indexing."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from typing import TypeVar

import numpy as np

from storyscope.model.arrays import Flags, Hashes, Ints, row_sums

HYPHEN, DASH = "-", " -"
_MAX_WORD_LETTERS = 64
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)

Key = TypeVar("Key", bound=Hashable)


def flag(forms: Sequence[str], test: Callable[[str], object]) -> Flags:
    return np.fromiter(map(test, forms), dtype=bool, count=len(forms))


def among(forms: Sequence[str], wanted: Set[str]) -> Flags:
    return flag(forms, wanted.__contains__)


def number(keys: Iterable[Key]) -> tuple[list[Key], Ints]:
    """The distinct keys in order of first appearance, and each key's index among them."""
    ids: dict[Key, int] = {}
    numbers = np.array([ids.setdefault(key, len(ids)) for key in keys], dtype=np.int32)
    return list(ids), numbers


def is_word(form: str) -> bool:
    return form[:1].isalpha() and len(form) <= _MAX_WORD_LETTERS and "/" not in form and "@" not in form


def is_figure(form: str) -> bool:
    return form.lstrip("$£€")[:1].isdigit()


def join_key(word_keys: Iterable[str]) -> str:
    """A term's identity, the same with or without hyphens."""
    return " ".join(key for key in word_keys if key not in (HYPHEN, DASH))


def join_forms(forms: Iterable[str]) -> str:
    # An elided word leans on the next: "d'Ivoire".
    spaced = "".join(form.strip() + " " * (len(form) == 1 or form[-1] != "'") for form in forms)
    return spaced.rstrip().replace(" - ", "-").replace(" '", "'")


def ngram_hashes(values: Hashes, size: int) -> Hashes:
    """A hash of values[i : i + size] at each i."""
    hashes = values.copy()
    for offset in range(1, size):
        hashes *= _MULTIPLIER
        hashes[:-offset] += values[offset:]
    return hashes


def hashes_at(values: Ints, starts: Ints, size: int) -> Hashes:
    """`ngram_hashes` of the values, at `starts` only."""
    hashes = np.zeros(len(starts), dtype=np.uint64)
    for offset in range(size):
        hashes *= _MULTIPLIER
        hashes += values[starts + offset].astype(np.uint64)
    return hashes


def row_hashes(values: Hashes, bounds: Ints) -> Hashes:
    """A hash of each row's values in their order."""
    offsets = (np.arange(len(values)) - np.repeat(bounds[:-1], np.diff(bounds))).view(np.uint64)
    weighted = values * ((2 * offsets + 1) * _MULTIPLIER)
    # Sums wrap around alike with and without a sign.
    return row_sums(weighted.view(np.int64), bounds).view(np.uint64)
