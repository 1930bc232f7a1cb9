"""The names of stories and saved scopes, which also stand in addresses."""

from pathlib import Path

from storyscope.errors import InvalidRequestError
from storyscope.services.workspace import Workspace
from storyscope.storage.stories import refuse_taken

_MAX_NAME_LENGTH = 100
_GENERIC_FILE_NAMES = {"articles", "data", "export", "corpus", "news"}


def check_name(name: str, of: str = "story") -> str:
    name = " ".join(name.split())
    if (
        not name.strip(".")
        or len(name) > _MAX_NAME_LENGTH
        or set(name) & set("/\\")
        or not name.isprintable()
    ):
        raise InvalidRequestError(
            f"A {of} name needs 1 to {_MAX_NAME_LENGTH} printable characters and no slash, unlike {name!r}."
        )
    return name


def name_from(path: Path) -> str:
    path = path.resolve()
    stem = path.name if path.is_dir() else Path(path.name.removesuffix(".gz")).stem
    if stem.lower() in _GENERIC_FILE_NAMES and path.parent.name:
        stem = path.parent.name
    stem = "".join(letter if letter.isprintable() and letter != "\\" else " " for letter in stem)
    return " ".join(stem[: _MAX_NAME_LENGTH - 5].strip(". ").split()) or "Story"


def check_new_name(workspace: Workspace, name: str) -> str:
    with workspace.database.reading() as connection:
        refuse_taken(connection, name := check_name(name))
    return name
