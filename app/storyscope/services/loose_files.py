"""A file or folder used as a story: analysed in a data folder of its own, outside the library."""

import hashlib
import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from storyscope.errors import NotFoundError, SourceError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services.importing import ImportOptions, import_files
from storyscope.services.managing import delete_story
from storyscope.services.versions import code_version
from storyscope.services.workspace import LOOSE_FOLDER, Workspace
from storyscope.sources.files import find_files
from storyscope.sources.links import date_in_path
from storyscope.storage.derived import DerivedFiles

_NAME = "file"
_KEPT = 30
# A folder used more recently than this may be open in another process.
_IN_USE_SECONDS = 3600


def _content_key(paths: Sequence[Path], options: ImportOptions) -> str:
    digest = hashlib.sha256(f"{code_version('sources/**/*.py')}{options}".encode())
    for file in find_files(paths):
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


def analyse(
    workspace: Workspace, paths: Sequence[Path], options: ImportOptions, progress: Progress
) -> tuple[Workspace, str, ImportReport]:
    """Where to find the story of these files, and how they were read."""
    home = workspace.settings.home / LOOSE_FOLDER / _content_key(paths, options)
    own = Workspace(workspace.settings.model_copy(update={"home": home}))
    home.touch()
    files = DerivedFiles(home)
    with own.lock("reading"):
        if (report := files.load("report", "read", ImportReport)) is None:
            _evict(home.parent)
            # What a stopped attempt has left would count as present, and refuse an archive.
            with suppress(NotFoundError):
                delete_story(own, _NAME)
            report = files.save("report", "read", import_files(own, _NAME, paths, options, progress))
    return own, _NAME, report
