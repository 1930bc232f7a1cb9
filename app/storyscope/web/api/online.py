"""Feeds, pasted links and GDELT searches. Whatever waits for another site is a job."""

from functools import partial

from fastapi import APIRouter
from pydantic import BaseModel, Field

from storyscope.services.jobs.board import Job
from storyscope.services.naming import check_name
from storyscope.services.online import feeds, pages, polling, searches
from storyscope.web.dependencies import CurrentWorkspace, Jobs

router = APIRouter(prefix="/stories/{name}")


class Subscription(BaseModel):
    url: str
    keywords: str = Field("", description="Words or phrases between commas. An entry needs one of them.")
    language: str | None = None


class Links(BaseModel):
    urls: list[str] = Field(description="Each item may hold many lines, so pasted text can be one item.")
    language: str | None = None


class GdeltSearch(BaseModel):
    query: str
    first: str = Field(alias="from")
    last: str = Field(alias="to")
    limit: int | None = None
    full_text: bool = True
    language: str | None = None


@router.get("/feeds")
def list_feeds(name: str, workspace: CurrentWorkspace) -> dict[str, list[feeds.FeedStatus]]:
    return {"feeds": feeds.list_feeds(workspace, name)}


@router.post("/feeds", status_code=202, tags=["fetches"])
def subscribe(name: str, wanted: Subscription, workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    """Creates the story if need be. Subscribing again changes the keywords."""
    name, feed = check_name(name), feeds.check_feed(wanted.url, wanted.keywords)
    return jobs.start(name, partial(feeds.subscribe, workspace, name, feed, wanted.language))


@router.delete("/feeds/{feed_id}")
def unsubscribe(name: str, feed_id: int, workspace: CurrentWorkspace) -> dict[str, list[feeds.FeedStatus]]:
    feeds.unsubscribe(workspace, name, feed_id)
    return list_feeds(name, workspace)


@router.post("/feeds/refresh", status_code=202, tags=["fetches"])
def refresh(name: str, workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    """Reads the story's feeds now. The list of feeds then shows the outcome."""
    name = workspace.stored(name).name
    return jobs.start(name, partial(polling.refresh, workspace, name, retry=True))


@router.post("/urls", status_code=202, tags=["fetches"])
def import_urls(name: str, links: Links, workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    name, urls = check_name(name), pages.split_urls(links.urls)
    return jobs.start(name, partial(pages.import_urls, workspace, name, urls, links.language))


@router.post("/gdelt", status_code=202, tags=["fetches"])
def import_search(name: str, wanted: GdeltSearch, workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    """The same query and days resume an unfinished search."""
    name = check_name(name)
    search = searches.check_search(
        wanted.query, wanted.first, wanted.last, wanted.limit, full_text=wanted.full_text
    )
    return jobs.start(name, partial(searches.import_search, workspace, name, search, wanted.language))


@router.get("/gdelt")
def unfinished_searches(name: str, workspace: CurrentWorkspace) -> dict[str, list[searches.UnfinishedSearch]]:
    return {"searches": searches.unfinished_searches(workspace, name)}


@router.delete("/gdelt/{search_id}")
def discard_search(
    name: str, search_id: int, workspace: CurrentWorkspace
) -> dict[str, list[searches.UnfinishedSearch]]:
    searches.discard_search(workspace, name, search_id)
    return unfinished_searches(name, workspace)
