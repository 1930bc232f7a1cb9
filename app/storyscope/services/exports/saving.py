"""Writing an export to disk: whole or not at all, and never over what it was made from."""

import os
import re
import secrets
from collections.abc import Iterable, Sequence
from pathlib import Path

from storyscope.errors import InvalidRequestError, SourceError, StorageError
from storyscope.model.article import Article
from storyscope.services.story import Story
from storyscope.services.workspace import DATABASE_FILE
from storyscope.sources.reading import read_paths
from storyscope.storage.history import source_files
from storyscope.storage.stories import get_articles

# Every format's provenance has one of these.
_EXPORT = re.compile(rb"story_version|Story version: ")


def _traits(articles: Iterable[Article]) -> set[object]:
    """Several, since an import may have been told to take other columns."""
    return {trait for one in articles for trait in (one.title, one.text, (one.date, one.record)) if trait}


def _may_be_source(target: Path, story: Story) -> bool:
    """A story knows its files by name alone, and a zip's as the folder of its members. So a file of such a
    name must show that it is another: as a later export, or by holding other articles."""
    database, names = story.workspace.database, {target.name, target.resolve().name}
    read = {
        key: when for file, key, when in source_files(database, story.stored) if names & {*file.split("/")}
    }
    if not read:
        return False
    # An import's moment is cut to the second.
    if target.stat().st_mtime >= max(read.values()).timestamp() + 1 and _EXPORT.search(target.read_bytes()):
        return False
    try:
        held = read_paths([target]).articles
    except SourceError:
        return True
    return bool(_traits(held) & _traits(get_articles(database, story.stored, list(read)).values()))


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
    if any(path.is_file() and target.samefile(path) for path in inputs) or _may_be_source(target, story):
        raise InvalidRequestError(
            f"{str(target)!r} seems to be a file that the story was read from, and those are never "
            "overwritten. Choose another name."
        )


def save(content: bytes, target: Path) -> None:
    real = target.resolve()
    # Hidden, so that an import of the folder passes it over.
    draft = real.with_name(f".storyscope-{secrets.token_hex(8)}")
    try:
        draft.touch(real.stat().st_mode if real.exists() else 0o666)
        with draft.open("wb") as file:
            file.write(content)
            # Or a power cut could leave an empty file in place of an earlier archive.
            file.flush()
            os.fsync(file.fileno())
        draft.replace(real)
    except OSError as error:
        raise StorageError(f"Cannot write {str(target)!r}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()
