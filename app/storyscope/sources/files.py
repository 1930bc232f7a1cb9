"""From the paths that a user gives to the files to read."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.cleaning import storable

# Dot files, Office's lock files, and what macOS and Windows leave in folders.
_HIDDEN_PREFIXES = (".", "~$", "__MACOSX", "Thumbs.db", "desktop.ini")
_PAGE_FOLDERS = ("_files", "-Dateien", "_fichiers", "_archivos")


@dataclass(frozen=True)
class InputFile:
    path: Path
    # As cited and reported, so it tells nothing of the user's disk.
    name: str
    in_folder: bool
    # The folders above `name` that may carry a date, as "2024/03/19/" does. Never cited.
    folder: str


def find_files(paths: Sequence[Path]) -> list[InputFile]:
    """Each file once: paths in the order given, a folder's files sorted."""
    files: dict[Path, InputFile] = {}
    for path in paths:
        try:
            for file in _expand(path):
                files.setdefault(file.path.resolve(), file)
        except FileNotFoundError as error:
            raise SourceError(f"{path}: no such file or folder.") from error
        except OSError as error:
            raise SourceError(f"{error.filename}: cannot be read ({error.strerror}).") from error
    return list(files.values())


def _expand(path: Path) -> list[InputFile]:
    path.stat()
    if not path.is_dir():
        return [InputFile(path, storable(path.name), in_folder=False, folder=_last_parts(path.parent))]
    files = sorted(_visible_files(path))
    if not files:
        raise SourceError(f"{path}: the folder has no files.")
    folder = _last_parts(path)
    return [
        InputFile(file, storable(file.relative_to(path).as_posix()), in_folder=True, folder=folder)
        for file in files
    ]


def _last_parts(folder: Path) -> str:
    """The folder's name, after those of its parents only where these are a year and a month."""
    *parents, name = folder.resolve().parts
    return "".join(f"{part}/" for part in (*filter(str.isdigit, parents[-2:]), name))


def is_hidden(name: str) -> bool:
    return name.startswith(_HIDDEN_PREFIXES)


def load_bytes(path: Path) -> bytes:
    try:
        limits.check_size(path.stat().st_size)
        return path.read_bytes()
    except OSError as error:
        raise SourceError(f"cannot be read ({error.strerror}).") from error


def _serves_a_page(folder: Path) -> bool:
    """A browser saves a page's scripts and pictures in a folder beside it."""
    pages = (folder.name.removesuffix(suffix) for suffix in _PAGE_FOLDERS if folder.name.endswith(suffix))
    return any(folder.with_name(page + ending).is_file() for page in pages for ending in (".html", ".htm"))


def _visible_files(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if is_hidden(entry.name):
                continue
            # Links to folders can form a loop, and a pipe would never finish opening.
            if entry.is_dir(follow_symlinks=False):
                if not _serves_a_page(Path(entry.path)):
                    yield from _visible_files(Path(entry.path))
            elif entry.is_file():
                yield Path(entry.path)
