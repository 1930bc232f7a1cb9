"""Which sentences hold enough of a claim's wording to be saying the same thing."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.terms.forms import is_figure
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


@dataclass(frozen=True)
class Gist:
    """A claim's distinct content words, in its order."""

    bags: Bags
    words: Ints
    is_name: Flags
    is_verb: Flags

    @classmethod
    def of(cls, corpus: Corpus, bags: Bags, language: Language, sentence: int, tokens: list[int]) -> "Gist":
        content, forms = bags.words_of(sentence), corpus.cased.tokens[tokens].tolist()
        # A date is compared as a date.
        months = {at for at, form in enumerate(forms) if corpus.cased.folded[form] in language.months}
        found = {
            word: form
            for at, (word, form) in enumerate(zip(corpus.words.tokens[tokens].tolist(), forms, strict=True))
            if word in content
            and not (months & {at - 2, at - 1, at + 1} and is_figure(corpus.cased.forms[form]))
        }
        return cls(
            bags,
            np.array(list(found), dtype=np.int32),
            np.array([corpus.cased.forms[form][0].isupper() for form in found.values()], dtype=bool),
            np.array([corpus.words.part_of_speech[form] == "VERB" for form in found.values()], dtype=bool),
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

    def alike(self, sentences: Ints, has_date: Flags) -> Ints:
        """Those that qualify, the most alike first. `has_date` flags those that give the claim's date."""
        bags, rarity, is_other = self.bags, self.bags.rarity[self.words], ~self.is_name
        owner, word, _ = bags.entries(sentences)
        order = self.words.argsort()
        place = order[np.minimum(self.words.searchsorted(word, sorter=order), len(order) - 1)]
        is_shared = self.words[place] == word

        def shared(values: Floats | Flags) -> Floats:
            return sums(owner[is_shared], values[place[is_shared]], len(sentences))

        share = shared(self.weights)
        cosine = shared(rarity**2) / np.hypot.reduce(rarity) / (bags.norm[sentences] + 1e-9)
        has_verb = (shared(self.is_verb) > 0) | ~self.is_verb.any()
        is_short = len(order) <= _SHORT_WORDS
        enough, close = (_ENOUGH_SHARE_OF_SHORT, _HIGH_COSINE) if is_short else (_ENOUGH_SHARE, _LEAST_COSINE)
        is_close = cosine >= np.where(has_verb, close, _LEAST_COSINE_WITHOUT_VERB)
        is_close |= has_date & has_verb & (share >= _LEAST_SHARE_WITH_DATE)
        alike = (share >= np.where(has_verb, enough, _ENOUGH_SHARE_WITHOUT_VERB)) | (
            (share >= _LEAST_SHARE) & is_close
        )
        alike &= shared(np.ones(len(order))) >= min(_LEAST_WORDS, len(order))
        alike &= shared(rarity) >= _LEAST_OWN_SHARE * sums(owner, bags.rarity[word], len(sentences))
        if is_other.any():
            telling = min(_TELLING_RARITY, _TELLING_SHARE_OF_MEAN * rarity[is_other].mean())
            alike &= shared(is_other & (rarity >= telling)) > 0
            says_enough = (
                shared(self.weights * is_other) >= _LEAST_SHARE_BESIDES_NAMES * self.weights[is_other].sum()
            )
            alike &= says_enough | (has_verb & (cosine >= _HIGH_COSINE))
        ranked: Ints = sentences[alike][np.argsort(-cosine[alike], kind="stable")]
        return ranked
