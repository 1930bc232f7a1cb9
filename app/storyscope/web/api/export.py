"""Exports."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from storyscope.services.exports.kinds import KINDS, export_story, find_kind
from storyscope.services.exports.request import ExportOptions, Table
from storyscope.web.api.graph import Options
from storyscope.web.dependencies import Cart, OpenStory
from storyscope.web.downloads import download

router = APIRouter(prefix="/stories/{name}")


@router.get("/export", response_class=Response)
def export(
    story: OpenStory,
    kind: Annotated[str, Query(alias="as", description=f"One of: {', '.join(KINDS)}")],
    graph: Options,
    cart: Cart,
    table: Table | None = None,
    dates: int | None = None,
    length: int | None = None,
    sentences: int | None = None,
    about: str | None = None,
    null_states: int | None = None,
    search: str | None = None,
) -> Response:
    """The file that `storyscope export` writes, as a download."""
    options = ExportOptions(
        **vars(graph),
        table=table,
        dates=dates,
        length=length,
        sentences=sentences,
        about=about,
        term=cart,
        null_states=null_states,
        search=search,
    )
    file = export_story(story, find_kind(kind, options), options)
    return download(file.content, file.file_name, file.media_type)
