"""Story graphs."""

from typing import Annotated

from fastapi import APIRouter, Depends

from storyscope.services import eventfulness, evidence, graphs
from storyscope.services.facts.second_pass import pause_reading
from storyscope.web.dependencies import From, OpenStory, To
from storyscope.web.turns import take_turn

router = APIRouter(prefix="/stories/{name}")


async def _options(
    first: From = None,
    last: To = None,
    every: int | None = None,
    theta1: int | None = None,
    theta2: float | None = None,
    window: int | None = None,
    terms: int | None = None,
    track: str | None = None,
    method: graphs.Method = "default",
    limit: int | None = None,
) -> graphs.GraphOptions:
    return graphs.GraphOptions(first, last, every, theta1, theta2, window, terms, track, method, limit)


Options = Annotated[graphs.GraphOptions, Depends(_options)]


@router.get("/graph", dependencies=[Depends(take_turn)])
def graph(story: OpenStory, options: Options, captions: bool = False) -> graphs.Graphs:
    pause_reading(story)
    return graphs.story_graphs(story, options, captions=captions)


@router.get("/eventfulness")
def eventful_periods(story: OpenStory) -> eventfulness.EventfulPeriods:
    return eventfulness.eventful_periods(story)


@router.get("/edge")
def edge(story: OpenStory, source: str, target: str, options: Options) -> evidence.EdgeEvidence:
    """The articles behind an edge, and its best sentence."""
    return evidence.edge_evidence(story, source, target, options)
