"""Comparisons of two periods or two groups of outlets, and what a story covers."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from storyscope.services.comparing.evidence import PairEvidence, compare_pair
from storyscope.services.comparing.graph import Comparison, compare
from storyscope.services.comparing.sides import Sides
from storyscope.services.comparing.table import comparison_table
from storyscope.services.coverage import Coverage, describe_coverage
from storyscope.services.exports.kinds import file_name
from storyscope.services.facts.second_pass import pause_reading
from storyscope.web.dependencies import From, OpenStory, To
from storyscope.web.downloads import download

router = APIRouter(prefix="/stories/{name}")

_Outlets = Annotated[list[str], Query(default_factory=list, description="Repeat for each outlet")]
_Day = Annotated[str | None, Query(description="Of the second period, YYYY-MM-DD")]


async def _sides(
    outlet: _Outlets,
    vs_outlet: _Outlets,
    first: From = None,
    last: To = None,
    vs_from: _Day = None,
    vs_to: _Day = None,
) -> Sides:
    return Sides(first, last, outlet, vs_from, vs_to, vs_outlet)


Asked = Annotated[Sides, Depends(_sides)]


@router.get("/compare")
def comparison(
    story: OpenStory,
    asked: Asked,
    track: str | None = None,
    limit: int | None = None,
    sentences: bool = False,
) -> Comparison:
    """What only one side has, what it has more of, and what both have."""
    pause_reading(story)
    return compare(story, asked, track=track, limit=limit, sentences=sentences)


@router.get("/compare/pair")
def compared_pair(
    story: OpenStory, asked: Asked, source: str, target: str, limit: int | None = None
) -> PairEvidence:
    """Each side's sentences with the two terms."""
    return compare_pair(story, asked, source, target, limit)


@router.get("/compare/csv", response_class=Response)
def comparison_csv(
    story: OpenStory, asked: Asked, track: str | None = None, limit: int | None = None
) -> Response:
    table = comparison_table(story, asked, title=story.stored.name, track=track, limit=limit)
    return download(table, file_name(story.stored.name, "-comparison.csv"), "text/csv")


@router.get("/coverage")
def coverage(story: OpenStory) -> Coverage:
    """The story's days and outlets, and its long stretches without articles."""
    return describe_coverage(story)
