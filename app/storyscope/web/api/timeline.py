"""Breakpoint timelines."""

from typing import Annotated

from fastapi import APIRouter, Query

from storyscope.services import timelines
from storyscope.web.dependencies import Cart, From, OpenStory, To

router = APIRouter(prefix="/stories/{name}")

About = Annotated[str, Query(description="Words for the story's subject. Default: inferred")]


@router.get("/timeline")
def timeline(
    story: OpenStory,
    terms: Cart,
    first: From = None,
    last: To = None,
    dates: Annotated[int | None, Query(description="The most breakpoints, exact days only")] = None,
    length: Annotated[int | None, Query(description="The most breakpoints, months too")] = None,
    sentences: int | None = None,
    about: About = "",
) -> timelines.Timeline:
    chosen = timelines.TimelineOptions(first, last, dates, sentences, length, about, terms)
    return timelines.story_timeline(story, chosen)


@router.get("/timeline/evidence")
def evidence(
    story: OpenStory, terms: Cart, date: str, precision: timelines.Precision = "day", about: About = ""
) -> timelines.DayEvidence:
    return timelines.day_evidence(story, date, precision, timelines.TimelineOptions(about=about, terms=terms))
