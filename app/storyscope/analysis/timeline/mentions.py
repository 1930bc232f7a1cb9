"""The days and months that sentences mention."""

import datetime
from dataclasses import dataclass, fields

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.expressions import Place, Resolver
from storyscope.analysis.timeline.tense import FUTURE, PAST, tense_at
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_WORDS_BEFORE, _WORDS_AFTER = 4, 6


@dataclass(frozen=True)
class Mentions:
    """In text order. A month is its first day."""

    sentence: Ints
    day: Ints
    kind: Ints
    tense: Ints
    has_year: Flags
    # "since 5 March", "by Friday"
    is_bound: Flags
    # "the 5 March storm", "the victims of 5 March"
    is_label: Flags
    # Verbs in the past before it. After several, the date belongs to an aside.
    verbs_before: Ints

    def where(self, kept: Flags | Ints) -> "Mentions":
        return Mentions(*(getattr(self, field.name)[kept] for field in fields(self)))


def _word_before(before: list[str], language: Language, words: TimelineWords) -> str:
    def is_part_of_date(form: str) -> bool:
        return form[0].isdigit() or form in words.previous | words.date_articles or form in language.weekdays

    if len(before) > 1 and before[0] in words.date_links and is_part_of_date(before[1]):
        before = before[1:]
    return next((form for form in before if not is_part_of_date(form)), "")


def find_mentions(corpus: Corpus, cues: Ints, language: Language, words: TimelineWords) -> Mentions:
    reading, cased = corpus.reading, corpus.cased
    triggers = {*language.months, *language.weekdays, *language.relative_days}
    triggers |= {phrase.split()[-1] for phrase in words.day_phrases}
    # A month that is also a common word ("may", "march") is a date only with its capital.
    is_verb = flag(cased.forms, language.months.__contains__) & flag(
        corpus.words.part_of_speech, {"VERB", "AUX"}.__contains__
    )
    is_verb |= flag(cased.forms, (language.stop_words & language.months.keys()).__contains__)
    positions = np.flatnonzero((flag(cased.folded, triggers.__contains__) & ~is_verb)[cased.tokens])
    positions = positions[corpus.is_content[reading.sentence_of_token[positions]]]
    sentences = reading.sentence_of_token[positions]
    verbs = np.flatnonzero(cues == PAST)
    columns = (
        positions,
        sentences,
        np.maximum(positions - _WORDS_BEFORE, reading.sentence_bounds[sentences]),
        np.minimum(positions + _WORDS_AFTER + 1, reading.sentence_bounds[sentences + 1]),
        tense_at(corpus, cues, positions),
        corpus.days[reading.article_of_sentence[sentences]],
        np.searchsorted(verbs, positions) - np.searchsorted(verbs, reading.sentence_bounds[sentences]),
    )
    resolver, found = Resolver(language, words), {}
    for position, sentence, start, stop, tense, published, verbs_before in np.stack(columns, axis=1).tolist():
        forms, at = [cased.folded[form] for form in cased.tokens[start:stop].tolist()], position - start
        before = forms[:at][::-1]
        lead_in = _word_before(before, language, words)
        tense = PAST if lead_in in words.looking_back else FUTURE if lead_in in words.looking_ahead else tense
        place = Place(forms[at], before, forms[at + 1 :], tense, datetime.date.fromordinal(published))
        if (date := resolver.resolve(place)) and 0 < date.day <= datetime.date.max.toordinal():
            roles = (date.has_year, lead_in in words.bounds, lead_in in words.labels)
            found[sentence, date.day] = (sentence, date.day, date.kind, tense, *roles, verbs_before)
    table = np.array(list(found.values()), dtype=np.int32).reshape(-1, 8).T
    return Mentions(
        table[0], table[1], table[2], table[3], table[4] > 0, table[5] > 0, table[6] > 0, table[7]
    )
