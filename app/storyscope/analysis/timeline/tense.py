"""Whether a place in a sentence speaks of the past or the future."""

from collections.abc import Sequence

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Ints, shifted
from storyscope.model.corpus import Corpus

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


def tense_cues(corpus: Corpus, words: TimelineWords) -> Ints:
    """Per token: the tense that it signals."""
    cased = corpus.cased
    cues: Ints = tense_of_forms(cased.forms, words)[cased.tokens]
    after_infinitive = shifted(flag(cased.folded, words.infinitives.__contains__)[cased.tokens], -1)
    cues[after_infinitive & (cues == PAST)] = UNKNOWN
    return cues


def tense_at(corpus: Corpus, cues: Ints, positions: Ints) -> Ints:
    """The tense of the sentence's last cue before each position, or else of its first one after."""
    reading = corpus.reading
    sentence = reading.sentence_of_token[positions]
    places = np.concatenate([[-1], np.flatnonzero(cues), [len(cues)]])
    following = np.searchsorted(places, positions)
    before, after = places[following - 1], places[following]
    chosen = np.where(before >= reading.sentence_bounds[sentence], before, after)
    return np.where(chosen < reading.sentence_bounds[sentence + 1], cues.take(chosen, mode="clip"), UNKNOWN)
