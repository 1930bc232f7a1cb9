"""Files derived from the database. Any of them may be deleted; a missing or damaged one reads as None.

A value is one file: a checksum, a JSON outline, then its arrays, which are memory-mapped on reading.
Nothing is pickled. Checking a large file takes seconds, so one that has passed gets a receipt, which
holds until the file is written to or replaced.
"""

import dataclasses
import json
import logging
import math
import os
import struct
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

from storyscope.storage.memory import cache_file, map_file

Value = TypeVar("Value")

# The checksum of all that follows, and the outline's size.
_HEADER = struct.Struct("<QQ")
_ALIGNMENT = 16
_LARGE_BYTES = 100_000_000


def _outline(value: Any, blocks: list[memoryview | bytes]) -> Any:
    """The value as JSON can hold it. Its arrays are added to `blocks`."""
    if dataclasses.is_dataclass(value):
        return {
            field.name: _outline(getattr(value, field.name), blocks) for field in dataclasses.fields(value)
        }
    if isinstance(value, list) and value and dataclasses.is_dataclass(value[0]):
        return [_outline(part, blocks) for part in value]
    if not isinstance(value, np.ndarray):
        return value
    offset = sum(len(block) for block in blocks)
    blocks += [np.ascontiguousarray(value).reshape(-1).view(np.uint8).data, bytes(-value.nbytes % _ALIGNMENT)]
    return {"array": [value.shape, value.dtype.str, offset]}


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _restore(kind: Any, outline: Any, data: memoryview) -> Any:
    if outline is None:
        return None
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = _hints(kind)
        return kind(**{name: _restore(hints[name], part, data) for name, part in outline.items()})
    if get_origin(kind) is np.ndarray:
        shape, dtype, offset = outline["array"]
        # Unlike `np.ndarray`, this refuses to take a file's bytes for pointers to objects.
        return np.frombuffer(data, dtype, math.prod(shape), offset).reshape(shape)
    inner = next((part for part in get_args(kind) if dataclasses.is_dataclass(part)), None)
    if inner and get_origin(kind) is list:
        return [_restore(inner, part, data) for part in outline]
    return _restore(inner, outline, data) if inner else outline


def _receipt(path: Path) -> Path:
    status = path.stat()
    return path.with_suffix(f".{status.st_ino}-{status.st_size}-{status.st_mtime_ns}.checked")


def _vouch_for(path: Path) -> None:
    """The file is flushed first, or a power cut could leave its receipt without its content."""
    with suppress(OSError), path.open("r+b") as file:
        os.fsync(file.fileno())
        _receipt(path).touch()


def _is_intact(path: Path) -> bool:
    if _receipt(path).exists():
        return True
    data = map_file(path)
    checksum, size = _HEADER.unpack_from(data)
    if not size or zlib.crc32(data[_HEADER.size :]) != checksum:
        return False
    if len(data) > _LARGE_BYTES:
        _vouch_for(path)
    return True


@cache
def _warn_once(reason: str | None) -> None:
    logging.getLogger(__name__).warning(
        "The analysis cannot be saved in the data folder (%s), so it will be done again next time.", reason
    )


@dataclasses.dataclass(frozen=True)
class DerivedFiles:
    """Holds one value for each name. Its key says what it was made from."""

    folder: Path

    def keys(self, name: str) -> list[str]:
        return [path.stem.removeprefix(f"{name}.") for path in self.folder.glob(f"{name}.*.arrays")]

    def load(self, name: str, key: str, kind: type[Value]) -> Value | None:
        path = self.folder / f"{name}.{key}.arrays"
        try:
            if not _is_intact(path):
                return None
            data = map_file(path)
        except (OSError, ValueError, struct.error):
            return None
        size, data = _HEADER.unpack_from(data)[1], data[_HEADER.size :]
        value: Value = _restore(kind, json.loads(bytes(data[:size])), data[size:])
        return value

    def read_ahead(self, *names: str) -> None:
        """Has the system fetch these values' files from the disk in order, and not page by page on use."""
        with suppress(OSError):
            for path in [path for name in names for path in self.folder.glob(f"{name}.*.arrays")]:
                cache_file(path)

    def save(self, name: str, key: str, value: Value) -> Value:
        """Returns the value with its arrays mapped from the file, so that their memory can be given back."""
        blocks: list[memoryview | bytes] = []
        outlined = _outline(value, blocks)
        outline = json.dumps(outlined).encode()
        outline += b" " * (-len(outline) % _ALIGNMENT)
        checksum = 0
        for block in (outline, *blocks):
            checksum = zlib.crc32(block, checksum)
        header = _HEADER.pack(checksum, len(outline))
        target = self.folder / f"{name}.{key}.arrays"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.folder, prefix=f"{name}.", delete=False) as file:
                file.writelines([header, outline, *blocks])
            # On Windows a file that is still mapped can be neither replaced nor deleted.
            # And another thread or process that saved first has cleared this file away as stale.
            with suppress(PermissionError, FileNotFoundError):
                Path(file.name).replace(target)
                # Unless another writer has replaced the file already.
                if dataclasses.is_dataclass(value) and (data := map_file(target))[: _HEADER.size] == header:
                    value = _restore(type(value), outlined, data[_HEADER.size + len(outline) :])
        except OSError as error:
            # The caller has the value, so a full disk costs only time. What was begun is cleared away below.
            _warn_once(error.strerror)
        for stale in set(self.folder.glob(f"{name}.*")) - {target}:
            with suppress(OSError):
                stale.unlink()
        if sum(map(len, blocks)) > _LARGE_BYTES:
            _vouch_for(target)
        return value


class Unstored(DerivedFiles):
    """For values that are quick to make again and too many to keep."""

    def load(self, name: str, key: str, kind: type[Value]) -> Value | None:
        return None

    def save(self, name: str, key: str, value: Value) -> Value:
        return value
