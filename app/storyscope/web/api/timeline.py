"""Breakpoint timelines."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.services import timelines
from storyscope.services.graphs import Method
from storyscope.services.jobs.board import Job
from storyscope.services.paper_timeline import PaperRequest, refuse_parameters
from storyscope.services.paper_timeline_answer import PaperTimeline
from storyscope.web.dependencies import OR_A_JOB, Cart, From, Jobs, OpenStory, To

router = APIRouter(prefix="/stories/{name}")

About = Annotated[str, Query(description="Words for the story's subject. Default: inferred")]


@router.get("/timeline", responses=OR_A_JOB)
def timeline(
    story: OpenStory,
    terms: Cart,
    parameters: Annotated[Parameters, Depends()],
    jobs: Jobs,
    response: Response,
    first: From = None,
    last: To = None,
    dates: Annotated[int | None, Query(description="The most breakpoints, exact days only")] = None,
    length: Annotated[int | None, Query(description="The most breakpoints, months too")] = None,
    sentences: int | None = None,
    about: About = "",
    method: Method = "default",
    wait: bool = True,
) -> timelines.Timeline | PaperTimeline | Job:
    """With `wait=false`, a new run of the paper's method answers 202 with a job. Ask again after it."""
    chosen = timelines.TimelineOptions(first, last, dates, sentences, length, about, terms)
    if method == "default":
        refuse_parameters(parameters)
        return timelines.story_timeline(story, chosen)
    request = PaperRequest(story, chosen, parameters)
    if result := request.run() if wait else request.cached():
        return result
    response.status_code = 202
    return jobs.start(story.stored.name, request.run)


@router.get("/timeline/evidence")
def evidence(
    story: OpenStory, terms: Cart, date: str, precision: timelines.Precision = "day", about: About = ""
) -> timelines.DayEvidence:
    return timelines.day_evidence(story, date, precision, timelines.TimelineOptions(about=about, terms=terms))
