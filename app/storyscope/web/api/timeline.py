"""Breakpoint timelines."""

from fastapi import APIRouter

from storyscope.services import timelines
from storyscope.web.dependencies import From, OpenStory, To

router = APIRouter(prefix="/stories/{name}")


@router.get("/timeline")
def timeline(
    story: OpenStory,
    first: From = None,
    last: To = None,
    dates: int | None = None,
    sentences: int | None = None,
) -> timelines.Timeline:
    return timelines.story_timeline(story, timelines.TimelineOptions(first, last, dates, sentences))
