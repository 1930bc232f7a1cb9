"""What each sentence is like in itself: a report or a comment, whole or leaning on its neighbours."""

import numpy as np

from storyscope.analysis.terms.forms import flag, is_figure, is_word
from storyscope.analysis.timeline.expressions import CLOCK
from storyscope.analysis.timeline.tense import FUTURE, PAST
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_QUOTES = frozenset('"“”„«»')
_FULL_STOPS = frozenset(".!")
_CLOSERS = _QUOTES | frozenset("')’")
_OPENING_TOKENS = 4

TRAITS = (
    "words",
    "figures",
    "capitals",
    "commas",
    "colons",
    "brackets",
    "quotes",
    "questions",
    "past",
    "future",
    "pronouns",
    "personal",
    "reporting",
    "hedges",
    "credits",
    "events",
    "milestones",
    "outcomes",
    "decisions",
    "connects",
    "stamps",
    "run_ons",
    "leans",
    "opens_with_pronoun",
    "opens_with_quote",
    "opens_lower",
    "is_closed",
)


def sentence_traits(corpus: Corpus, cues: Ints, words: TimelineWords, language: Language) -> Ints:
    """A row of counts for each of TRAITS, with a column for each sentence."""
    reading, cased = corpus.reading, corpus.cased
    starts, stops = reading.sentence_bounds[:-1], reading.sentence_bounds[1:]

    def total(per_token: Flags) -> Ints:
        return np.bincount(reading.sentence_of_token[np.flatnonzero(per_token)], minlength=len(starts))

    def count(per_form: Flags) -> Ints:
        return total(per_form.take(cased.tokens))

    def among(listed: frozenset[str]) -> Flags:
        return flag(cased.folded, listed.__contains__)

    def inflected(listed: frozenset[str]) -> Flags:
        return among(listed) | flag(corpus.words.keys, listed.__contains__)[corpus.words.of_form]

    def at(offset: int) -> Ints:
        return cased.tokens[np.minimum(starts + offset, stops - 1)]

    is_stop = flag(cased.forms, _FULL_STOPS.__contains__)
    last, second_last = cased.tokens[stops - 1], cased.tokens[np.maximum(starts, stops - 2)]
    # "Ferry sinks The crew was saved": a headline or caption that has run into the text.
    is_opener = flag(
        reading.forms,
        lambda form: form.istitle() and len(form) > 1 and form.lower() in language.sentence_openers,
    )
    is_plain_word, is_inner = flag(reading.forms, str.isalnum), np.ones(len(reading.tokens), dtype=bool)
    is_inner[starts] = False
    is_pronoun = among(words.pronouns)
    traits: dict[str, Ints | Flags] = {
        "words": count(flag(cased.forms, lambda form: is_word(form) or is_figure(form))),
        "figures": count(flag(cased.forms, is_figure)),
        "capitals": count(flag(cased.forms, lambda form: form[0].isupper())),
        "commas": count(among(frozenset(","))),
        "colons": count(among(frozenset(":;"))),
        "brackets": count(among(frozenset("()[]"))),
        "quotes": count(among(_QUOTES)),
        "questions": count(among(frozenset("?"))),
        "past": total(cues == PAST),
        "future": total(cues == FUTURE),
        "pronouns": count(is_pronoun),
        "personal": count(among(words.personal)),
        "reporting": count(among(words.reporting)),
        "hedges": count(flag(cased.forms, words.hedges.__contains__)),
        "credits": count(among(words.credits)),
        "events": count(inflected(words.events | words.milestones)),
        "milestones": count(inflected(words.milestones)),
        "decisions": count(inflected(words.decisions)),
        "connects": among(words.connectives)[at(0)],
        "outcomes": count(inflected(words.outcomes)),
        "stamps": count(flag(cased.forms, CLOCK.match)),
        "run_ons": total(
            is_opener.take(reading.tokens) & shifted(is_plain_word.take(reading.tokens), -1) & is_inner
        ),
        "leans": among(words.leaning)[at(0)],
        "opens_with_pronoun": np.any([is_pronoun[at(offset)] for offset in range(_OPENING_TOKENS)], axis=0),
        "opens_with_quote": among(_QUOTES | {"'", "‘"})[at(0)],
        "opens_lower": flag(reading.forms, lambda form: form.islower() or form in ",.;:)")[
            reading.tokens[starts]
        ],
        "is_closed": is_stop[last] | (among(_CLOSERS)[last] & is_stop[second_last]),
    }
    return np.stack([np.minimum(traits[name], 255).astype(np.uint8) for name in TRAITS])
