"""A data folder: its database, its derived files, and the stories that are open in memory."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import LRUCache
from filelock import BaseFileLock, FileLock

from storyscope.errors import NotFoundError
from storyscope.model.language import Language
from storyscope.model.progress import Progress
from storyscope.model.story import StoredStory
from storyscope.services.jobs.lulls import Lulls
from storyscope.services.jobs.pool import Pool
from storyscope.settings import Settings
from storyscope.sources.limits import MEGABYTE
from storyscope.storage.database import Database
from storyscope.storage.derived import DerivedFiles
from storyscope.storage.stories import find_story, list_stories, story_ids
from storyscope.storage.uploads import Uploads
from storyscope.text.language import load_language
from storyscope.text.model_files import find_model, optional_model

if TYPE_CHECKING:
    from storyscope.services.facts.second_pass import SecondPass
    from storyscope.services.story import Story
    from storyscope.sources.online.fetcher import Fetcher

DATABASE_FILE = "storyscope.db"
# Holds a data folder for each file that is used as a story.
LOOSE_FOLDER = Path("derived", "files")

_OPEN_STORIES = 4


def model_folder(settings: Settings, language: Language, progress: Progress) -> Path:
    return find_model(language.model, settings.models, settings.model_channel, progress)


def tagging_model(settings: Settings, language: Language, progress: Progress) -> Path | None:
    """The language's own model, fetched if need be, or else any that the user has provided."""
    if language.model:
        return model_folder(settings, language, progress)
    return optional_model(language.code, settings.models)


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.home / DATABASE_FILE)
        self.uploads = Uploads(settings.home / "uploads")
        url = settings.scheduler
        self.pool = Pool(settings.workers, f"{url.scheme}://{url.host}:{url.port}" if url else None)
        self.lulls = Lulls()
        self.open_stories: LRUCache[int, Story] = LRUCache(_OPEN_STORIES)
        # By story and corpus key, which a scope has its own of.
        self.second_passes: LRUCache[tuple[int, str], SecondPass] = LRUCache(_OPEN_STORIES)

    @cached_property
    def fetcher(self) -> "Fetcher":
        """One for all work, so that a pace holds across it. Imported late: most commands stay offline."""
        from storyscope.sources.online.fetcher import Fetcher

        return Fetcher(self.settings)

    def stored(self, name: str) -> StoredStory:
        if story := find_story(self.database, name):
            return story
        names = ", ".join(repr(story.name) for story, *_ in list_stories(self.database)[:10])
        raise NotFoundError(
            f"There is no story named {name!r}. "
            + (f"The library has {names}." if names else "The library is empty.")
        )

    @property
    def max_upload_bytes(self) -> int:
        return self.settings.max_upload_mb * MEGABYTE

    def analyser(self, story: StoredStory) -> str:
        """Names what reads the story, so that providing a model has it analysed again."""
        language = load_language(story.language)
        model = None if language.model else optional_model(language.code, self.settings.models)
        return f"{language.code}+{model.name}" if model else language.code

    def derived(self, story: StoredStory) -> DerivedFiles:
        return DerivedFiles(self.settings.home / "derived" / str(story.id))

    def lock(self, name: str, *, is_singleton: bool = False) -> BaseFileLock:
        """Holds across processes. A name that begins with a story's id is cleared away with the story."""
        return FileLock(self.settings.home / "locks" / f"{name}.lock", is_singleton=is_singleton)

    def writer_lock(self, story: StoredStory) -> BaseFileLock:
        """Admits one thread of one process at a time, and that one again."""
        return self.lock(str(story.id), is_singleton=True)

    def discard_files_of_deleted(self) -> None:
        """A story's derived folder and its locks have names that begin with its id."""
        # Listed before the stories are, so that one created meanwhile keeps its files.
        paths = [*self.settings.home.glob("derived/*"), *self.settings.home.glob("locks/*")]
        kept = story_ids(self.database)
        for path in paths:
            owner = path.stem.partition("-")[0]
            if owner.isdecimal() and int(owner) not in kept:
                with suppress(OSError):
                    shutil.rmtree(path) if path.is_dir() else path.unlink()

    @contextmanager
    def outliving(self, story: StoredStory) -> Iterator[None]:
        """For work that holds no lock, and so may write files after the story has been deleted."""
        try:
            yield
        finally:
            if story.id not in story_ids(self.database):
                self.discard_files_of_deleted()
                raise NotFoundError(f"The story {story.name!r} has been deleted.")
