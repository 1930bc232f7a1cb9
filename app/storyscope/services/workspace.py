"""A data folder: its database, its derived files, and the stories that are open in memory."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cachetools import LRUCache
from filelock import BaseFileLock, FileLock

from storyscope.errors import NotFoundError
from storyscope.model.language import Language
from storyscope.model.progress import Progress
from storyscope.model.story import StoredStory
from storyscope.services.jobs.pool import Pool
from storyscope.settings import Settings
from storyscope.storage.database import Database
from storyscope.storage.derived import DerivedFiles
from storyscope.storage.stories import find_story, list_stories
from storyscope.text.model_files import find_model

if TYPE_CHECKING:
    from storyscope.services.facts.second_pass import SecondPass
    from storyscope.services.story import Story
    from storyscope.sources.online.fetcher import Fetcher

_OPEN_STORIES = 4


def model_folder(settings: Settings, language: Language, progress: Progress) -> Path:
    return find_model(language.model, settings.models, settings.model_channel, progress)


class Workspace:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.home / "storyscope.db")
        self.pool = Pool(settings.workers)
        self.open_stories: LRUCache[int, Story] = LRUCache(_OPEN_STORIES)
        self.second_passes: LRUCache[int, SecondPass] = LRUCache(_OPEN_STORIES)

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
            + (f"There is: {names}." if names else "The library is empty.")
        )

    def derived(self, story: StoredStory) -> DerivedFiles:
        return DerivedFiles(self.settings.home / "derived" / str(story.id))

    def writer_lock(self, story: StoredStory) -> BaseFileLock:
        """Admits one thread of one process at a time, and that one again."""
        return FileLock(self.settings.home / "locks" / f"{story.id}.lock", is_singleton=True)
