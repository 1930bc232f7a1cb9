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
from storyscope.services.naming import name_from
from storyscope.services.story import Story
from storyscope.services.versions import code_version
from storyscope.services.workspace import Workspace
from storyscope.sources import ChoiceNeededError, find_files
from storyscope.sources.links import date_in_path
from storyscope.storage.derived import DerivedFiles

_NAME = "file"
_FOLDER = Path("derived", "files")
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
    home = workspace.settings.home / _FOLDER / _content_key(paths, options)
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
    try:
        return analyse(workspace, [path], ImportOptions(), progress)
    except ChoiceNeededError as error:
        raise SourceError(f"{error} This is an option of `storyscope import`.") from error


def title_of(story: Story, inputs: Sequence[Path]) -> str:
    """A story outside the library goes by the name of the first path that it was read from."""
    if not story.workspace.settings.home.parent.match(str(_FOLDER)):
        return story.stored.name
    return name_from(inputs[0]) if inputs else "Story"
