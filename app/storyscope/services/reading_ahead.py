"""A large story's files, fetched from the disk before a drag through time asks for them bit by bit."""

import threading

from cachetools import TTLCache, cached

from storyscope.services.story import Story

_STORIES = 16
# The system forgets a file that lies unused.
_SECONDS = 60


@cached(TTLCache(_STORIES, _SECONDS), key=lambda story: story.version, lock=threading.Lock())
def read_files_ahead(story: Story) -> None:
    threading.Thread(target=story.files.read_ahead, args=("pairs", "terms", "corpus"), daemon=True).start()
