"""What each sentence is like in itself: a report or a comment, whole or leaning on its neighbours."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import among, flag, is_figure, is_word
from storyscope.analysis.timeline.expressions import CLOCK
from storyscope.analysis.timeline.occurrences import beside, count_per_sentence, occurrences, within_sentences
from storyscope.analysis.timeline.tense import Cues
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.reading import Passage, Reading
from storyscope.model.stretches import join

_QUOTES = frozenset('"“”„«»')
_FULL_STOPS = frozenset(".!")
_CLOSERS = _QUOTES | frozenset("')’")
_OPENING_TOKENS = 4
_MOST = 255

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


@dataclass(frozen=True)
class TraitForms:
    # The traits that count a kind of token, and a row of flags for each, by cased form.
    counted: list[str]
    counts_for: Flags
    # Per cased form.
    connects: Flags
    leans: Flags
    opens_quote: Flags
    is_stop: Flags
    is_closer: Flags
    # Per form as written.
    is_opener: Flags
    is_plain_word: Flags
    opens_lower: Flags

    @classmethod
    def of(cls, corpus: Corpus, language: Language, words: TimelineWords) -> "TraitForms":
        written, forms, spelled = corpus.reading.forms, corpus.cased.forms, corpus.cased.numbering.among

        def inflected(listed: frozenset[str]) -> Flags:
            return spelled(listed) | corpus.words.ids.among(listed)[corpus.words.of_form]

        figures, milestones = flag(forms, is_figure), inflected(words.milestones)
        counted = {
            "words": flag(forms, is_word) | figures,
            "figures": figures,
            "capitals": flag(forms, lambda form: form[0].isupper()),
            "commas": spelled(frozenset(",")),
            "colons": spelled(frozenset(":;")),
            "brackets": spelled(frozenset("()[]")),
            "quotes": spelled(_QUOTES),
            "questions": spelled(frozenset("?")),
            "pronouns": spelled(words.pronouns),
            "personal": spelled(words.personal),
            "reporting": spelled(words.reporting),
            "hedges": among(forms, words.hedges),
            "credits": spelled(words.credits),
            "events": inflected(words.events) | milestones,
            "milestones": milestones,
            "decisions": inflected(words.decisions),
            "outcomes": inflected(words.outcomes),
            "stamps": flag(forms, CLOCK.match),
        }
        return cls(
            counted=list(counted),
            counts_for=np.stack(list(counted.values())),
            connects=spelled(words.connectives),
            leans=spelled(words.leaning),
            opens_quote=spelled(_QUOTES | {"'", "‘"}),
            is_stop=among(forms, _FULL_STOPS),
            is_closer=spelled(_CLOSERS),
            is_opener=flag(
                written,
                lambda form: form.istitle() and len(form) > 1 and form.lower() in language.sentence_openers,
            ),
            is_plain_word=flag(written, str.isalnum),
            opens_lower=flag(written, lambda form: form.islower() or form in ",.;:)"),
        )


def _counts(corpus: Corpus, counts_for: Flags) -> Ints:
    """For each row of flags, the flagged tokens in each sentence.

    Four counts of 16 bits are added as one number, and one look-up gives a token's numbers."""
    rows = len(counts_for)
    table = np.zeros((counts_for.shape[1], rows + -rows % 4), dtype=np.uint16)
    table[:, :rows] = counts_for.T

    def count(passage: Passage) -> Ints:
        each = table.view(np.uint64).take(corpus.cased.tokens[passage.tokens], axis=0)
        counts = np.add.reduceat(each, passage.bounds[:-1]).view(np.uint16)
        counts[np.diff(passage.bounds) > np.iinfo(np.uint16).max] = _MOST
        return np.minimum(counts, _MOST).astype(np.uint8).ravel()

    return join(count, corpus.reading.passages()).reshape(-1, table.shape[1]).T[:rows]


def _run_ons(reading: Reading, forms: TraitForms) -> Ints:
    """A headline or caption that has run into the text: "Ferry sinks The crew was saved"."""
    openers = occurrences(forms.is_opener, reading.tokens)
    return within_sentences(reading, openers[forms.is_plain_word[beside(reading.tokens, openers, -1)]])


def sentence_traits(corpus: Corpus, cues: Cues, forms: TraitForms) -> Ints:
    """A row of counts for each of TRAITS, with a column for each sentence."""
    reading, tokens = corpus.reading, corpus.cased.tokens
    starts, stops = reading.sentence_bounds[:-1], reading.sentence_bounds[1:]
    opening = [tokens[np.minimum(starts + offset, stops - 1)] for offset in range(_OPENING_TOKENS)]
    last, second_last = tokens[stops - 1], tokens[np.maximum(starts, stops - 2)]
    is_pronoun = forms.counts_for[forms.counted.index("pronouns")]
    traits: dict[str, Ints | Flags] = {
        **dict(zip(forms.counted, _counts(corpus, forms.counts_for), strict=True)),
        "past": count_per_sentence(reading, cues.past),
        "future": count_per_sentence(reading, cues.future),
        "connects": forms.connects[opening[0]],
        "run_ons": count_per_sentence(reading, _run_ons(reading, forms)),
        "leans": forms.leans[opening[0]],
        "opens_with_pronoun": np.any([is_pronoun[form] for form in opening], axis=0),
        "opens_with_quote": forms.opens_quote[opening[0]],
        "opens_lower": forms.opens_lower[reading.tokens[starts]],
        "is_closed": forms.is_stop[last] | (forms.is_closer[last] & forms.is_stop[second_last]),
    }
    return np.stack([np.minimum(traits[name], _MOST).astype(np.uint8) for name in TRAITS])
