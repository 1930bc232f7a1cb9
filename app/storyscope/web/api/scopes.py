"""Trying and keeping scopes. Every other route takes `scope` and `as_of` itself."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Body

from storyscope.model.scope import SavedScope
from storyscope.services import scope_keeping
from storyscope.services.jobs.board import Job
from storyscope.services.naming import check_new_name
from storyscope.web.dependencies import AsOf, CurrentWorkspace, Jobs, OpenStory, ScopeQuery, WholeStory

router = APIRouter(prefix="/stories/{name}")


@router.get("/scope")
def trial(story: WholeStory, scope: ScopeQuery = "", as_of: AsOf = None) -> scope_keeping.Trial:
    """What a scope would hold."""
    return scope_keeping.try_scope(story, scope, as_of)


@router.get("/scopes")
def saved(name: str, workspace: CurrentWorkspace) -> scope_keeping.SavedScopes:
    return scope_keeping.saved_scopes(workspace, name)


@router.post("/scopes", status_code=201)
def save(story: WholeStory, scope: SavedScope) -> scope_keeping.SavedScopes:
    return scope_keeping.save_scope(story, scope.name, scope.query)


@router.delete("/scopes/{scope_name}")
def forget(name: str, scope_name: str, workspace: CurrentWorkspace) -> scope_keeping.SavedScopes:
    return scope_keeping.forget_scope(workspace, name, scope_name)


@router.post("/cut", status_code=202)
def cut(story: OpenStory, new_name: Annotated[str, Body(embed=True)], jobs: Jobs) -> Job:
    """Makes the scope a story of its own."""
    name = check_new_name(story.workspace, new_name)
    return jobs.start(name, partial(scope_keeping.cut_out, story, name))
