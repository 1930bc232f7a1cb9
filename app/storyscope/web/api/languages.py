"""The languages, and changing a story's."""

from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Response

from storyscope.services import languages
from storyscope.services.jobs.board import Job
from storyscope.web.dependencies import OR_A_JOB, CurrentWorkspace, Jobs

router = APIRouter()


@dataclass
class NewLanguage:
    language: str


@router.get("/languages")
def list_languages() -> dict[str, list[languages.LanguageChoice]]:
    return {"languages": languages.list_languages()}


@router.put("/stories/{name}/language", responses=OR_A_JOB)
def change_language(
    name: str,
    new: NewLanguage,
    workspace: CurrentWorkspace,
    jobs: Jobs,
    response: Response,
    wait: bool = True,
) -> languages.LanguageDetails | Job:
    """Answers when the story has been analysed again or, with `wait=false`, at once with a job to follow."""
    work = partial(languages.change_language, workspace, name, new.language)
    if wait:
        return work()
    response.status_code = 202
    return jobs.start(workspace.stored(name).name, work)
