"""Signs that a sentence will read badly on its own. Only the fixed costs use them, not the rankers."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.occurrences import beside, count_per_sentence, occurrences, within_sentences
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.reading import Reading
from storyscope.model.stretches import tally

# How many times commoner in lower case a word must be for its capital to begin something.
_USUALLY_LOWER = 4


@dataclass(frozen=True)
class Blemishes:
    # Per sentence. "Ferry raised, owner says Work begins at dawn", "FERRY RAISED AT LAST Divers found".
    has_heading: Flags
    # "Shops in these areas will also close."
    points_back: Flags


@dataclass(frozen=True)
class BlemishForms:
    # Per form as written. For one with a capital: the same in lower case, or else -1.
    lowered: Ints
    is_lower: Flags
    is_upper: Flags
    # Per cased form.
    is_bullet: Flags
    is_comma: Flags
    is_enumerator: Flags
    is_pointer: Flags
    is_period: Flags

    @classmethod
    def of(cls, corpus: Corpus, words: TimelineWords) -> "BlemishForms":
        forms, spelled = corpus.reading.forms, corpus.cased.numbering.among
        ids = {form: index for index, form in enumerate(forms) if form.islower()}
        is_alpha = flag(forms, str.isalpha)
        return cls(
            lowered=np.array(
                [ids.get(form.lower(), -1) if form.istitle() else -1 for form in forms], np.int32
            ),
            is_lower=is_alpha & flag(forms, str.islower),
            is_upper=is_alpha & flag(forms, str.isupper),
            is_bullet=spelled(frozenset("*•")),
            is_comma=spelled(frozenset(",")),
            is_enumerator=spelled(words.enumerators),
            is_pointer=spelled(words.pointers),
            is_period=spelled(words.periods),
        )


def _new_beginnings(reading: Reading, forms: BlemishForms) -> Ints:
    """The positions of common words with a capital, between two in lower case."""
    tokens, size = reading.tokens, len(reading.forms)
    uses = tally(tokens, size) - tally(tokens[reading.sentence_bounds[:-1]], size)
    is_common = (forms.lowered >= 0) & (uses[forms.lowered] >= _USUALLY_LOWER * np.maximum(1, uses))
    at = occurrences(is_common, tokens)
    return within_sentences(
        reading, at[forms.is_lower[beside(tokens, at, -1)] & forms.is_lower[beside(tokens, at, 1)]]
    )


def find_blemishes(corpus: Corpus, forms: BlemishForms) -> Blemishes:
    reading, tokens, starts = corpus.reading, corpus.cased.tokens, corpus.reading.sentence_bounds[:-1]
    shouts = np.all([forms.is_upper[beside(reading.tokens, starts, offset)] for offset in range(3)], axis=0)
    breaks = np.concatenate([_new_beginnings(reading, forms), occurrences(forms.is_bullet, tokens)])
    counts_off = forms.is_enumerator[tokens[starts]] & forms.is_comma[beside(tokens, starts, 1)]
    pointers = occurrences(forms.is_pointer, tokens)
    pointers = pointers[~forms.is_period[beside(tokens, pointers, 1)]]
    return Blemishes(
        has_heading=shouts | (count_per_sentence(reading, breaks) > 0),
        points_back=counts_off | (count_per_sentence(reading, pointers) > 0),
    )
