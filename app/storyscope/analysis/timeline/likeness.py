"""Which sentences hold enough of a claim's wording to be saying the same thing."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.terms.forms import is_figure
from storyscope.analysis.timeline.acts import Acts
from storyscope.analysis.timeline.bags import Bags, sums
from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.corpus import Corpus, Window
from storyscope.model.language import Language

# A name takes several words, and after its main clause a news sentence turns to background and sources.
_NAME_WEIGHT = 0.5
_MAIN_WORDS, _LATER_WEIGHT = 8, 0.5
# The share of the claim's weight that is enough. A short claim's words meet by chance more easily, and
# without a verb in common the shared words are usually the same description of someone.
_ENOUGH_SHARE, _ENOUGH_SHARE_OF_SHORT, _ENOUGH_SHARE_WITHOUT_VERB = 0.47, 0.6, 0.72
_SHORT_WORDS = 10
# Less will do if the sentence says little else, or gives the claim's date.
_LEAST_SHARE, _LEAST_SHARE_WITH_DATE, _LEAST_SHARE_BESIDES_NAMES = 0.2, 0.28, 0.15
_LEAST_COSINE, _HIGH_COSINE, _LEAST_COSINE_WITHOUT_VERB = 0.37, 0.47, 0.58
# A long sentence may hold a claim's words by chance.
_LEAST_OWN_SHARE = 0.12
_LEAST_WORDS = 3
# The story's everyday words tell of no one event. A word is telling if it is in one sentence of a hundred,
# or nearly as rare as the claim's words are on average.
_TELLING_RARITY, _TELLING_SHARE_OF_MEAN = math.log(100), 0.85
_QUOTATION_MARKS = frozenset('"“”„«»')
# In content words, and in all words: a title or nickname in quotation marks is nobody's words.
_LEAST_QUOTED_WORDS, _LONGEST_QUOTED_LABEL = 2, 2
# With the actor and the act in common, little else is needed. More is, for a nameless actor or
# without a word of what follows the act.
_SHARE_WITH_ACT, _SHARE_WITH_ACT_ALONE, _COSINE_WITH_ACT = 0.25, 0.5, 0.25
_SHARE_OF_RAREST = 0.75
# Of what a fact says of its subject: the share of the rarity, or the sum that is enough however long it is.
_TOLD_WITH_ACT, _TOLD_WITHOUT_ACT = (0.45, 16), (0.7, 22)


@dataclass(frozen=True)
class Gist:
    """A claim's distinct content words, in its order."""

    bags: Bags
    words: Ints
    is_name: Flags
    is_verb: Flags
    is_figure: Flags
    is_quoted: Flags
    # Not only in a closing "..., the mayor said".
    is_stated: Flags
    # The place among them of the verb that says what happened, and each of the story's words' stem.
    act: int | None
    stems: Ints

    @classmethod
    def of(cls, acts: Acts, bags: Bags, language: Language, sentence: int, tokens: list[int]) -> "Gist":
        corpus = acts.corpus
        content, forms = bags.words_of(sentence), corpus.cased.tokens[tokens].tolist()
        # A date is compared as a date.
        months = {at for at, form in enumerate(forms) if corpus.cased.folded[form] in language.months}
        found = {
            word: form
            for at, (word, form) in enumerate(zip(corpus.words.tokens[tokens].tolist(), forms, strict=True))
            if word in content
            and corpus.cased.folded[form] not in acts.words.times_of_day
            and not (months & {at - 2, at - 1, at + 1} and is_figure(corpus.cased.forms[form]))
        }
        act = acts.find(tokens, frozenset(found))
        written = [corpus.cased.forms[form] for form in forms]
        marks = np.cumsum([form in _QUOTATION_MARKS for form in written])
        is_inside = (marks % 2 == 1) & (
            np.bincount(marks, [form.isalpha() for form in written])[marks] > _LONGEST_QUOTED_LABEL
        )
        return cls(
            bags,
            np.array(list(found), dtype=np.int32),
            np.array([corpus.cased.forms[form][0].isupper() for form in found.values()], dtype=bool),
            np.array([corpus.words.part_of_speech[form] == "VERB" for form in found.values()], dtype=bool),
            np.array([is_figure(corpus.cased.forms[form]) for form in found.values()], dtype=bool),
            np.isin(list(found), corpus.words.tokens[tokens][is_inside]),
            np.isin(list(found), corpus.words.tokens[tokens[: acts.end_of_statement(written)]]),
            None if act is None else list(found).index(act),
            acts.stems,
        )

    @cached_property
    def weights(self) -> Floats:
        """They sum to 1."""
        stress = np.where(self.is_name, _NAME_WEIGHT, 1)
        weights = (
            self.bags.rarity[self.words] * stress * np.where(stress.cumsum() <= _MAIN_WORDS, 1, _LATER_WEIGHT)
        )
        shares: Floats = weights / weights.sum()
        return shares

    def published_in(self, corpus: Corpus, window: Window) -> Ints:
        """The window's sentences that are worth comparing."""
        reading, rows = corpus.reading, corpus.rows(window)
        first, last = reading.article_bounds[[rows.start, rows.stop]]
        start, stop = reading.token_range(rows)
        share = np.zeros(last - first)
        for word, weight in zip(self.words.tolist(), self.weights.tolist(), strict=True):
            share[reading.sentences_at(corpus.words.postings.between(word, start, stop)) - first] += weight
        found: Ints = first + np.flatnonzero(share >= _LEAST_SHARE)
        return found

    def alike(self, sentences: Ints, has_date: Flags, *, is_fact: bool) -> Ints:
        """Those that qualify, the most alike first. `has_date` flags those that give the claim's date."""
        overlap = _Overlap(self, sentences, has_date)
        alike = overlap.has_wording | overlap.has_event | overlap.has_quotation
        if is_fact:
            alike &= overlap.has_predicate
        ranked: Ints = sentences[alike][np.argsort(-overlap.cosine[alike], kind="stable")]
        return ranked


class _Overlap:
    """What each of some sentences has in common with a claim."""

    def __init__(self, gist: Gist, sentences: Ints, has_date: Flags) -> None:
        self._gist, self._has_date, self._count = gist, has_date, len(sentences)
        bags, order = gist.bags, gist.words.argsort()
        owner, word, _ = bags.entries(sentences)
        place = order[np.minimum(gist.words.searchsorted(word, sorter=order), len(order) - 1)]
        is_shared = gist.words[place] == word
        self._owner, self._place = owner[is_shared], place[is_shared]
        self._rarity, self._own_rarity = bags.rarity[gist.words], sums(owner, bags.rarity[word], self._count)
        self._is_other, self._words = ~gist.is_name, self._shared(np.ones(len(order)))
        self._share = self._shared(gist.weights)
        self.cosine = (
            self._shared(self._rarity**2) / np.hypot.reduce(self._rarity) / (bags.norm[sentences] + 1e-9)
        )
        stem = -1 if gist.act is None else gist.stems[gist.words[gist.act]]
        self._has_act = sums(owner, gist.stems[word] == stem, self._count) > 0
        self._from_act = np.arange(len(order)) - (gist.act or 0)

    def _shared(self, values: Floats | Flags) -> Floats:
        return sums(self._owner, values[self._place], self._count)

    @property
    def has_wording(self) -> Flags:
        """Much of the whole claim."""
        gist, shared, share, cosine = self._gist, self._shared, self._share, self.cosine
        rarity, is_other = self._rarity, self._is_other
        has_verb = (shared(gist.is_verb) > 0) | ~gist.is_verb.any()
        is_short = len(rarity) <= _SHORT_WORDS
        enough, close = (_ENOUGH_SHARE_OF_SHORT, _HIGH_COSINE) if is_short else (_ENOUGH_SHARE, _LEAST_COSINE)
        is_close = cosine >= np.where(has_verb, close, _LEAST_COSINE_WITHOUT_VERB)
        is_close |= self._has_date & has_verb & (share >= _LEAST_SHARE_WITH_DATE)
        alike: Flags = (share >= np.where(has_verb, enough, _ENOUGH_SHARE_WITHOUT_VERB)) | (
            (share >= _LEAST_SHARE) & is_close
        )
        alike &= self._words >= min(_LEAST_WORDS, len(rarity))
        alike &= shared(rarity) >= _LEAST_OWN_SHARE * self._own_rarity
        if is_other.any():
            telling = min(_TELLING_RARITY, _TELLING_SHARE_OF_MEAN * rarity[is_other].mean())
            alike &= shared(is_other & (rarity >= telling)) > 0
            says_enough = (
                shared(gist.weights * is_other) >= _LEAST_SHARE_BESIDES_NAMES * gist.weights[is_other].sum()
            )
            alike &= says_enough | (has_verb & (cosine >= _HIGH_COSINE))
        return alike

    @property
    def has_event(self) -> Flags:
        """Who did what. Reports of one event go on to different details."""
        before, after = self._from_act < 0, (self._from_act > 0) & self._is_other
        names = before & self._gist.is_name
        actor = self._rarity * (names if names.any() else before)
        # A surname will do, but not a title.
        has_actor = self._shared(actor) >= _SHARE_OF_RAREST * actor.max()
        has_actor &= before.any()
        # In "lost 900 barrels", the figure is the news.
        amount = self._gist.is_figure & (self._from_act == 1)
        alike: Flags = self._has_act & has_actor & (self._shared(amount) == amount.sum())
        alike &= self._shared(self._from_act != 0) + self._has_date >= _LEAST_WORDS
        alike &= self._share >= np.where(
            (self._shared(after) > 0) & names.any(), _SHARE_WITH_ACT, _SHARE_WITH_ACT_ALONE
        )
        alike &= self._has_date | (self.cosine >= _COSINE_WITH_ACT)
        return alike

    @property
    def has_quotation(self) -> Flags:
        """All the words that the claim quotes, and one of its names."""
        quoted = self._gist.is_quoted & self._is_other
        has_all: Flags = self._shared(quoted) >= max(_LEAST_QUOTED_WORDS, quoted.sum())
        return has_all & (self._shared(self._gist.is_name) > 0) & (self._share >= _LEAST_SHARE)

    @property
    def has_predicate(self) -> Flags:
        """What the claim says of its subject. Without it, they share only a speaker or the background."""
        told = self._rarity * ((self._from_act >= 0) & self._gist.is_stated)

        def holds(weights: Floats, share: float, most: float) -> Flags:
            return self._shared(weights) >= min(share * weights.sum(), most)

        with_names = told * np.where(self._is_other, 1, _NAME_WEIGHT)
        return (self._has_act & holds(with_names, *_TOLD_WITH_ACT)) | holds(
            told * self._is_other, *_TOLD_WITHOUT_ACT
        )
