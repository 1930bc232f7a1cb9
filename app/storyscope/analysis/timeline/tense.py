"""Whether a place in a sentence speaks of the past or the future."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.occurrences import beside, occurrences
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Cased

PAST, UNKNOWN, FUTURE = -1, 0, 1
_SHORTEST_PAST_FORM = 4


def tense_of_forms(forms: Sequence[str], words: TimelineWords) -> Ints:
    endings, ahead = tuple(words.past_endings), tuple(words.future_endings)
    is_past = flag(
        forms,
        lambda form: (
            form in words.past
            or (form.endswith(endings) and form.islower() and len(form) >= _SHORTEST_PAST_FORM)
        ),
    )
    is_future = flag(forms, lambda form: form in words.future or (form.endswith(ahead) and form.islower()))
    return np.where(is_future, FUTURE, PAST * is_past).astype(np.int8)


@dataclass(frozen=True)
class TenseForms:
    """Per cased form."""

    tense: Ints
    is_infinitive: Flags

    @classmethod
    def of(cls, cased: Cased, words: TimelineWords) -> "TenseForms":
        return cls(tense_of_forms(cased.forms, words), cased.numbering.among(words.infinitives))


@dataclass(frozen=True)
class Cues:
    """The positions of the tokens that signal each tense."""

    past: Ints
    future: Ints

    def tense_at(self, positions: Ints, starts: Ints, stops: Ints) -> Ints:
        """The tense of the sentence's last cue before each position, or else of its first one after."""

        def distance(cues: Ints) -> Ints:
            """Any cue before is nearer than one after, and none is the farthest."""
            padded = np.concatenate([[-1], cues, [np.iinfo(np.int64).max]])
            following = np.searchsorted(padded, positions)
            before, after = padded[following - 1], padded[following]
            ahead = np.minimum(after, stops) - starts
            far: Ints = np.where(before >= starts, positions - before, stops - starts + ahead)
            return far

        past, future = distance(self.past), distance(self.future)
        return np.select([past < future, future < past], [PAST, FUTURE], UNKNOWN)


def find_cues(cased: Cased, forms: TenseForms) -> Cues:
    past = occurrences(forms.tense == PAST, cased.tokens)
    past = past[~forms.is_infinitive[beside(cased.tokens, past, -1)]]
    return Cues(past, occurrences(forms.tense == FUTURE, cased.tokens))
