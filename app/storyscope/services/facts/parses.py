"""Parses by the hash of their sentence. Each batch is a file of its own, so writers need no lock."""

import hashlib
import json
import secrets
import shutil
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from storyscope.model.arrays import Hashes, Ints, bounds_of, take_rows
from storyscope.model.fact import Passage, Statement
from storyscope.storage.derived import DerivedFiles

_KEY = "batch"
# So many small files are joined into one, until that has so many parses.
_MOST_SMALL_FILES, _LARGE_PARSES = 16, 16_000


def _hashes(passages: Sequence[Passage]) -> Hashes:
    texts = (f"{one.is_headline:d}{one.text}".encode(errors="replace") for one in passages)
    return np.frombuffer(b"".join(hashlib.blake2b(text, digest_size=8).digest() for text in texts), "<u8")


@dataclass(frozen=True)
class _Batch:
    """Hashes in order, each with its run of JSON. It is mapped from its file, and decoded when asked for."""

    hashes: Hashes
    bounds: Ints
    data: Ints

    @classmethod
    def of(cls, hashes: Hashes, sizes: Ints, data: Ints) -> "_Batch":
        hashes, rows = np.unique(hashes, return_index=True)
        return cls(hashes, bounds_of(sizes[rows]), take_rows(data, bounds_of(sizes), rows))

    def statements(self, row: int) -> list[Statement]:
        encoded = self.data[self.bounds[row] : self.bounds[row + 1]].tobytes()
        return [Statement(**fields) for fields in json.loads(encoded)]


class Parses:
    def __init__(self, root: Path, version: str) -> None:
        for stale in set(root.glob("*")) - {root / version}:
            shutil.rmtree(stale, ignore_errors=True)
        self._files, self._lock = DerivedFiles(root / version), threading.Lock()
        self._batches: dict[str, _Batch] = {}
        for path in self._files.folder.glob(f"*.{_KEY}.arrays"):
            name = path.name.partition(".")[0]
            if batch := self._files.load(name, _KEY, _Batch):
                self._batches[name] = batch

    def known(self, passages: Sequence[Passage]) -> dict[Passage, list[Statement]]:
        hashes, found = _hashes(passages), {}
        with self._lock:
            for batch in self._batches.values():
                rows = batch.hashes.searchsorted(hashes)
                for index in np.flatnonzero(batch.hashes.take(rows, mode="clip") == hashes).tolist():
                    found[passages[index]] = batch.statements(rows[index])
        return found

    def add(self, parsed: Mapping[Passage, list[Statement]]) -> None:
        encoded = [json.dumps(list(map(asdict, statements))).encode() for statements in parsed.values()]
        sizes, data = np.array(list(map(len, encoded))), np.frombuffer(b"".join(encoded), np.uint8)
        with self._lock:
            self._save(_Batch.of(_hashes(list(parsed)), sizes, data))
            small = [name for name, batch in self._batches.items() if len(batch.hashes) < _LARGE_PARSES]
            if len(small) > _MOST_SMALL_FILES:
                self._join(small)

    def _save(self, batch: _Batch) -> None:
        name = secrets.token_hex(8)
        self._batches[name] = self._files.save(name, _KEY, batch)

    def _join(self, names: list[str]) -> None:
        """A reader that starts meanwhile may miss some parses, and then makes them again."""
        columns = [(one.hashes, np.diff(one.bounds), one.data) for one in map(self._batches.pop, names)]
        self._save(_Batch.of(*map(np.concatenate, zip(*columns, strict=True))))
        for name in names:
            with suppress(OSError):
                (self._files.folder / f"{name}.{_KEY}.arrays").unlink()
