"""The bounded sample that the model reads: a few tokens around each frequent word, phrase or name.

Sentences are preferred by their content hash, so the sample does not depend on the order of
import and barely changes when articles are added.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

import numpy as np

from storyscope.model.arrays import Flags, Hashes, Ints, ranges, shifted
from storyscope.model.corpus import Cased
from storyscope.model.reading import Reading
from storyscope.model.stretches import join_columns, stretches, tally
from storyscope.model.tags import BackgroundTagger, Tag, Task

# Tokens on each side. A name's kind depends on more of the sentence than a word's part of speech.
_CONTEXT = {"words": 2, "names": 3}
_MAX_FORM_CHARACTERS = 64
# The rank of an occurrence that has been chosen.
_TAKEN = np.iinfo(np.int32).max


@dataclass(frozen=True)
class Sampler:
    reading: Reading
    cased: Cased
    is_content: Flags
    sentence_rank: Ints
    tagger: BackgroundTagger
    # Per form: how the model is to see it, if not as cased.
    spellings: list[str] | None = None

    @classmethod
    def of(
        cls, reading: Reading, cased: Cased, hashes: Hashes, is_content: Flags, tagger: BackgroundTagger
    ) -> "Sampler":
        rank = np.argsort(np.lexsort((hashes, reading.is_headline, ~is_content))).astype(np.int32)
        return cls(reading, cased, is_content, rank, tagger)

    def choose(self, target: Ints, start: Ints, budgets: tuple[int, ...]) -> Ints:
        """Among occurrences of targets, one for each of the budgets[0] most frequent, a second for
        each of the budgets[1] most frequent, and so on. Returns indexes into the occurrences."""

        def look_up(part: slice) -> tuple[Ints, Flags]:
            sentence = self.reading.sentences_at(start[part])
            return self.sentence_rank[sentence], self.is_content[sentence]

        parts = stretches(0, len(start))
        rank, is_content = join_columns(look_up, parts)
        frequent = np.argsort(-tally(target, int(target.max(initial=-1)) + 1, is_content), kind="stable")
        chosen = []
        for budget in budgets:
            best = np.full(len(frequent), _TAKEN << 32)
            for part in parts:
                priority = rank[part].astype(np.int64) << 32 | np.arange(part.start, part.stop)
                np.minimum.at(best, target[part], priority)
            best = best[frequent[:budget]]
            chosen.append(best[best >> 32 != _TAKEN] & 0xFFFFFFFF)
            rank[chosen[-1]] = _TAKEN
        return np.concatenate(chosen)

    def tag(self, task: Task, start: Ints, stop: Ints) -> Callable[[], dict[int, Tag]]:
        """Sets the model to work on the tokens in and around the ranges. The result waits for the
        tags, and gives them by token position."""
        bounds = self.reading.sentence_bounds
        sentence = self.reading.sentences_at(start)
        left = np.maximum(start - _CONTEXT[task], bounds[sentence])
        right = np.minimum(stop + _CONTEXT[task], bounds[sentence + 1])
        positions = np.unique(ranges(left, right))
        if not len(positions):
            return dict
        sentence = self.reading.sentences_at(positions)
        begins = (positions != shifted(positions, -1) + 1) | (sentence != shifted(sentence, -1))
        runs = np.split(self.cased.tokens[positions], np.flatnonzero(begins[1:]) + 1)
        forms = self.spellings or self.cased.forms
        pending = self.tagger(
            task, [tuple(forms[form][:_MAX_FORM_CHARACTERS] for form in run.tolist()) for run in runs]
        )
        return lambda: dict(zip(positions.tolist(), chain.from_iterable(pending()), strict=True))
