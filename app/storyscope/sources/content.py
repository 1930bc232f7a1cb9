"""A file's bytes, unpacked and within the limits, and their text."""

import gzip
import io
import zlib
from functools import cached_property
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.sources import limits

_GZIP_SIGNATURE = b"\x1f\x8b"


class Content:
    """Binary formats take `data`; text formats take `lines`, which are decoded on first use."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    @cached_property
    def lines(self) -> list[str]:
        import chardet

        # The first accent may come late, so all of the file is examined.
        guess = chardet.detect(self.data, max_bytes=len(self.data) + 1, prefer_superset=True)
        text = self.data.decode(guess["encoding"] or "utf-8", errors="replace")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if text.count("\n") > limits.MAX_LINES:
            raise _too_large("the file", f"{limits.MAX_LINES:,} lines")
        # Not splitlines(), which also breaks at characters that a value may hold, such as U+2028.
        # Files joined end to end have a byte order mark at each joint.
        return [line.removeprefix("\ufeff") for line in text.split("\n")]


def load_content(path: Path) -> Content:
    try:
        if path.stat().st_size > limits.MAX_BYTES:
            raise _too_large("the file", _megabytes())
        data = path.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot be read ({error.strerror}).") from error
    return Content(_gunzip(data) if data.startswith(_GZIP_SIGNATURE) else data)


def _gunzip(packed: bytes) -> bytes:
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(packed)) as stream:
            while chunk := stream.read(limits.MEGABYTE):
                unpacked.write(chunk)
                if unpacked.tell() > limits.MAX_BYTES:
                    raise _too_large("unpacked, the file", _megabytes())
    except (OSError, EOFError, zlib.error) as error:
        raise SourceError("the gzip file is damaged or cut short. Download or copy it again.") from error
    return unpacked.getvalue()


def _megabytes() -> str:
    return f"{limits.MAX_BYTES // limits.MEGABYTE:,} MB"


def _too_large(what: str, limit: str) -> SourceError:
    return SourceError(f"{what} is over the limit of {limit}. Split it into smaller files.")
