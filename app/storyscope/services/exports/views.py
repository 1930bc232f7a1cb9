"""Saved views as a briefing shows them."""

from typing import Any
from urllib.parse import parse_qsl

from pydantic import TypeAdapter, ValidationError

from storyscope.errors import StoryscopeError
from storyscope.export.briefing import View
from storyscope.export.contents import format_period
from storyscope.services.evidence import edge_evidence
from storyscope.services.exports.entries import quotation_of
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.networks import to_networkx
from storyscope.services.results import date_of, period_of
from storyscope.services.scopes import narrow
from storyscope.services.story import Story
from storyscope.services.views import SavedView, saved_views

_MOST_EDGES = 40
_CAPTIONS = 3


def _graph_options(story: Story, query: dict[str, str]) -> GraphOptions:
    """As the explorer reads them: without dates, a view is of the opening period."""
    days: Any = query if query.keys() & {"from", "to"} else period_of(story.periods[0].window)
    chosen = {key: query.get(key) for key in ("theta1", "theta2", "track")}
    return TypeAdapter(GraphOptions).validate_python(
        {"first": days.get("from"), "last": days.get("to"), "limit": _MOST_EDGES, **chosen}
    )


def _view(briefed: Story, saved: SavedView) -> View:
    query = dict(parse_qsl(saved["query"]))
    # A view keeps its own scope, but a briefing as known on a day tells nothing later.
    as_of = min(filter(None, [query.get("as_of"), briefed.scope.as_of]), default=None)
    story = narrow(briefed, query.get("scope"), as_of)
    options = _graph_options(story, query)
    [graph] = story_graphs(story, options, captions=True)["graphs"]
    quotes = [substory["caption"] for substory in graph["substories"]]
    ends = {query.get("source"), query.get("target")}
    for edge in graph["edges"]:
        if {edge["source"], edge["target"]} == ends:
            quotes.insert(0, edge_evidence(story, edge["source"], edge["target"], options)["best"])
    quotations = dict.fromkeys(quotation_of(quote) for quote in quotes if quote)
    description = [
        format_period(date_of(graph["from"]), date_of(graph["to"])),
        f"Scope: {story.scope}" if story.scope else "All of the story’s articles" if briefed.scope else "",
        f"Tracking {graph['track']}" if graph["track"] else "",
    ]
    return View(
        saved["name"],
        saved["note"],
        " · ".join(filter(None, description)),
        to_networkx(graph),
        list(quotations)[:_CAPTIONS],
    )


def briefed_views(story: Story) -> list[View]:
    """A view that no longer fits the story keeps its name and note, and says why it has no graph."""
    views = []
    for saved in saved_views(story):
        try:
            views.append(_view(story, saved))
        except (StoryscopeError, ValidationError) as error:
            reason = error if isinstance(error, StoryscopeError) else "Its thresholds are not numbers."
            views.append(View(saved["name"], saved["note"], f"This view cannot be drawn. {reason}"))
    return views
