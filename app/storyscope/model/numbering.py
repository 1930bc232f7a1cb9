"""Where a text stands in a long list."""

from collections.abc import Iterable, Sequence

import numpy as np

from storyscope.model.arrays import Flags

_PLACE_BITS = 32
_PLACE = (1 << _PLACE_BITS) - 1


class Numbering:
    """Ready several times sooner than a dictionary, which a large story's first question would wait for."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._texts = texts
        hashes = np.fromiter(map(hash, texts), np.int64, len(texts))
        self._entries = np.sort(hashes & ~_PLACE | np.arange(len(texts)))

    def __reduce__(self) -> tuple[type["Numbering"], tuple[Sequence[str]]]:
        """Another process hashes differently."""
        return Numbering, (self._texts,)

    def all(self, text: str) -> list[int]:
        key = hash(text) & ~_PLACE
        alike = self._entries[self._entries.searchsorted(key) : self._entries.searchsorted(key | _PLACE)]
        return [place for entry in alike.tolist() if self._texts[place := entry & _PLACE] == text]

    def among(self, wanted: Iterable[str]) -> Flags:
        """Per place: its text is a wanted one."""
        flags = np.zeros(len(self._texts), dtype=bool)
        flags[[place for text in wanted for place in self.all(text)]] = True
        return flags

    def get(self, text: str) -> int | None:
        found = self.all(text)
        return found[-1] if found else None

    def __contains__(self, text: str) -> bool:
        return bool(self.all(text))

    def __getitem__(self, text: str) -> int:
        if (place := self.get(text)) is None:
            raise KeyError(text)
        return place
