"""What feeds, links and searches share on the way into a story."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace

from storyscope.errors import NotFoundError
from storyscope.model.article import Article, ImportReport, Remark
from storyscope.model.progress import Progress
from storyscope.model.story import StoredStory
from storyscope.services.importing import import_harvest
from storyscope.services.workspace import Workspace
from storyscope.sources.harvest import Harvest
from storyscope.sources.online.exchange import Answer
from storyscope.sources.online.links import fetch_pages, link_key
from storyscope.storage.imports import save_report
from storyscope.storage.links import articles_at
from storyscope.storage.stories import story_by_id


def reason_of(error: Exception) -> str:
    return str(error).rstrip(".")


def known_pages(workspace: Workspace, story: StoredStory | None, urls: Iterable[str]) -> dict[str, Article]:
    """What the story has from these addresses, by `link_key`. Importing it in place of the page as it is
    today adds no second version, and brings back nothing that the user has removed."""
    return articles_at(workspace.database, story, set(map(link_key, urls)), link_key) if story else {}


def visit(
    workspace: Workspace, urls: Sequence[str], progress: Progress
) -> Iterator[tuple[str, Future[Answer]]]:
    for done, outcome in enumerate(fetch_pages(workspace.fetcher, urls)):
        progress("Fetching pages", done / len(urls))
        yield outcome


def as_of_now(workspace: Workspace, story_id: int) -> StoredStory:
    """Fetching takes long enough for a story to be renamed or deleted meanwhile."""
    if story := story_by_id(workspace.database, story_id):
        return story
    raise NotFoundError("The story was deleted.")


def store(
    workspace: Workspace,
    story: StoredStory | str,
    harvest: Harvest,
    remarks: list[Remark],
    label: str,
    language: str | None,
    progress: Progress,
) -> ImportReport:
    """`story` is a name if the story is new."""
    name = story if isinstance(story, str) else as_of_now(workspace, story.id).name
    report = replace(import_harvest(workspace, name, harvest, label, language, progress), remarks=remarks)
    if remarks:
        save_report(workspace.database, report)
    return report
