"""Stories, their articles, and jobs."""

import json

from fastapi import APIRouter
from fastapi.responses import StreamingResponse

from storyscope.services import library
from storyscope.services.jobs.board import Job
from storyscope.web.dependencies import AsOf, CurrentWorkspace, Jobs, OpenStory, ScopeQuery

router = APIRouter()


@router.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/stories")
def stories(workspace: CurrentWorkspace) -> dict[str, list[library.StorySummary]]:
    return {"stories": library.list_stories(workspace)}


@router.get("/stories/{name}")
def story(story: OpenStory) -> library.StoryDetails:
    return library.describe(story)


@router.get("/stories/{name}/articles", response_class=StreamingResponse)
def articles(
    name: str, workspace: CurrentWorkspace, scope: ScopeQuery = "", as_of: AsOf = None
) -> StreamingResponse:
    """Every stored article as JSON Lines, in the order read."""
    lines = (json.dumps(article) + "\n" for article in library.stored_articles(workspace, name, scope, as_of))
    return StreamingResponse(lines, media_type="application/jsonl")


@router.get("/jobs/{job_id}")
async def job(job_id: str, jobs: Jobs) -> Job:
    return jobs.get(job_id)


@router.delete("/jobs/{job_id}", status_code=202)
async def cancel_job(job_id: str, jobs: Jobs) -> Job:
    """The job stops at its next step, unless it has finished by then. Follow it to see which."""
    return jobs.cancel(job_id)
