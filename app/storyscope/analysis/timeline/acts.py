"""The verb that says what a sentence reports, found without a parse."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.terms.forms import HYPHEN, flag
from storyscope.analysis.timeline.tense import FUTURE, PAST, UNKNOWN, tense_of_forms
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus

# Words that begin alike for so long are taken for one: "evacuated" and "evacuation".
_STEM_LETTERS = 5
# "said on Monday."
_CLOSING_TOKENS = 4


@dataclass(frozen=True)
class Acts:
    corpus: Corpus
    words: TimelineWords

    @cached_property
    def _is_verb_word(self) -> Flags:
        """The model saw only some forms, so one of them speaks for the others."""
        words = self.corpus.words
        is_verb = flag(words.part_of_speech, "VERB".__eq__)
        return np.bincount(words.of_form[is_verb], minlength=len(words.keys)) > 0

    @cached_property
    def stems(self) -> Ints:
        """Per word."""
        ids: dict[str, int] = {}
        return np.array([ids.setdefault(key[:_STEM_LETTERS], len(ids)) for key in self.corpus.words.keys])

    def find(self, tokens: list[int], content: frozenset[int]) -> int | None:
        """The word of the first verb that is no mere speaking, and does not describe a noun."""
        corpus, words = self.corpus, self.words
        ids = corpus.cased.tokens[tokens].tolist()
        forms = [corpus.cased.forms[form] for form in ids]
        is_past = tense_of_forms(forms, words) == PAST
        helpers = words.present | words.past | words.future | words.modals
        describing = words.labels | words.clause_breaks | words.before_nouns
        start = forms.index(",") if "," in forms and forms[0].lower() in words.subordinators else 0
        padded, is_aside = [*forms, ""], False
        for at, word in enumerate(corpus.words.tokens[tokens[start:]].tolist(), start):
            before, form, after = padded[at - 1], forms[at], padded[at + 1]
            is_aside = form in words.relatives or (is_aside and form != ",")
            if word not in content or not form.islower() or corpus.words.keys[word] in words.speaking:
                continue
            # "The leaked report", "flood-hit", "the rig, leased to".
            if (
                not at
                or before.lower() in describing
                or after == HYPHEN
                or (before == "," and after in words.before_nouns)
            ):
                continue
            if form.endswith(tuple(words.clause_endings)):
                is_verb = before in helpers
            else:
                known = corpus.words.part_of_speech[ids[at]]
                is_verb = is_past[at] or known == "VERB" or (not known and self._is_verb_word[word])
            if is_verb and not is_aside:
                return int(word)
            # Without commas, a relative clause is taken to end with its verb.
            is_aside &= not is_verb or "," in forms[at:]
        return None

    def end_of_statement(self, forms: list[str]) -> int:
        """Where a closing attribution begins, or else the end."""
        speaks = [at for at, form in enumerate(forms) if form in self.words.reporting]
        commas = [at for at, form in enumerate(forms) if form == "," and speaks and at < speaks[-1]]
        is_closing = commas and (speaks[-1] == commas[-1] + 1 or len(forms) - speaks[-1] <= _CLOSING_TOKENS)
        return commas[-1] if is_closing else len(forms)

    def is_to_come(self, act: int, tokens: list[int]) -> bool:
        """Whether the last sign of a tense, up to where the tokens have the act, is of the future."""
        corpus = self.corpus
        places = np.flatnonzero(self.stems[corpus.words.tokens[tokens]] == self.stems[act])
        before = corpus.cased.tokens[tokens[: places[0] + 1 if len(places) else 0]].tolist()
        tenses = tense_of_forms([corpus.cased.forms[form] for form in before], self.words)
        return FUTURE in tenses[tenses != UNKNOWN][-1:]
