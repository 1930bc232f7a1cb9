"""How eventful each period of a story is."""

from typing_extensions import TypedDict

from storyscope.analysis.graph.eventfulness import Eventfulness, measure_eventfulness
from storyscope.model.corpus import Window
from storyscope.services.results import Period, period_of
from storyscope.services.story import Story


class EventfulPeriod(Period):
    score: float
    edges: int
    components: int
    top_degree: int


class EventfulPeriods(TypedDict):
    periods: list[EventfulPeriod]


def eventful_periods(story: Story) -> EventfulPeriods:
    def measure() -> Eventfulness:
        return measure_eventfulness(story.default_counted.unhidden(), story.workspace.lulls.waiter())

    found = story.derive("eventfulness", Eventfulness, measure)
    columns = (found.first, found.score, found.edges, found.components, found.top_degree)
    return {
        "periods": [
            {
                **period_of(Window(first, min(first + found.length - 1, story.corpus.span.last))),
                "score": round(score, 3),
                "edges": edges,
                "components": components,
                "top_degree": top_degree,
            }
            for first, score, edges, components, top_degree in zip(
                *(part.tolist() for part in columns), strict=True
            )
        ]
    }
