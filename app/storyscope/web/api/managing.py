"""Changing stories, and following their changes."""

from typing import Annotated

from fastapi import APIRouter, Body

from storyscope.model.article import ImportReport
from storyscope.services import freshness, import_history, managing
from storyscope.web.dependencies import CurrentWorkspace, WholeStory

router = APIRouter(prefix="/stories/{name}")

Ids = Annotated[list[str], Body(embed=True)]


@router.patch("")
def rename(
    name: str, new_name: Annotated[str, Body(embed=True)], workspace: CurrentWorkspace
) -> dict[str, str]:
    return {"name": managing.rename_story(workspace, name, new_name)}


@router.delete("", status_code=204)
def delete(name: str, workspace: CurrentWorkspace) -> None:
    managing.delete_story(workspace, name)


@router.get("/version")
def version(name: str, workspace: CurrentWorkspace) -> freshness.StoryState:
    """Cheap enough to poll. It also answers for a story without articles."""
    return freshness.story_state(workspace, name)


@router.get("/new")
def new(story: WholeStory, since: int) -> freshness.Additions:
    """The articles whose mark is above `since`."""
    return freshness.added_since(story, since)


@router.get("/imports")
def imports(
    name: str, workspace: CurrentWorkspace, limit: int = 50, offset: int = 0
) -> import_history.Imports:
    return import_history.list_imports(workspace, name, limit, offset)


@router.get("/imports/{import_id}")
def import_report(name: str, import_id: int, workspace: CurrentWorkspace) -> ImportReport:
    return import_history.import_report(workspace, name, import_id)


@router.delete("/imports/{import_id}")
def undo_import(name: str, import_id: int, workspace: CurrentWorkspace) -> managing.Change:
    return managing.undo_import(workspace, name, import_id)


@router.get("/removed")
def removed(name: str, workspace: CurrentWorkspace) -> dict[str, list[managing.RemovedArticle]]:
    return {"articles": managing.removed_articles(workspace, name)}


@router.post("/remove")
def remove(name: str, ids: Ids, workspace: CurrentWorkspace) -> managing.Change:
    return managing.set_removed(workspace, name, ids, removed=True)


@router.post("/restore")
def restore(name: str, ids: Ids, workspace: CurrentWorkspace) -> managing.Change:
    return managing.set_removed(workspace, name, ids, removed=False)


@router.put("/articles/{article_id}/date")
def correct_date(
    name: str, article_id: str, date: Annotated[str, Body(embed=True)], workspace: CurrentWorkspace
) -> managing.Change:
    return managing.correct_date(workspace, name, article_id, date)


@router.delete("/articles/{article_id}/date")
def reset_date(name: str, article_id: str, workspace: CurrentWorkspace) -> managing.Change:
    """Brings back the date as it was read."""
    return managing.correct_date(workspace, name, article_id, None)
