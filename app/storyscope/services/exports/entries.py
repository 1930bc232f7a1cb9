"""The timeline as it is published."""

from dataclasses import dataclass, replace

from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.export.contents import Entry, Quotation, Source
from storyscope.export.provenance import Provenance
from storyscope.services.exports.request import Request
from storyscope.services.paper_timeline import PaperRequest, refuse_parameters
from storyscope.services.paper_timeline_answer import PaperBreakpoint
from storyscope.services.quoting import Quote
from storyscope.services.results import date_of
from storyscope.services.timelines import Breakpoint, TimelineOptions, story_timeline


@dataclass(frozen=True)
class Published:
    entries: list[Entry]
    # Why there are few or none.
    note: str | None
    provenance: Provenance


def quotation_of(quote: Quote) -> Quotation:
    source = Source(
        quote["article"],
        quote["source"],
        date_of(quote["date"]),
        quote["title"],
        quote["url"],
        quote["file"],
        quote["record"],
        quote["correction"],
        date_of(quote["updated"]) if quote["updated"] else None,
    )
    return Quotation(quote["text"], source)


def _entry(point: Breakpoint | PaperBreakpoint) -> Entry:
    support = point["support"]["articles"], point["support"]["outlets"]
    return Entry(date_of(point["date"]), point["rank"], list(map(quotation_of, point["summary"])), support)


def _curated_entry(point: Breakpoint) -> Entry:
    entry = _entry(point)
    first, *further = entry.quotations
    return replace(
        entry,
        quotations=[replace(first, lead_in=point["lead_in"]), *further],
        is_month=point["precision"] == "month",
        status=point["status"],
        note=point["note"],
        substituted=point["substituted"],
    )


def published_timeline(request: Request) -> Published:
    asked = request.options
    options = TimelineOptions(
        asked.first, asked.last, asked.dates, asked.sentences, asked.length, asked.about or "", asked.term
    )
    parameters = Parameters() if asked.null_states is None else Parameters(null_states=asked.null_states)
    if asked.method == "paper":
        paper = PaperRequest(request.story, options, parameters).run(request.progress)
        return Published(list(map(_entry, paper["breakpoints"])), paper["note"], request.provenance())
    refuse_parameters(parameters)
    timeline = story_timeline(request.story, options)
    length = {} if asked.dates or asked.length else {"length": timeline["suggested"]}
    provenance = request.provenance(method="default", **length)
    return Published(list(map(_curated_entry, timeline["breakpoints"])), timeline["note"], provenance)
