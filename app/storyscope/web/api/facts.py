"""Facts."""

from typing import Annotated

from fastapi import APIRouter, Query

from storyscope.services.facts.answers import FactOptions, story_facts
from storyscope.services.facts.edges import EdgeFact, Summary, edge_fact
from storyscope.services.facts.listing import FactList
from storyscope.services.facts.overview import Overview, Unit
from storyscope.web.api.graph import Options
from storyscope.web.dependencies import OpenStory

router = APIRouter(prefix="/stories/{name}")

Wait = Annotated[
    bool, Query(description="If false: answer at once with what has been read, and read the rest first")
]


@router.get("/facts")
def facts(
    story: OpenStory,
    graph: Options,
    search: str | None = None,
    summary: bool = False,
    by: Unit | None = None,
    offset: int = 0,
    wait: Wait = True,
) -> FactList | Summary | Overview:
    """A range's facts; those that match `search`; the `summary` of its graph; or the best `by` period."""
    return story_facts(story, graph, FactOptions(search, summary, by, graph.limit, offset, wait))


@router.get("/edge/fact")
def top_fact(story: OpenStory, source: str, target: str, graph: Options, wait: Wait = True) -> EdgeFact:
    """An edge's top fact, or null if none of its best sentences yields one."""
    return edge_fact(story, source, target, graph, wait=wait)
