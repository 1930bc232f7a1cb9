"""The bounded sample that the model reads: a few tokens around each frequent word, phrase or name.

Sentences are preferred by their content hash, so the sample does not depend on the order of
import and barely changes when articles are added.
"""

from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Flags, Hashes, Ints, ranges, shifted
from storyscope.model.corpus import Cased
from storyscope.model.reading import Reading
from storyscope.model.tags import Tag, Tagger, Task

_CONTEXT = 3
_NONE = np.iinfo(np.int64).max


@dataclass(frozen=True)
class Sampler:
    reading: Reading
    cased: Cased
    sentence_rank: Ints
    tagger: Tagger

    @classmethod
    def of(cls, reading: Reading, cased: Cased, hashes: Hashes, avoid: Flags, tagger: Tagger) -> "Sampler":
        return cls(reading, cased, np.argsort(np.lexsort((hashes, avoid))), tagger)

    def choose(self, target: Ints, start: Ints, budgets: tuple[int, ...]) -> Ints:
        """Among occurrences of targets, one for each of the budgets[0] most frequent, a second for
        each of the budgets[1] most frequent, and so on. Returns indexes into the occurrences."""
        counts = np.bincount(target)
        frequent = np.argsort(-counts, kind="stable")
        priority = self.sentence_rank[self.reading.sentence_of_token[start]] << 32 | np.arange(len(start))
        chosen = []
        for budget in budgets:
            best = np.full(len(counts), _NONE)
            np.minimum.at(best, target, priority)
            best = best[frequent[:budget]]
            chosen.append(best[best != _NONE] & 0xFFFFFFFF)
            priority[chosen[-1]] = _NONE
        return np.concatenate(chosen)

    def tag(self, task: Task, start: Ints, stop: Ints) -> dict[int, Tag]:
        """The tags of the tokens in and around the given ranges, by token position."""
        bounds = self.reading.sentence_bounds
        sentence = self.reading.sentence_of_token[start]
        left = np.maximum(start - _CONTEXT, bounds[sentence])
        right = np.minimum(stop + _CONTEXT, bounds[sentence + 1])
        positions = np.unique(ranges(left, right))
        if not len(positions):
            return {}
        sentence = self.reading.sentence_of_token[positions]
        begins = (positions != shifted(positions, -1) + 1) | (sentence != shifted(sentence, -1))
        runs = np.split(self.cased.tokens[positions], np.flatnonzero(begins[1:]) + 1)
        snippets = [tuple(self.cased.forms[form] for form in run.tolist()) for run in runs]
        tags = [tag for snippet in self.tagger(task, snippets) for tag in snippet]
        return dict(zip(positions.tolist(), tags, strict=True))
