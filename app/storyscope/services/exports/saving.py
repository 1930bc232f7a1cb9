"""Writing an export to disk: whole or not at all, and never over what it was made from."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from storyscope.errors import InvalidRequestError, StorageError
from storyscope.services.story import Story
from storyscope.services.workspace import DATABASE_FILE
from storyscope.storage.stories import source_files


def check_target(target: Path, story: Story, inputs: Sequence[Path] = ()) -> None:
    """`inputs` are paths that the story may have been read from just now."""
    if not target.parent.is_dir():
        raise InvalidRequestError(f"There is no folder {str(target.parent)!r} to write into.")
    if not target.exists():
        return
    if not target.is_file():
        raise InvalidRequestError(f"{str(target)!r} is not a file. Name a file to write.")
    if target.resolve().name.startswith(DATABASE_FILE):
        raise InvalidRequestError(f"{str(target)!r} is a library's database. Choose another name.")
    # A story knows its files by name alone, and a zip's as the folder of its members.
    read = {part for file in source_files(story.workspace.database, story.stored) for part in file.split("/")}
    if read & {target.name, target.resolve().name} or any(
        path.is_file() and target.samefile(path) for path in inputs
    ):
        raise InvalidRequestError(
            f"The story was read from {target.name!r}, which is never overwritten. Choose another name."
        )


def save(content: bytes, target: Path) -> None:
    real = target.resolve()
    # Hidden, so that an import of the folder passes it over.
    draft = real.with_name(f".storyscope-{secrets.token_hex(8)}")
    try:
        draft.touch(real.stat().st_mode if real.exists() else 0o666)
        draft.write_bytes(content)
        draft.replace(real)
    except OSError as error:
        raise StorageError(f"Cannot write {str(target)!r}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()
