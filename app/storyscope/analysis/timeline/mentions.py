"""The days and months that sentences mention."""

import datetime
from dataclasses import dataclass, fields

import numpy as np

from storyscope.analysis.terms.forms import among, number
from storyscope.analysis.timeline.bags import pack
from storyscope.analysis.timeline.expressions import Expression, Resolver
from storyscope.analysis.timeline.occurrences import occurrences
from storyscope.analysis.timeline.surroundings import Surroundings
from storyscope.analysis.timeline.tense import FUTURE, PAST, Cues
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language


@dataclass(frozen=True)
class DateForms:
    # Per cased form: a date may be built around it.
    is_trigger: Flags
    surroundings: Surroundings

    @classmethod
    def of(cls, corpus: Corpus, language: Language, words: TimelineWords) -> "DateForms":
        cased = corpus.cased
        triggers = {*language.months, *language.weekdays, *language.relative_days}
        triggers |= {phrase.split()[-1] for phrase in words.day_phrases}
        # A month that is also a common word ("may", "march") is a date only with its capital.
        is_verb = among(cased.forms, language.months.keys()) & among(
            corpus.words.part_of_speech, {"VERB", "AUX"}
        )
        is_verb |= among(cased.forms, language.stop_words & language.months.keys())
        return cls(among(cased.folded, triggers) & ~is_verb, Surroundings.of(cased, triggers, words))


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


def _days(expressions: list[Expression | None], said: Ints, published: Ints, tense: Ints) -> Ints:
    """The day that each use of an expression means, or 0. A day's articles name much the same days."""
    _, first, case = np.unique(pack(said, 3 * published + tense), return_index=True, return_inverse=True)
    cases = zip(said[first].tolist(), published[first].tolist(), tense[first].tolist(), strict=True)
    days = np.array(
        [((one := expressions[index]) and one.day(*when)) or 0 for index, *when in cases], np.int32
    )
    return np.where((days > 0) & (days <= datetime.date.max.toordinal()), days, 0)[case]


def _once_a_sentence(mentions: Mentions) -> Mentions:
    """Of several mentions of one day, the last stands in the place of the first."""
    keys = pack(mentions.sentence, mentions.day)
    first, from_end = (np.unique(order, return_index=True)[1] for order in (keys, keys[::-1]))
    return mentions.where((len(keys) - 1 - from_end)[first.argsort(kind="stable")])


def find_mentions(corpus: Corpus, cues: Cues, forms: DateForms, resolver: Resolver) -> Mentions:
    reading, words = corpus.reading, resolver.words
    positions = occurrences(forms.is_trigger, corpus.cased.tokens)
    positions = positions[corpus.is_content[reading.sentences_at(positions)]]
    sentences = reading.sentences_at(positions)
    starts, stops = reading.sentence_bounds[sentences], reading.sentence_bounds[sentences + 1]

    places, place = forms.surroundings.distinct(corpus.cased.tokens, positions, starts, stops)
    lead_ins = [_word_before(one.before, resolver.language, words) for one in places]
    expressions, said = number(map(resolver.read, places))
    said = said[place]
    tense = np.select(
        [among(lead_ins, words.looking_back)[place], among(lead_ins, words.looking_ahead)[place]],
        [PAST, FUTURE],
        cues.tense_at(positions, starts, stops),
    )
    mentions = Mentions(
        sentence=sentences,
        day=_days(expressions, said, corpus.days[reading.article_of_sentence[sentences]], tense),
        kind=np.array([one.kind if one else 0 for one in expressions], np.int8)[said],
        tense=tense.astype(np.int8),
        has_year=np.array([bool(one and one.has_year) for one in expressions], bool)[said],
        is_bound=among(lead_ins, words.bounds)[place],
        is_label=among(lead_ins, words.labels)[place],
        verbs_before=(cues.past.searchsorted(positions) - cues.past.searchsorted(starts)).astype(np.int32),
    )
    return _once_a_sentence(mentions.where(mentions.day > 0))
