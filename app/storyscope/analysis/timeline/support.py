"""Corroboration: the sentences of other articles that say the same thing as a claim.

A sentence supports a claim if it is of the same time, is alike in wording, and does not differ from it in who
acts, in a date or a figure, by a negation, or by being only a plan.
"""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.retrieval.figures import find_figures
from storyscope.analysis.terms.forms import HYPHEN
from storyscope.analysis.timeline.acts import Acts
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.likeness import Gist
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus, Window
from storyscope.model.language import Language

# The news of one event is published over some days.
_DAYS_APART = 2
# Without this share of the claim's names, a sentence must at least name its first, or nobody else.
_ENOUGH_OF_NAMES = 0.35
# In tokens: how far a negation or a "will" reaches.
_REACH = 5
# From this many words, the same wording is no coincidence.
_REPEAT_WORDS, _REPEAT_SHARE = 6, 0.9
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")


@dataclass(frozen=True)
class Claim:
    sentence: int
    # The story's tokens that state it: the whole sentence's, or a fact's.
    tokens: tuple[int, ...]
    # The days that it is taken to tell of, besides those that it names.
    days: Window | None = None
    is_fact: bool = False


def _between(ordered: Ints, first: int, last: int) -> slice:
    # Of the array's own type, or NumPy would convert the whole array for each search.
    return slice(*ordered.searchsorted(np.array([first, last + 1], ordered.dtype)))


@dataclass(frozen=True)
class Corroborator:
    corpus: Corpus
    clues: Clues
    language: Language
    words: TimelineWords

    def supporting(self, claim: Claim) -> Ints:
        """In the story's order: the best sentence of each other article that supports the claim."""
        gist = Gist.of(self._acts, self.clues.bags, self.language, claim.sentence, list(claim.tokens))
        if len(gist.words) < 2:
            return gist.words[:0]
        sentences = self._of_the_time(claim, gist)
        alike = gist.alike(
            sentences, np.isin(sentences, self._spelling_out(claim.days)), is_fact=claim.is_fact
        )
        if not len(alike):
            return alike
        differing, rows = (
            self._with_other_figures(claim, alike),
            self.corpus.reading.article_of_sentence[alike],
        )
        best: dict[int, int] = {}
        for sentence, row in zip(alike.tolist(), rows.tolist(), strict=True):
            if row not in best and sentence not in differing and self._agrees(claim, gist, sentence):
                best[row] = sentence
        return self._without_repeats(claim, gist, sorted(best.values()))

    @cached_property
    def _acts(self) -> Acts:
        return Acts(self.corpus, self.words)

    @cached_property
    def _by_day(self) -> Mentions:
        """The mentions of days, in order of those."""
        named = self.clues.mentions.where(self.clues.mentions.kind != Kind.MONTH)
        return named.where(np.argsort(named.day, kind="stable"))

    def _spelling_out(self, days: Window | None) -> Ints:
        """The sentences that give a single day with its month, as those do that recall its main event."""
        named = self._by_day
        own = _between(named.day, days.first, days.last) if days and days.length == 1 else slice(0)
        found: Ints = named.sentence[own][named.kind[own] == Kind.DATE]
        return found

    def _days_named(self, sentence: int) -> set[int]:
        mentions = self.clues.mentions
        own = _between(mentions.sentence, sentence, sentence)
        return set(mentions.day[own][mentions.kind[own] != Kind.MONTH].tolist())

    def _of_the_time(self, claim: Claim, gist: Gist) -> Ints:
        """Sentences published with the claim or just after what it tells of, and those that name its day."""
        corpus, reading, published = (
            self.corpus,
            self.corpus.reading,
            int(self.clues.published[claim.sentence]),
        )
        told = {Window(day, day) for day in self._days_named(claim.sentence)} | {claim.days}
        found = [gist.published_in(corpus, Window(published - _DAYS_APART, published + _DAYS_APART))]
        for window in filter(None, told):
            if not published - _DAYS_APART <= window.first <= window.last <= published:
                found.append(gist.published_in(corpus, Window(window.first, window.last + _DAYS_APART)))
            named = self._by_day.sentence[_between(self._by_day.day, window.first, window.last)]
            # In a chronology the date is a heading, and the event follows it.
            found += [named, np.minimum(named + 1, len(corpus.is_content) - 1)]
        sentences: Ints = np.unique(np.concatenate(found))
        kept: Flags = corpus.is_content[sentences] & ~reading.is_correction[sentences]
        kept &= ~self.clues.is_retracted[sentences]
        kept &= self.clues.trait("questions")[sentences] == 0
        kept &= reading.article_of_sentence[sentences] != reading.article_of_sentence[claim.sentence]
        # Nothing confirms an event before it happens. An entry's day may be inferred, and so a day late.
        earliest = [*self._days_named(claim.sentence)] or [claim.days.first - 1 if claim.days else 0]
        if min(earliest) <= published:
            kept &= self.clues.published[sentences] >= min(earliest)
        return sentences[kept]

    def _with_other_figures(self, claim: Claim, sentences: Ints) -> set[int]:
        """Those that count what the claim counts, and never arrive at its number."""
        corpus, numbers = self.corpus, dict[int, dict[tuple[str, bool], set[str]]]()
        figures = find_figures(corpus, self.language, np.sort(np.append(sentences, claim.sentence)))
        owners = corpus.reading.sentences_at(figures.start).tolist()
        for index, (start, sentence) in enumerate(zip(figures.start.tolist(), owners, strict=True)):
            amount = figures.amount(corpus, self.language, index)
            digits = _NUMBER.findall(" ".join(amount))
            # "Six" is compared with "eight", but not with "6".
            written = digits or self.language.number_words.intersection(amount)
            if written and (sentence != claim.sentence or start in claim.tokens):
                unit = figures.unit(corpus, index), bool(digits)
                numbers.setdefault(sentence, {}).setdefault(unit, set()).update(written)
        own = numbers.get(claim.sentence, {})
        return {
            sentence
            for sentence, other in numbers.items()
            if any(own[unit].isdisjoint(other[unit]) for unit in own.keys() & other.keys())
        }

    def _read(self, tokens: list[int]) -> tuple[list[str], list[int]]:
        forms = [self.corpus.cased.forms[form] for form in self.corpus.cased.tokens[tokens].tolist()]
        return forms, self.corpus.words.tokens[tokens].tolist()

    def _qualifies(self, markers: frozenset[str], tokens: list[int], shared: frozenset[int]) -> bool:
        """Whether one of the markers stands just before one of the shared words."""
        forms, words = self._read(tokens)
        return any(
            # A "no-fly zone" denies nothing.
            forms[at + 1 : at + 2] != [HYPHEN] and not shared.isdisjoint(words[at + 1 : at + 1 + _REACH])
            for at, form in enumerate(forms)
            if form in markers
        )

    def _is_of_another(self, gist: Gist, tokens: list[int], content: frozenset[int]) -> bool:
        names, weights = gist.words[gist.is_name].tolist(), gist.weights[gist.is_name]
        is_named = [name in content for name in names]
        if not names or is_named[0] or weights[is_named].sum() >= _ENOUGH_OF_NAMES * weights.sum():
            return False
        others = content.difference(gist.words.tolist())
        return any(
            form[0].isupper() and word in others for form, word in zip(*self._read(tokens), strict=True)
        )

    def _agrees(self, claim: Claim, gist: Gist, sentence: int) -> bool:
        days, named = self._days_named(claim.sentence), self._days_named(sentence)
        tokens = list(range(*self.corpus.reading.sentence_bounds[sentence : sentence + 2]))
        content = self.clues.bags.words_of(sentence)
        if (days and named and named.isdisjoint(days)) or self._is_of_another(gist, tokens, content):
            return False
        shared = content.intersection(gist.words.tolist())
        expecting, own = self.words.future | self.words.modals, list(claim.tokens)
        if self._qualifies(self.words.negations, tokens, shared) != self._qualifies(
            self.words.negations, own, shared
        ):
            return False
        # What "will" be done supports what was "agreed", but not what was done.
        is_plan = self._qualifies(expecting, tokens, shared)
        if gist.act is not None:
            act = gist.words[gist.act]
            is_plan |= self._acts.is_to_come(act, tokens) and not self._acts.is_to_come(act, own)
        return not is_plan or self._qualifies(expecting | self.words.arranging, own, shared)

    def _without_repeats(self, claim: Claim, gist: Gist, sentences: list[int]) -> Ints:
        """An outlet that prints the same line again, as it does with background, confirms nothing by it."""
        corpus, claimed, kept = self.corpus, frozenset(gist.words.tolist()), dict[object, int]()
        for sentence in [claim.sentence, *sentences]:
            outlet = corpus.outlets[corpus.outlet[corpus.reading.article_of_sentence[sentence]]]
            words = self.clues.bags.words_of(sentence)
            if len(claimed) >= _REPEAT_WORDS and len(words & claimed) >= _REPEAT_SHARE * len(claimed):
                words = claimed
            kept.setdefault((outlet, words) if outlet and len(words) >= _REPEAT_WORDS else sentence, sentence)
        return np.array(list(kept.values())[1:], dtype=np.int64)
