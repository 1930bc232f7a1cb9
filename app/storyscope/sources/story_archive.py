"""The file of a whole story: gzip over JSON Lines, with a header and then `[table, row]` on each line."""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json
from typing_extensions import TypedDict

from storyscope.errors import SourceError
from storyscope.sources import limits

Record = tuple[str, dict[str, Any]]

SIGNATURE = b'{"storyscope_archive":'
_FAST_COMPRESSION = 3
_DAMAGE = (gzip.BadGzipFile, EOFError, zlib.error)


class Header(TypedDict):
    # The revision of the tables, which is how a newer archive is known.
    storyscope_archive: int
    version: Annotated[str, Field(max_length=40)]
    name: Annotated[str, Field(max_length=200)]
    language: Annotated[str, Field(max_length=40)]


class _Revision(TypedDict):
    storyscope_archive: int


def damaged(reason: str) -> SourceError:
    return SourceError(f"The archive is damaged: {reason}. Nothing was stored. Export or copy it again.")


def _within_limits(lines: Iterable[bytes]) -> Iterator[bytes]:
    size = 0
    for number, line in enumerate(lines, 1):
        size += len(line)
        for amount, most, unit in (
            (size, limits.MAX_STORY_BYTES, f"{limits.megabytes(limits.MAX_STORY_BYTES)} unpacked"),
            (len(line), limits.MAX_ROW_BYTES, f"{limits.megabytes(limits.MAX_ROW_BYTES)} in one record"),
            (number, limits.MAX_LINES, f"{limits.MAX_LINES:,} records"),
        ):
            if amount > most:
                raise SourceError(f"The archive is over the limit of {unit}.")
        yield line


def write_archive(header: Header, records: Iterable[Record]) -> bytes:
    """The same story gives the same bytes."""
    packed = io.BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=_FAST_COMPRESSION, mtime=0) as stream:
        stream.writelines(_within_limits(to_json(value) + b"\n" for value in chain([header], records)))
    return packed.getvalue()


def is_archive(path: Path) -> bool:
    """By content. What cannot be read is left to the other readers to explain."""
    if not path.is_file():
        return False
    try:
        with gzip.open(path) as stream:
            return stream.read(len(SIGNATURE)) == SIGNATURE
    except (OSError, *_DAMAGE):
        return False


def _lines(path: Path) -> Iterator[bytes]:
    try:
        with gzip.open(path) as stream:
            yield from _within_limits(iter(partial(stream.readline, limits.MAX_ROW_BYTES + 1), b""))
    except _DAMAGE as error:
        raise damaged("the file is cut short or has been changed") from error


def _records(lines: Iterator[bytes]) -> Iterator[Record]:
    adapter: TypeAdapter[Record] = TypeAdapter(Record)
    for number, line in enumerate(lines, 2):
        try:
            yield adapter.validate_json(line)
        except ValidationError:
            raise damaged(f"line {number:,} cannot be read") from None


def read_archive(path: Path, revision: int) -> tuple[Header, Iterator[Record]]:
    """The file's checksum is only known to be right once the last record has been taken."""
    lines = _lines(path)
    first = next(lines)
    try:
        if TypeAdapter(_Revision).validate_json(first)["storyscope_archive"] > revision:
            raise SourceError("The archive was written by a newer Storyscope. Upgrade to import it.")
        return TypeAdapter(Header).validate_json(first), _records(lines)
    except ValidationError:
        raise damaged("its header cannot be read") from None
