"""A file or folder used as a story: analysed in a data folder of its own, outside the library."""

import hashlib
import shutil
import time
from pathlib import Path

from storyscope.errors import NotFoundError, SourceError
from storyscope.model.article import Skipped
from storyscope.model.progress import Progress
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.versions import code_version
from storyscope.services.workspace import Workspace
from storyscope.sources import list_files
from storyscope.storage.derived import DerivedFiles

_NAME = "file"
_KEPT = 30
# A folder used more recently than this may be open in another process.
_IN_USE_SECONDS = 3600


def _content_key(path: Path) -> str:
    digest = hashlib.sha256(code_version("sources/**/*.py").encode())
    for file in list_files([path]):
        try:
            with file.open("rb") as content:
                name = file.relative_to(path if path.is_dir() else path.parent)
                digest.update(bytes(name) + hashlib.file_digest(content, "sha256").digest())
        except OSError as error:
            raise SourceError(f"{file} cannot be read: {error.strerror}.") from error
    return digest.hexdigest()[:24]


def _evict(cache: Path) -> None:
    for folder in sorted(cache.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-_KEPT]:
        if time.time() - folder.stat().st_mtime > _IN_USE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def locate(workspace: Workspace, story: str, progress: Progress) -> tuple[Workspace, str, list[Skipped]]:
    """Where to find `story`, a stored name or else a path; and the rows that a path had to skip."""
    try:
        return workspace, workspace.stored(story).name, []
    except NotFoundError as error:
        path = Path(story)
        if not (story and path.exists()):
            raise NotFoundError(f"{error} There is no such file or folder either.") from None
    home = workspace.settings.home / "derived" / "files" / _content_key(path)
    own = Workspace(workspace.settings.model_copy(update={"home": home}))
    home.touch()
    files = DerivedFiles(home)
    skipped = files.load("skipped", "rows", list[Skipped])
    if skipped is None:
        _evict(home.parent)
        skipped = import_files(own, _NAME, [path], ImportOptions(), progress).skipped
        files.save("skipped", "rows", skipped)
    return own, _NAME, skipped
