"""What the routes are given."""

from typing import Annotated, Any

from fastapi import Depends, Query, Request

from storyscope.services.jobs.board import Job, JobBoard
from storyscope.services.reading_ahead import read_files_ahead
from storyscope.services.scopes import narrow
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace


async def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


async def _jobs(request: Request) -> JobBoard:
    jobs: JobBoard = request.app.state.jobs
    return jobs


CurrentWorkspace = Annotated[Workspace, Depends(_workspace)]
Jobs = Annotated[JobBoard, Depends(_jobs)]
# Describes the other answer of a route that takes `wait`.
OR_A_JOB: dict[int | str, dict[str, Any]] = {202: {"model": Job, "description": "With `wait=false`"}}


def _story(name: str, workspace: CurrentWorkspace) -> Story:
    story = open_story(workspace, name)
    read_files_ahead(story)
    return story


WholeStory = Annotated[Story, Depends(_story)]
ScopeQuery = Annotated[str, Query(description="Only the articles that match this query")]
AsOf = Annotated[str | None, Query(description="Only what had been published by this day, YYYY-MM-DD")]


def _scoped_story(
    name: str, workspace: CurrentWorkspace, scope: ScopeQuery = "", as_of: AsOf = None
) -> Story:
    return narrow(_story(name, workspace), scope, as_of)


OpenStory = Annotated[Story, Depends(_scoped_story)]
From = Annotated[str | None, Query(alias="from", description="First day, YYYY-MM-DD")]
To = Annotated[str | None, Query(alias="to", description="Last day, YYYY-MM-DD")]
Cart = Annotated[list[str], Query(alias="term", default_factory=list, description="Repeat for each term")]
