"""A file or folder used as a story: analysed in a data folder of its own, outside the library."""

import hashlib
import shutil
import time
from pathlib import Path

from storyscope.errors import NotFoundError, SourceError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.versions import code_version
from storyscope.services.workspace import Workspace
from storyscope.sources import ChoiceNeededError, find_files
from storyscope.sources.links import date_in_path
from storyscope.storage.derived import DerivedFiles

_NAME = "file"
_KEPT = 30
# A folder used more recently than this may be open in another process.
_IN_USE_SECONDS = 3600


def _content_key(path: Path) -> str:
    digest = hashlib.sha256(code_version("sources/**/*.py").encode())
    for file in find_files([path]):
        try:
            with file.path.open("rb") as content:
                # A folder's name may date the files in it.
                name = date_in_path(file.folder + file.name) + file.name
                digest.update(name.encode() + hashlib.file_digest(content, "sha256").digest())
        except OSError as error:
            raise SourceError(f"{file.path} cannot be read: {error.strerror}.") from error
    return digest.hexdigest()[:24]


def _evict(cache: Path) -> None:
    for folder in sorted(cache.iterdir(), key=lambda folder: folder.stat().st_mtime)[:-_KEPT]:
        if time.time() - folder.stat().st_mtime > _IN_USE_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)


def locate(
    workspace: Workspace, story: str, progress: Progress
) -> tuple[Workspace, str, ImportReport | None]:
    """Where to find `story`, a stored name or else a path; and how a path was read."""
    try:
        return workspace, workspace.stored(story).name, None
    except NotFoundError as error:
        path = Path(story)
        if not (story and path.exists()):
            raise NotFoundError(f"{error} There is no such file or folder either.") from None
    home = workspace.settings.home / "derived" / "files" / _content_key(path)
    own = Workspace(workspace.settings.model_copy(update={"home": home}))
    home.touch()
    files = DerivedFiles(home)
    report = files.load("report", "read", ImportReport)
    if report is None:
        _evict(home.parent)
        try:
            report = import_files(own, _NAME, [path], ImportOptions(), progress)
        except ChoiceNeededError as error:
            raise SourceError(f"{error} This is an option of `storyscope import`.") from error
        files.save("report", "read", report)
    return own, _NAME, report
