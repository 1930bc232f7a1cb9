"""Signs that a sentence will read badly on its own. Only the fixed costs use them, not the rankers."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, shifted
from storyscope.model.corpus import Corpus

# How many times commoner in lower case a word must be for its capital to begin something.
_USUALLY_LOWER = 4


@dataclass(frozen=True)
class Blemishes:
    # Per sentence. "Ferry raised, owner says Work begins at dawn", "FERRY RAISED AT LAST Divers found".
    has_heading: Flags
    # "Shops in these areas will also close."
    points_back: Flags


def _begins_anew(corpus: Corpus, is_inner: Flags) -> Flags:
    """Per token: a common word with a capital, between two in lower case."""
    forms, tokens = corpus.reading.forms, corpus.reading.tokens
    uses = dict(zip(forms, np.bincount(tokens[is_inner], minlength=len(forms)).tolist(), strict=True))
    is_common = flag(
        forms,
        lambda form: form.istitle() and uses.get(form.lower(), 0) >= _USUALLY_LOWER * max(1, uses[form]),
    )
    is_lower = flag(forms, lambda form: form.isalpha() and form.islower())[tokens]
    begins: Flags = is_common[tokens] & is_inner & shifted(is_lower, -1) & shifted(is_lower, 1)
    return begins


def find_blemishes(corpus: Corpus, words: TimelineWords) -> Blemishes:
    reading, cased = corpus.reading, corpus.cased
    is_inner = np.ones(len(reading.tokens), dtype=bool)
    is_inner[reading.sentence_bounds[:-1]] = False

    def in_sentence(per_token: Flags) -> Flags:
        return np.bincount(reading.sentence_of_token[per_token], minlength=len(reading.is_headline)) > 0

    def among(listed: frozenset[str]) -> Flags:
        return flag(cased.folded, listed.__contains__)[cased.tokens]

    is_upper = flag(reading.forms, lambda form: form.isalpha() and form.isupper())[reading.tokens]
    shouts = ~is_inner & is_upper & shifted(is_upper, 1) & shifted(is_upper, 2)
    counts_off = ~is_inner & among(words.enumerators) & shifted(among(frozenset(",")), 1)
    return Blemishes(
        has_heading=in_sentence(_begins_anew(corpus, is_inner) | shouts | among(frozenset("*•"))),
        points_back=in_sentence(counts_off | (among(words.pointers) & ~shifted(among(words.periods), 1))),
    )
