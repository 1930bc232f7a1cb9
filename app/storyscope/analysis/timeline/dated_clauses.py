"""Whether a sentence says that something happened on a date, rather than that it is arranged for it.

The rules are strict, because most later dates near a past tense are plans: "set the vote for 5 May".
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from storyscope.analysis.terms.forms import is_figure, is_word
from storyscope.analysis.timeline.expressions import CLOCK
from storyscope.analysis.timeline.tense import FUTURE, PAST, tense_of_forms
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.language import Language

# The most tokens between a verb and its date.
_REACH = 7
_HEADING_MARKS = {":", " -", "–", "—"}
_STAMP_TOKENS = 4


@dataclass(frozen=True)
class DatedClause:
    """A sentence's forms as written and folded, and the place of a date's month among them."""

    forms: list[str]
    folded: list[str]
    month: int
    language: Language
    words: TimelineWords

    @cached_property
    def _cues(self) -> list[int]:
        cues: list[int] = tense_of_forms(self.forms, self.words).tolist()
        return cues

    def _beyond(self, step: int) -> int:
        """The place of the nearest token on this side that is no part of the date."""
        links, at = self.words.date_links | self.language.weekdays.keys(), self.month
        for place in range(self.month + step, len(self.folded) if step > 0 else -1, step):
            if is_figure(self.folded[place]) or self.folded[place] in self.language.weekdays:
                at = place
            elif self.folded[place] not in links:
                break
        return at + step

    @cached_property
    def _before(self) -> int:
        return self._beyond(-1)

    @cached_property
    def _after(self) -> int:
        return self._beyond(1)

    @property
    def is_heading(self) -> bool:
        """As in a chronology: "5 May: The dam is reopened."."""
        return self._before < 0 and not _HEADING_MARKS.isdisjoint(self.folded[self._after : self._after + 1])

    @property
    def weekday(self) -> int | None:
        """If the date names one."""
        weekdays = self.language.weekdays
        return next(
            (weekdays[form] for form in self.folded[self._before + 1 : self.month] if form in weekdays), None
        )

    @property
    def is_aside(self) -> bool:
        """After a second verb, the date is usually that of a description: "a deal signed on 5 May"."""
        verbs = [
            cue == PAST and form not in self.words.reporting
            for cue, form in zip(self._cues[: self.month], self.folded, strict=False)
        ]
        return sum(is_verb for is_verb, _ in groupby(verbs)) > 1

    def _is_simple_past(self, verb: int) -> bool:
        helpers = self.folded[max(0, verb - 3) : verb]
        return self.folded[verb] not in self.words.arranging and self.words.present.isdisjoint(helpers)

    def _reports(self, verb: int) -> bool:
        """What is said can be of any time, so such a verb dates only its own act."""
        is_apart = verb < self._before - 1 or not self.words.present.isdisjoint(self.folded)
        return self.folded[verb] in self.words.reporting and is_apart

    def _breaks_clause(self, place: int) -> bool:
        form = self.forms[place]
        if not is_word(form):
            return form in ",;:()" or form == " -"
        # An infinitive, as opposed to "to Paris" or "to the coast".
        is_purpose = form == "to" and self.forms[place + 1] not in self.language.determiners
        return (
            (is_purpose and self.forms[place + 1].islower())
            or self.folded[place] in self.words.clause_breaks | self.words.present
            or (form.islower() and form.endswith(tuple(self.words.clause_endings)))
        )

    def _governs(self, places: range) -> bool:
        """Whether the first verb among the places is a simple past in the date's own clause."""
        for place in places[:_REACH]:
            if self._cues[place] == PAST:
                return self._is_simple_past(place) and not self._reports(place)
            if self._breaks_clause(place):
                break
        return False

    def has_happened(self) -> bool:
        near = self.folded[max(0, self._before - _STAMP_TOKENS) : self._after + _STAMP_TOKENS]
        if (
            FUTURE in self._cues
            or not self.words.modals.isdisjoint(self.forms)
            or any(map(CLOCK.match, near))
        ):
            return False
        if self.is_heading:
            return PAST in self._cues and self.words.arranging.isdisjoint(self.folded)
        if self._before < 0 or self.folded[self._before] not in self.words.day_openers:
            return False
        if self._before > 0:
            return self._governs(range(self._before - 1, -1, -1))
        has_comma = self.folded[self._after : self._after + 1] == [","]
        return self._governs(range(self._after + has_comma, len(self.forms)))
