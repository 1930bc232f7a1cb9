"""Zip and gzip, unpacked in memory and within the limits. No member's path ever reaches the disk."""

import gzip
import io
import zipfile
import zlib

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.files import is_hidden

GZIP_SIGNATURE = b"\x1f\x8b"
ZIP_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_DAMAGE = (zipfile.BadZipFile, OSError, EOFError, ValueError, NotImplementedError, zlib.error)
_ENCRYPTED_FLAG = 1


class Allowance:
    """What one file may still unpack. Archives inside it draw on the same, so nesting multiplies nothing."""

    def __init__(self) -> None:
        self._bytes = limits.MAX_BYTES
        self._members = limits.MAX_MEMBERS

    def spend(self, size: int, members: int = 0) -> None:
        if size > self._bytes:
            raise limits.too_large("unpacked, the file", limits.megabytes(limits.MAX_BYTES))
        if members > self._members:
            raise limits.too_large("the archive", f"{limits.MAX_MEMBERS:,} files")
        self._bytes -= size
        self._members -= members


def gunzip(packed: bytes, allowance: Allowance) -> bytes:
    unpacked = io.BytesIO()
    try:
        with gzip.open(io.BytesIO(packed)) as stream:
            while chunk := stream.read(limits.MEGABYTE):
                allowance.spend(len(chunk))
                unpacked.write(chunk)
    except _DAMAGE as error:
        raise _damaged("gzip") from error
    return unpacked.getvalue()


class Zip:
    """An archive, or an Office document, which is one too."""

    def __init__(self, data: bytes, allowance: Allowance) -> None:
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE as error:
            raise _damaged("zip") from error
        members = self._zip.infolist()
        allowance.spend(sum(member.file_size for member in members), len(members))
        self.members = [member for member in members if not member.filename.endswith("/")]
        self.by_name = {member.filename: member for member in self.members}

    def visible_members(self) -> list[zipfile.ZipInfo]:
        """As a folder of the same files would be read."""

        def parts(member: zipfile.ZipInfo) -> list[str]:
            return [part for part in member.filename.split("/") if part.strip(".")]

        return sorted(
            (member for member in self.members if not any(map(is_hidden, parts(member)))), key=parts
        )

    def read(self, member: zipfile.ZipInfo) -> bytes:
        if member.flag_bits & _ENCRYPTED_FLAG:
            raise SourceError("protected by a password. Unpack it first.")
        # Other methods cannot be stopped at the size that the member declares.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SourceError("packed with an unsupported method. Unpack it first.")
        try:
            with self._zip.open(member) as stream:
                return stream.read(member.file_size)
        except _DAMAGE as error:
            raise _damaged("zip") from error


def _damaged(kind: str) -> SourceError:
    return SourceError(f"the {kind} file is damaged or cut short. Download or copy it again.")
