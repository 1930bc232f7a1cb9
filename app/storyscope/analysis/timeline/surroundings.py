"""The words around dates. Reduced to what the rules can tell apart, they are few, and each is read once."""

from collections.abc import Set
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import hashes_at, number
from storyscope.analysis.timeline.expressions import Place
from storyscope.analysis.timeline.occurrences import beside
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Cased

WORDS_BEFORE, WORDS_AFTER = 4, 6
# No rule reads on past this many words that are no part of a date.
_OTHERS_BEFORE, _OTHERS_AFTER = 1, 2
_OTHER, _NOTHING = 0, -1


@dataclass(frozen=True)
class Surroundings:
    # The folded forms that some rule knows, after a stand-in for all others, and each cased form's index.
    known: list[str]
    of_form: Ints

    @classmethod
    def of(cls, cased: Cased, triggers: Set[str], words: TimelineWords) -> "Surroundings":
        known = words.around_dates | triggers
        forms = (form if form in known or form[:1].isdigit() else "…" for form in cased.folded)
        distinct, numbers = number(["…", *forms])
        return cls(distinct, numbers[1:])

    def _outwards(self, tokens: Ints, positions: Ints, offsets: range, room: Ints, others: int) -> list[Ints]:
        columns, passed = [], np.zeros(len(positions), dtype=np.int8)
        for offset in offsets:
            forms = self.of_form[beside(tokens, positions, offset)]
            columns.append(np.where((abs(offset) <= room) & (passed < others), forms, _NOTHING))
            passed += forms == _OTHER
        return columns

    def distinct(self, tokens: Ints, positions: Ints, starts: Ints, stops: Ints) -> tuple[list[Place], Ints]:
        """The distinct places, and each position's index among them. None reaches beyond start:stop."""
        before = self._outwards(
            tokens, positions, range(-1, -1 - WORDS_BEFORE, -1), positions - starts, _OTHERS_BEFORE
        )
        after = self._outwards(
            tokens, positions, range(1, 1 + WORDS_AFTER), stops - positions - 1, _OTHERS_AFTER
        )
        rows = np.stack([self.of_form[tokens[positions]], *before, *after], axis=1)
        hashes = hashes_at(rows.ravel(), np.arange(len(rows)) * rows.shape[1], rows.shape[1])
        _, first, index = np.unique(hashes, return_index=True, return_inverse=True)

        def spelt(forms: list[int]) -> list[str]:
            return [self.known[form] for form in forms if form != _NOTHING]

        return [
            Place(self.known[word], spelt(around[:WORDS_BEFORE]), spelt(around[WORDS_BEFORE:]))
            for word, *around in rows[first].tolist()
        ], index
