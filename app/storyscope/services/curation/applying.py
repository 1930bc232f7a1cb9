"""The user's decisions, laid over the automatic choice so that one edit changes nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from storyscope.analysis.timeline.candidates import NEWS_DAYS
from storyscope.analysis.timeline.grounds import Status, candidates_of, find_slot, status_of
from storyscope.analysis.timeline.months import last_day_of_month
from storyscope.analysis.timeline.ranking import Ranking
from storyscope.analysis.timeline.selection import Entry, choose, slots_within, usual_length
from storyscope.model.corpus import Window
from storyscope.services.curation.decisions import PointDate, decide, edits_of
from storyscope.services.curation.sentences import elsewhere, in_article, shortlisted
from storyscope.services.story import Story
from storyscope.storage.curation import TimelineEdit


@dataclass(frozen=True)
class Point:
    date: PointDate
    sentences: list[int]
    status: Status
    pinned: bool = False
    substituted: bool = False
    note: str | None = None


@dataclass(frozen=True)
class Curated:
    # The most important first.
    points: list[Point]
    available: int
    usual: int
    # Why the user's edits leave the timeline empty.
    remark: str | None


def _automatic(ranking: Ranking, entry: Entry) -> Point:
    found = ranking.survey.found
    date = PointDate(int(found.day[entry.slot]), bool(found.is_month[entry.slot]))
    return Point(date, found.sentence[entry.summary].tolist(), status_of(ranking.survey, entry))


def _status(ranking: Ranking, date: PointDate, sentence: int) -> Status:
    survey = ranking.survey
    if (slot := find_slot(survey, *date)) is not None:
        own = candidates_of(survey, slot)
        if candidates := own[survey.found.sentence[own] == sentence].tolist():
            return status_of(survey, Entry(slot, candidates))
    # Only the user links this sentence to the date.
    lag = survey.clues.published[sentence] - date.day
    return "planned" if lag < 0 else "recalled" if date.is_month or lag > NEWS_DAYS else "reported"


def _is_to_come(story: Story, date: PointDate) -> bool:
    """Then a pin or a note that rests on a later article would give away what happened."""
    return story.scope.as_of is not None and str(date) > story.scope.as_of


def pinned_point(story: Story, ranking: Ranking, date: PointDate, pin: TimelineEdit) -> Point | None:
    """With the chosen sentence, or else the date's best. None if these articles have nothing to quote."""
    chosen = in_article(story, pin.article, pin.sentence)
    if chosen is None:
        chosen = elsewhere(story, ranking, date, pin.sentence)
    if chosen is None and _is_to_come(story, date):
        return None
    sentences = shortlisted(ranking, date)[:1] if chosen is None else [chosen]
    if not sentences:
        return None
    return Point(date, sentences, _status(ranking, date, sentences[0]), True, chosen is None)


def _is_within(date: PointDate, window: Window, months: bool) -> bool:
    last = int(last_day_of_month(np.array(date.day))) if date.is_month else date.day
    return window.first <= date.day and last <= window.last and (months or not date.is_month)


def _with_pins(automatic: list[Point], pins: dict[PointDate, Point]) -> list[Point]:
    """Pins that the ranking does not reach come last. No sentence that a pin quotes is told again."""
    taken = {pin.sentences[0] for pin in pins.values()}
    points = {}
    for point in automatic:
        if pin := pins.get(point.date):
            further = [sentence for sentence in point.sentences[1:] if sentence not in taken]
            points[point.date] = replace(pin, sentences=pin.sentences + further)
        elif point.sentences[0] not in taken:
            points[point.date] = replace(
                point, sentences=[one for one in point.sentences if one not in taken]
            )
    return list((points | {date: pin for date, pin in pins.items() if date not in points}).values())


def curated_points(
    story: Story,
    ranking: Ranking,
    terms: Sequence[str],
    window: Window,
    *,
    months: bool,
    length: int | None,
    sentences: int,
) -> Curated:
    """Unasked, a removal shortens the timeline and an addition lengthens it. A given length holds
    instead, as far as the pins allow."""
    decisions = {
        date: decision
        for date, decision in decide(edits_of(story, terms).values()).items()
        if _is_within(date, window, months)
    }
    removed = {date for date, decision in decisions.items() if decision.removed}
    pins = {
        date: point
        for date, decision in decisions.items()
        if decision.pin
        and not decision.removed
        and (point := pinned_point(story, ranking, date, decision.pin))
    }
    slots, usual = slots_within(ranking, window, months=months), usual_length(ranking, window)
    # Each decision can cost the automatic choice one entry.
    reach = max(length + len(decisions), usual * bool(decisions)) if length else usual
    entries = [_automatic(ranking, one) for one in choose(ranking, slots, length=reach, sentences=sentences)]

    def first(count: int) -> list[Point]:
        return _with_pins([point for point in entries[:count] if point.date not in removed], pins)

    points = first(reach)
    is_exhausted = len(entries) < reach
    available = len(points) if is_exhausted else max(len(points), len(slots) - len(removed))
    usual += len(first(usual)) - len(entries[:usual])
    if length:
        kept = [point.date for point in points if not point.pinned][: max(0, length - len(pins))]
        points = [point for point in points if point.pinned or point.date in kept]
    notes = {
        date: decision.note
        for date, decision in decisions.items()
        if date in pins or not _is_to_come(story, date)
    }
    return Curated(
        [replace(point, note=notes.get(point.date)) for point in points],
        available,
        usual,
        "You have removed every breakpoint here." if removed and not points else None,
    )
