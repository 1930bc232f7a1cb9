"""Curating timelines, and saved views."""

from dataclasses import dataclass

from fastapi import APIRouter

from storyscope.services import views
from storyscope.services.curation import editing
from storyscope.services.quoting import Quote
from storyscope.web.dependencies import Cart, OpenStory, WholeStory

router = APIRouter(prefix="/stories/{name}")


@router.get("/timeline/candidates")
def candidates(story: OpenStory, terms: Cart, date: str) -> list[Quote]:
    """The sentences that could tell of a day (YYYY-MM-DD) or a month (YYYY-MM), best first."""
    return editing.candidates(story, date, terms)


@router.get("/timeline/edits")
def curation(story: OpenStory, terms: Cart) -> editing.Curation:
    return editing.list_curation(story, terms)


@router.post("/timeline/edits")
def curate(story: OpenStory, terms: Cart, edit: editing.NewTimelineEdit) -> editing.Curation:
    return editing.curate(story, edit, terms)


@router.delete("/timeline/edits/{edit_id}")
def undo_curation(story: OpenStory, terms: Cart, edit_id: int) -> editing.Curation:
    return editing.undo_curation(story, edit_id, terms)


@dataclass(frozen=True)
class SentView:
    name: str
    query: str
    note: str = ""

    @property
    def content(self) -> views.ViewContent:
        return {"name": self.name, "query": self.query, "note": self.note}


@router.get("/views")
def saved_views(story: WholeStory) -> list[views.SavedView]:
    return views.saved_views(story)


@router.post("/views")
def save_view(story: WholeStory, view: SentView) -> list[views.SavedView]:
    return views.save_view(story, view.content)


@router.put("/views/{view_id}")
def change_view(story: WholeStory, view_id: int, view: SentView) -> list[views.SavedView]:
    return views.save_view(story, view.content, view_id)


@router.delete("/views/{view_id}")
def delete_view(story: WholeStory, view_id: int) -> list[views.SavedView]:
    return views.delete_view(story, view_id)
