"""Uploading files, previewing them and importing them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Response, UploadFile
from typing_extensions import TypedDict

from storyscope.errors import InvalidRequestError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress, silent
from storyscope.services import importing
from storyscope.services.jobs.board import Job
from storyscope.services.naming import check_name
from storyscope.services.preview import Preview, preview_import
from storyscope.services.tidying import tidying
from storyscope.services.workspace import Workspace
from storyscope.sources.options import ReadOptions
from storyscope.storage.uploads import Upload
from storyscope.web.dependencies import OR_A_JOB, CurrentWorkspace, Jobs


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with tidying(app.state.workspace):
        yield


router = APIRouter(lifespan=_lifespan)

# Each field is a query parameter.
Reading = Annotated[ReadOptions, Depends()]


class Uploaded(TypedDict):
    id: str
    files: list[str]


def _save(workspace: Workspace, files: list[UploadFile]) -> Upload:
    return workspace.uploads.add((file.filename or "", file.file) for file in files)


@router.get("/uploads")
async def upload_limit(workspace: CurrentWorkspace) -> dict[str, int]:
    """A browser may not show a refusal that comes while it is still sending, so a page asks first."""
    return {"max_bytes": workspace.max_upload_bytes}


@router.post("/uploads", status_code=201)
def upload(files: list[UploadFile], workspace: CurrentWorkspace) -> Uploaded:
    """Keeps the files until they are imported, or have not been used for an hour."""
    saved = _save(workspace, files)
    return {"id": saved.id, "files": saved.names}


@router.get("/uploads/{upload_id}/preview")
def preview(
    upload_id: str, reading: Reading, workspace: CurrentWorkspace, story: str | None = None
) -> Preview:
    """What an import with these options would do. With `story`, also what that story has already."""
    return preview_import(workspace, story, [workspace.uploads.get(upload_id).path], reading)


@router.delete("/uploads/{upload_id}", status_code=204)
def discard(upload_id: str, workspace: CurrentWorkspace) -> None:
    workspace.uploads.discard(upload_id)


@router.post("/stories/{name}/import", responses=OR_A_JOB)
def import_files(
    name: str,
    reading: Reading,
    workspace: CurrentWorkspace,
    jobs: Jobs,
    response: Response,
    files: list[UploadFile] | None = None,
    upload_id: Annotated[str | None, Query(alias="upload")] = None,
    language: str | None = None,
    wait: bool = True,
) -> ImportReport | Job:
    """Imports the files that are sent, or an earlier upload. Answers when the story is explorable or,
    with `wait=false`, at once with a job to follow."""
    name = check_name(name)
    if bool(files) == bool(upload_id):
        raise InvalidRequestError("Either send `files` or name an `upload`.")
    saved = _save(workspace, files) if files else workspace.uploads.get(upload_id or "")
    options = importing.ImportOptions(language, reading)

    def work(progress: Progress) -> ImportReport:
        try:
            return importing.import_upload(workspace, name, saved, options, progress)
        finally:
            # Nobody knows this upload's id, so nobody can try it again.
            if files:
                workspace.uploads.discard(saved.id)

    if wait:
        return work(silent)
    response.status_code = 202
    return jobs.start(name, work)


@router.post("/sample", status_code=202)
def import_sample(workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    return jobs.start(importing.SAMPLE_NAME, partial(importing.import_sample, workspace))
