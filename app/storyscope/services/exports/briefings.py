"""The curated timeline for readers: as a briefing, and for TimelineJS."""

from datetime import date

from storyscope.analysis.stages import find_stages
from storyscope.errors import InvalidRequestError
from storyscope.export.briefing import Briefing, Stage, to_html, to_markdown
from storyscope.export.contents import Entry, format_day, format_period
from storyscope.export.coverage import Coverage
from storyscope.export.timelinejs import to_timelinejs
from storyscope.model.corpus import Window
from storyscope.services.coverage import list_gaps, list_outlets
from storyscope.services.exports.entries import published_timeline
from storyscope.services.exports.request import Request
from storyscope.services.exports.views import briefed_views
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.networks import to_networkx
from storyscope.services.results import check_range, date_of, day_of, window_of
from storyscope.services.story import Story

# What a printed column holds legibly.
_STAGE_EDGES = 22
_TOPICS = 4
# More could not be read, and placing them takes cubic time.
_MOST_STAGE_EDGES = 300


def _coverage(story: Story) -> Coverage:
    corpus = story.corpus
    return Coverage(
        date.fromordinal(corpus.span.first),
        date.fromordinal(corpus.span.last),
        corpus.days,
        copies=int((~corpus.is_counted).sum()),
        whole=len(story.whole.corpus.days),
        outlets={outlet["name"]: outlet["articles"] for outlet in list_outlets(story)},
        gaps=[(date_of(gap["from"]), date_of(gap["to"]), gap["label"]) for gap in list_gaps(story)],
    )


def _window(request: Request) -> Window:
    return window_of(request.options.first, request.options.last, request.story.corpus.span)


def _narrowings(request: Request) -> list[str]:
    """All that makes it less than the whole story."""
    asked, scope = request.options, request.story.scope
    days = format_period(*map(date.fromordinal, vars(_window(request)).values()))
    remarks = [
        scope.query and f"Only the articles that match: {scope.query}",
        scope.as_of and f"As known on {format_day(date_of(scope.as_of))}.",
        (asked.first or asked.last) and f"Only the events of {days}.",
        ", ".join(asked.term) and f"The timeline follows: {', '.join(asked.term)}.",
        asked.track and f"The graphs track: {asked.track}.",
    ]
    return [remark for remark in remarks if remark]


def _stage(request: Request, window: Window, entries: list[Entry]) -> Stage:
    asked = request.options
    options = GraphOptions(
        day_of(window.first),
        day_of(window.last),
        theta1=asked.theta1,
        theta2=asked.theta2,
        track=asked.track,
        limit=asked.limit or _STAGE_EDGES,
    )
    [graph] = story_graphs(request.story, options)["graphs"]
    first, last = date.fromordinal(window.first), date.fromordinal(window.last)
    return Stage(
        first,
        last,
        to_networkx(graph),
        [substory["terms"][0] for substory in graph["substories"][:_TOPICS]],
        [entry for entry in entries if first <= entry.date <= last],
    )


def _briefing(request: Request) -> Briefing:
    check_range("limit", request.options.limit, 1, _MOST_STAGE_EDGES)
    timeline, corpus = published_timeline(request), request.story.corpus
    rows, coverage = corpus.rows(_window(request)), _coverage(request.story)
    ranks = {entry.date.toordinal(): entry.rank for entry in timeline.entries}
    windows = find_stages(corpus.days[rows.start : rows.stop], ranks)
    stages = [_stage(request, window, timeline.entries) for window in windows]
    first, last = (stages[0].first, stages[-1].last) if stages else (coverage.last, coverage.last)
    return Briefing(
        timeline.provenance,
        [*_narrowings(request), *filter(None, [timeline.note])],
        [entry for entry in timeline.entries if entry.date < first],
        stages,
        [entry for entry in timeline.entries if entry.date > last],
        briefed_views(request.story),
        coverage,
    )


def html(request: Request) -> bytes:
    return to_html(_briefing(request))


def markdown(request: Request) -> bytes:
    return to_markdown(_briefing(request))


def timelinejs(request: Request) -> bytes:
    timeline = published_timeline(request)
    if not timeline.entries:
        raise InvalidRequestError(f"TimelineJS needs at least one breakpoint. {timeline.note or ''}".strip())
    introduction = [_coverage(request.story).introducing(len(timeline.entries)), *_narrowings(request)]
    return to_timelinejs(timeline.entries, " ".join(introduction), timeline.provenance)
