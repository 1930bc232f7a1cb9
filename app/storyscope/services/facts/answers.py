"""One request for facts, as the command line and HTTP both take it."""

from dataclasses import dataclass, replace

from storyscope.errors import InvalidRequestError
from storyscope.model.progress import Progress, silent
from storyscope.services.facts.edges import Summary, summarise_window
from storyscope.services.facts.listing import FactList, list_facts
from storyscope.services.facts.overview import Overview, Unit, overview
from storyscope.services.graphs import GraphOptions
from storyscope.services.story import Story


@dataclass(frozen=True)
class FactOptions:
    search: str | None = None
    summary: bool = False
    by: Unit | None = None
    # The most facts in a list or in each period; for a summary, the most edges.
    limit: int | None = None
    offset: int = 0
    wait: bool = True

    def __post_init__(self) -> None:
        if sum(map(bool, (self.search, self.summary, self.by))) > 1:
            raise InvalidRequestError("Choose only one of search, summary and by.")


def story_facts(
    story: Story, graph: GraphOptions, options: FactOptions, progress: Progress = silent
) -> FactList | Summary | Overview:
    """`graph` gives the days, and for a summary also the graph whose edges it follows."""
    first, last, limit, wait = graph.first, graph.last, options.limit, options.wait
    if options.summary:
        return summarise_window(story, replace(graph, limit=limit, every=None), wait=wait, progress=progress)
    if options.by:
        return overview(story, options.by, first=first, last=last, limit=limit, wait=wait, progress=progress)
    return list_facts(
        story,
        first=first,
        last=last,
        search=options.search,
        limit=limit,
        offset=options.offset,
        wait=wait,
        progress=progress,
    )
