"""Whether a story has changed, and what has been added since a visit."""

from typing_extensions import TypedDict

from storyscope.errors import EmptyStoryError
from storyscope.model.progress import Progress, silent
from storyscope.services.library import DayCount
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace
from storyscope.storage.history import count_newer


class StoryState(TypedDict):
    name: str
    # Of the answers that are being served. None if the story has no articles.
    version: str | None
    mark: int
    articles: int
    # Articles have changed, and another version follows when they are analysed.
    updating: bool


class Additions(TypedDict):
    mark: int
    articles: int
    days: list[DayCount]


def story_state(workspace: Workspace, name: str, progress: Progress = silent) -> StoryState:
    stored = workspace.stored(name)
    try:
        story = open_story(workspace, name, progress)
    except EmptyStoryError:
        return {"name": stored.name, "version": None, "mark": stored.mark, "articles": 0, "updating": False}
    return {
        "name": stored.name,
        "version": story.version,
        "mark": story.stored.mark,
        "articles": len(story.corpus.days),
        "updating": story.stored.content != stored.content,
    }


def added_since(story: Story, mark: int) -> Additions:
    since = min(max(mark, 0), story.stored.mark)
    days = count_newer(story.workspace.database, story.stored, since)
    return {
        "mark": story.stored.mark,
        "articles": sum(count for _, count in days),
        "days": [{"date": str(day), "articles": count} for day, count in days],
    }
