"""Stories and imports."""

import json
import shutil
import tempfile
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Literal

from fastapi import APIRouter, Response, UploadFile
from fastapi.responses import StreamingResponse

from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress, silent
from storyscope.services import importing, library
from storyscope.services.jobs.board import Job
from storyscope.sources import ReadOptions
from storyscope.web.dependencies import CurrentWorkspace, Jobs, OpenStory

router = APIRouter()

_MAX_FILE_NAME_BYTES = 200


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
def articles(name: str, workspace: CurrentWorkspace) -> StreamingResponse:
    """Every stored article as JSON Lines, in the order read."""
    lines = (json.dumps(article) + "\n" for article in library.stored_articles(workspace, name))
    return StreamingResponse(lines, media_type="application/jsonl")


def _save(upload: UploadFile, folder: Path) -> Path:
    """Saves it under the last part of its own name, which citations and messages show."""
    name = "".join(filter(str.isprintable, PureWindowsPath(upload.filename or "").name))
    name = name.encode()[-_MAX_FILE_NAME_BYTES:].decode(errors="ignore").lstrip(". ") or "upload"
    folder.mkdir()
    with (folder / name).open("wb") as file:
        shutil.copyfileobj(upload.file, file)
    return folder / name


@router.post("/stories/{name}/import")
def import_files(
    name: str,
    files: list[UploadFile],
    workspace: CurrentWorkspace,
    jobs: Jobs,
    response: Response,
    wait: bool = True,
    language: str | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    date_column: str | None = None,
    text_column: str | None = None,
    title_column: str | None = None,
) -> ImportReport | Job:
    """Answers when the story is explorable or, with `wait=false`, at once with a job to follow."""
    name = importing.check_name(name)
    reading = ReadOptions(
        date_order=date_order, date_column=date_column, text_column=text_column, title_column=title_column
    )
    scratch = tempfile.TemporaryDirectory(prefix="storyscope-")
    paths = [_save(upload, Path(scratch.name, str(index))) for index, upload in enumerate(files)]

    def work(progress: Progress) -> ImportReport:
        with scratch:
            return importing.import_files(
                workspace, name, paths, importing.ImportOptions(language, reading), progress
            )

    if wait:
        return work(silent)
    response.status_code = 202
    return jobs.start(name, work)


@router.post("/sample", status_code=202)
def import_sample(workspace: CurrentWorkspace, jobs: Jobs) -> Job:
    return jobs.start(importing.SAMPLE_NAME, partial(importing.import_sample, workspace))


@router.get("/jobs/{job_id}")
async def job(job_id: str, jobs: Jobs) -> Job:
    return jobs.get(job_id)
