"""Terms, and the user's edits to them."""

from dataclasses import dataclass

from fastapi import APIRouter

from storyscope.model.edits import Action
from storyscope.services import editing, terms
from storyscope.web.dependencies import CurrentWorkspace, OpenStory, WholeStory

router = APIRouter(prefix="/stories/{name}")


@dataclass
class NewEdit:
    action: Action
    term: str
    other: str = ""


@router.get("/terms")
def list_terms(
    story: OpenStory, find: str = "", kind: str | None = None, limit: int = 50, offset: int = 0
) -> terms.TermList:
    return terms.list_terms(story, find=find, kind=kind, limit=limit, offset=offset)


@router.get("/term")
def term(story: OpenStory, label: str) -> terms.TermDetails:
    """A term's spellings, curve and first mention."""
    return terms.term_details(story, label)


@router.get("/edits")
def edits(story: WholeStory) -> editing.Edits:
    return editing.list_edits(story)


@router.post("/edits")
def edit(name: str, edit: NewEdit, workspace: CurrentWorkspace) -> editing.Edits:
    return editing.edit_term(workspace, name, edit.action, edit.term, edit.other)


@router.delete("/edits/{edit_id}")
def undo(name: str, edit_id: int, workspace: CurrentWorkspace) -> editing.Edits:
    return editing.undo_edit(workspace, name, edit_id)
