"""The HTML pages."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.templating import Jinja2Templates

from storyscope.services import library
from storyscope.services.facts.second_pass import start_reading
from storyscope.version import __version__
from storyscope.web.dependencies import CurrentWorkspace, OpenStory

templates = Jinja2Templates(Path(__file__).with_name("templates"))
templates.env.globals["version"] = __version__
router = APIRouter(include_in_schema=False)


@router.get("/")
def library_page(request: Request, workspace: CurrentWorkspace) -> Response:
    return templates.TemplateResponse(request, "library.html", {"stories": library.list_stories(workspace)})


@router.get("/stories/{name}")
def explorer_page(request: Request, story: OpenStory) -> Response:
    start_reading(story)
    return templates.TemplateResponse(request, "explorer.html", {"story": library.describe(story)})


@router.get("/stories/{name}/timeline")
def timeline_page(request: Request, story: OpenStory) -> Response:
    return templates.TemplateResponse(request, "chronicle.html", {"story": library.describe(story)})
