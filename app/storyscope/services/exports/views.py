"""Saved views as a briefing shows them."""

from dataclasses import replace
from typing import Any
from urllib.parse import parse_qs, parse_qsl

from pydantic import TypeAdapter, ValidationError

from storyscope.errors import StoryscopeError
from storyscope.export.briefing import View
from storyscope.export.contents import Quotation, format_period
from storyscope.services.comparing.graph import Difference, compare, verdict_in_words
from storyscope.services.comparing.sides import Sides
from storyscope.services.evidence import edge_evidence
from storyscope.services.exports.entries import quotation_of
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.networks import to_networkx
from storyscope.services.quoting import Quote
from storyscope.services.results import Period, date_of, period_of
from storyscope.services.scopes import narrow
from storyscope.services.story import Story
from storyscope.services.views import SavedView, saved_views
from storyscope.wording import counted

_MOST_EDGES = 40
_SENTENCES, _PAIRS = 4, 8


def _days(period: Period) -> str:
    return format_period(date_of(period["from"]), date_of(period["to"]))


def _quotations(quotes: list[Quote | None]) -> list[Quotation]:
    return list(dict.fromkeys(quotation_of(quote) for quote in quotes if quote))[:_SENTENCES]


def _graph_options(story: Story, query: dict[str, str]) -> GraphOptions:
    """As the explorer reads them: without dates, a view is of the opening period."""
    days: Any = query if query.keys() & {"from", "to"} else period_of(story.opening)
    chosen = {key: query.get(key) for key in ("theta1", "theta2", "track")}
    return TypeAdapter(GraphOptions).validate_python(
        {"first": days.get("from"), "last": days.get("to"), "limit": _MOST_EDGES, **chosen}
    )


def _with_graph(view: View, story: Story, options: GraphOptions, selected: set[str | None]) -> View:
    [graph] = story_graphs(story, options, captions=True)["graphs"]
    quotes = [substory["caption"] for substory in graph["substories"]]
    for edge in graph["edges"]:
        if {edge["source"], edge["target"]} == selected:
            quotes.insert(0, edge_evidence(story, edge["source"], edge["target"], options)["best"])
    return replace(view, description=_days(graph), network=to_networkx(graph), quotations=_quotations(quotes))


def _with_comparison(view: View, story: Story, sides: Sides, track: str | None) -> View:
    """Its leading pairs by verdict, and a sentence for each kind of difference."""
    found = compare(story, sides, track=track, sentences=True)
    for side in (found["a"], found["b"]):
        side["name"] = side["name"].replace(f"{side['from']} to {side['to']}", _days(side))
    by_verdict: dict[str, list[Difference]] = {}
    for edge in sorted(found["edges"], key=lambda edge: (edge["verdict"] == "both", edge["verdict"][-1])):
        if edge["beyond_chance"] or edge["verdict"] == "both":
            by_verdict.setdefault(verdict_in_words(edge["verdict"], found), []).append(edge)
    leading = (edges[0] for edges in by_verdict.values() if edges[0]["beyond_chance"])
    quotes = [edge["a" if edge["verdict"].endswith("a") else "b"]["best"] for edge in leading]
    described = (
        f"{side['name']} ({counted(side['articles'], 'article')})" for side in (found["a"], found["b"])
    )
    days = "" if sides.vs_first or sides.vs_last else f", {_days(found['a'])}"
    return replace(
        view,
        description=f"{' against '.join(described)}{days} · Differences that may be chance are left out",
        quotations=_quotations(quotes),
        pairs={
            verdict: [f"{edge['source']} – {edge['target']}" for edge in edges[:_PAIRS]]
            for verdict, edges in by_verdict.items()
        },
    )


def _view(briefed: Story, saved: SavedView) -> View:
    query, lists = dict(parse_qsl(saved["query"])), parse_qs(saved["query"])
    # A view keeps its own scope, but a briefing as known on a day tells nothing later.
    as_of = min(filter(None, [query.get("as_of"), briefed.scope.as_of]), default=None)
    story = narrow(briefed, query.get("scope"), as_of)
    options, view = _graph_options(story, query), View(saved["name"], saved["note"], "")
    if query.keys() & {"outlet", "vs_from", "vs_to"}:
        other = query.get("vs_from"), query.get("vs_to"), lists.get("vs_outlet", ())
        sides = Sides(options.first, options.last, lists.get("outlet", ()), *other)
        view = _with_comparison(view, story, sides, options.track)
    else:
        view = _with_graph(view, story, options, {query.get("source"), query.get("target")})
    description = [
        view.description,
        f"Scope: {story.scope}" if story.scope else "All of the story’s articles" if briefed.scope else "",
        options.track and f"Tracking {options.track}",
    ]
    return replace(view, description=" · ".join(filter(None, description)))


def _is_to_come(story: Story, saved: SavedView) -> bool:
    """Then even its name and note would give away what happened."""
    days = (day for key, day in parse_qsl(saved["query"]) if key in ("from", "vs_from"))
    return story.scope.as_of is not None and max(days, default="") > story.scope.as_of


def briefed_views(story: Story) -> list[View]:
    """A view that no longer fits the story keeps its name and note, and says why it has no graph."""
    views = []
    for saved in saved_views(story):
        if _is_to_come(story, saved):
            continue
        try:
            views.append(_view(story, saved))
        except (StoryscopeError, ValidationError) as error:
            reason = error if isinstance(error, StoryscopeError) else "Its thresholds are not numbers."
            views.append(View(saved["name"], saved["note"], f"This view cannot be drawn. {reason}"))
    return views
