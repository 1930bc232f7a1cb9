"""Uploaded files, kept in the data folder until they are imported or abandoned."""

import re
import secrets
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from storyscope.errors import NotFoundError, StorageError

_ID = re.compile("[0-9a-f]{32}")
# A folder's name may date the files in it, so they do not stand directly under the random id.
_FILES = "upload"
_MAX_NAME_BYTES, _MAX_DEPTH = 200, 5
_ABANDONED_SECONDS = 3600


def _safe_path(written: str) -> Path:
    """A relative path keeps its last folders. No name leads outside the upload."""
    path = PureWindowsPath("".join(filter(str.isprintable, written)))
    names = [path.name] if path.anchor else path.parts[-_MAX_DEPTH:]
    short = (name.replace(":", "_").encode()[-_MAX_NAME_BYTES:].decode(errors="ignore") for name in names)
    return Path(*([name for name in short if name.strip(". ")] or ["file"]))


def _free_place(folder: Path, path: Path) -> Path:
    """Of two files with one name, the second gets a folder of its own."""
    place, number = folder / path, 1
    while place.exists() or any(parent.is_file() for parent in place.parents):
        number += 1
        place = folder / f"({number})" / path
    return place


@dataclass(frozen=True)
class Upload:
    id: str
    # The file if there is one. Else their folder, so that a bad file does not cost the others.
    path: Path
    names: list[str]


@dataclass(frozen=True)
class Uploads:
    folder: Path

    def add(self, files: Iterable[tuple[str, BinaryIO]]) -> Upload:
        upload_id = secrets.token_hex(16)
        try:
            for name, content in files:
                place = _free_place(self.folder / upload_id / _FILES, _safe_path(name))
                place.parent.mkdir(parents=True, exist_ok=True)
                with place.open("wb") as file:
                    shutil.copyfileobj(content, file)
        except OSError as error:
            self.discard(upload_id)
            raise StorageError(f"The upload cannot be saved: {error.strerror}.") from error
        return self.get(upload_id)

    def get(self, upload_id: str) -> Upload:
        """Using an upload keeps it from being taken for abandoned."""
        root = self.folder / upload_id / _FILES
        files = sorted(filter(Path.is_file, root.rglob("*"))) if _ID.fullmatch(upload_id) else []
        if not files:
            raise NotFoundError("This upload has been imported or has expired. Choose the files again.")
        root.parent.touch()
        names = [file.relative_to(root).as_posix() for file in files]
        return Upload(upload_id, files[0] if len(files) == 1 else root, names)

    def discard(self, upload_id: str) -> None:
        if _ID.fullmatch(upload_id):
            shutil.rmtree(self.folder / upload_id, ignore_errors=True)

    def discard_abandoned(self) -> None:
        for folder in self.folder.glob("*"):
            with suppress(FileNotFoundError):
                if time.time() - folder.stat().st_mtime > _ABANDONED_SECONDS:
                    self.discard(folder.name)
