"""What a timeline's edits amount to for each date. Every scope and thread has a timeline of its own."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from storyscope.errors import InvalidRequestError
from storyscope.services.results import day_of
from storyscope.services.searching import parse_term
from storyscope.services.story import Story
from storyscope.storage.curation import TimelineEdit, list_timeline_edits


class PointDate(NamedTuple):
    # An ordinal. A month is its first day.
    day: int
    is_month: bool

    @classmethod
    def parse(cls, text: str) -> "PointDate":
        if written := re.fullmatch(r"(\d{4}-\d\d)(-\d\d)?", text.strip()):
            with suppress(ValueError):
                day = datetime.date.fromisoformat(written[1] + (written[2] or "-01"))
                return cls(day.toordinal(), not written[2])
        raise InvalidRequestError(f"{text[:40]!r} is not a date. Write YYYY-MM-DD, or YYYY-MM for a month.")

    def __str__(self) -> str:
        return day_of(self.day)[: 7 if self.is_month else None]


@dataclass
class Decision:
    # The edit that chose the sentence, while the date is pinned.
    pin: TimelineEdit | None = None
    removed: bool = False
    note: str | None = None


def _as_written(story: Story, label: str) -> str:
    """The articles' own label for a term, so that renaming it leaves its thread the same."""
    if label in story.terms_as_written.ids:
        return label
    term = parse_term(story.matcher, label).term
    return " ".join(label.casefold().split()) if term is None else story.terms_as_written.labels[term]


def thread_of(story: Story, terms: Iterable[str]) -> list[str]:
    return sorted({_as_written(story.whole, term.strip()) for term in terms if term.strip()})


def edits_of(story: Story, terms: Sequence[str]) -> dict[int, TimelineEdit]:
    """Those of this scope and thread. Stored terms are looked up again, as they may have been merged."""
    thread, today = thread_of(story, terms), cache(lambda *stored: thread_of(story, stored))
    return {
        edit_id: edit
        for edit_id, edit in list_timeline_edits(story.workspace.database, story.stored).items()
        if edit.scope == story.scope.query and today(*edit.thread) == thread
    }


def decide(edits: Iterable[TimelineEdit]) -> dict[PointDate, Decision]:
    """A removed date keeps its pin and its note, for when it is restored."""
    decisions: dict[PointDate, Decision] = defaultdict(Decision)
    for edit in edits:
        decision = decisions[PointDate.parse(edit.date)]
        if edit.action == "note":
            decision.note = edit.note or None
            # A note speaks of the sentence that it was written under.
            if edit.note:
                decision.pin = decision.pin or edit
        elif edit.action == "unpin":
            decision.pin = None
        elif edit.action in ("remove", "restore"):
            decision.removed = edit.action == "remove"
        else:
            decision.pin, decision.removed = edit, False
    return dict(sorted(decisions.items()))
