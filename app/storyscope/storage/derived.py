"""Files derived from the database. Any of them may be deleted; a missing or damaged one reads as None.

A value is one file: a checksum, a JSON outline, then its arrays, which are memory-mapped on reading.
Nothing is pickled.
"""

import dataclasses
import json
import logging
import math
import mmap
import struct
import tempfile
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import numpy as np

Value = TypeVar("Value")

# The checksum of all that follows, and the outline's size.
_HEADER = struct.Struct("<QQ")
_ALIGNMENT = 16


def _outline(value: Any, blocks: list[memoryview | bytes]) -> Any:
    """JSON's view of what it cannot hold itself."""
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    offset = sum(len(block) for block in blocks)
    blocks += [np.ascontiguousarray(value).reshape(-1).view(np.uint8).data, bytes(-value.nbytes % _ALIGNMENT)]
    return {"array": [value.shape, value.dtype.str, offset]}


def _restore(kind: Any, outline: Any, data: memoryview) -> Any:
    if outline is None:
        return None
    if isinstance(kind, type) and dataclasses.is_dataclass(kind):
        hints = get_type_hints(kind)
        return kind(**{name: _restore(hints[name], part, data) for name, part in outline.items()})
    if get_origin(kind) is np.ndarray:
        shape, dtype, offset = outline["array"]
        # Unlike `np.ndarray`, this refuses to take a file's bytes for pointers to objects.
        return np.frombuffer(data, dtype, math.prod(shape), offset).reshape(shape)
    inner = next((part for part in get_args(kind) if dataclasses.is_dataclass(part)), None)
    if inner and get_origin(kind) is list:
        return [_restore(inner, part, data) for part in outline]
    return _restore(inner, outline, data) if inner else outline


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
        try:
            with (self.folder / f"{name}.{key}.arrays").open("rb") as file:
                data = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            checksum, size = _HEADER.unpack_from(data)
        except (OSError, ValueError, struct.error):
            return None
        data = data[_HEADER.size :]
        if not size or zlib.crc32(data) != checksum:
            return None
        value: Value = _restore(kind, json.loads(bytes(data[:size])), data[size:])
        return value

    def save(self, name: str, key: str, value: object) -> None:
        blocks: list[memoryview | bytes] = []
        outline = json.dumps(value, default=lambda part: _outline(part, blocks)).encode()
        outline += b" " * (-len(outline) % _ALIGNMENT)
        checksum = 0
        for block in (outline, *blocks):
            checksum = zlib.crc32(block, checksum)
        target = self.folder / f"{name}.{key}.arrays"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=self.folder, prefix=f"{name}.", delete=False) as file:
                file.writelines([_HEADER.pack(checksum, len(outline)), outline, *blocks])
            # On Windows a file that is still mapped can be neither replaced nor deleted.
            # And another thread or process that saved first has cleared this file away as stale.
            with suppress(PermissionError, FileNotFoundError):
                Path(file.name).replace(target)
        except OSError as error:
            # The caller has the value, so a full disk costs only time. What was begun is cleared away below.
            _warn_once(error.strerror)
        for stale in set(self.folder.glob(f"{name}.*")) - {target}:
            with suppress(OSError):
                stale.unlink()


class Unstored(DerivedFiles):
    """For values that are quick to make again and too many to keep."""

    def load(self, name: str, key: str, kind: type[Value]) -> Value | None:
        return None

    def save(self, name: str, key: str, value: object) -> None:
        pass
