"""The sentences in which a side has a pair."""

from dataclasses import dataclass, field

import numpy as np

from storyscope.analysis.comparison.sides import Side
from storyscope.analysis.retrieval.evidence import cooccurrences
from storyscope.analysis.retrieval.matching import Matcher
from storyscope.model.arrays import Ints, any_between, firsts


@dataclass(frozen=True)
class Witnesses:
    matcher: Matcher
    side: Side
    w: int
    _starts: dict[int, Ints] = field(default_factory=dict)

    def together(self, source: int, target: int) -> tuple[Ints, Ints]:
        """Both positions of each co-occurrence that the side counts."""
        terms, counts = self.matcher.terms, self.side.counts
        rows = range(int(counts.argmax()), len(counts) - int(counts[::-1].argmax()))
        left, right = cooccurrences(terms, [source, target], rows, self.w)
        is_own = counts[self.side.corpus.reading.article_of_sentence[terms.sentence[left]]]
        return left[is_own], right[is_own]

    def _mentions(self, term: int) -> Ints:
        """Their first tokens, in order."""
        if term not in self._starts:
            starts, _ = self.matcher.find(self.matcher.query_for(term), self.side.rows)
            self._starts[term] = np.sort(starts)
        return self._starts[term]

    def apart(self, source: int, target: int) -> Ints:
        """Sentences with both terms that counting may miss: the two stand far apart, or inside longer
        terms, or in words that only the side's own copy of an article has."""
        corpus, reading = self.side.corpus, self.side.corpus.reading
        commoner, rarer = sorted([source, target])
        few = reading.sentences_at(self._mentions(rarer))
        few = few[firsts(few) & self.side.ran[reading.article_of_sentence[few]] & ~corpus.is_furniture[few]]
        if not len(few):
            return few
        bounds = reading.sentence_bounds
        return few[any_between(self._mentions(commoner), bounds[few], bounds[few + 1])]

    def as_run(self, sentence: int) -> int:
        """The same sentence in the side's own copy, if the counted article is another's."""
        corpus, reading = self.side.corpus, self.side.corpus.reading
        row = reading.article_of_sentence[sentence]
        if self.side.ran[row]:
            return sentence

        def words(one: int) -> bytes:
            return corpus.words.tokens[slice(*reading.sentence_bounds[one : one + 2])].tobytes()

        copies = np.flatnonzero(self.side.ran & (corpus.original == row))
        theirs = (one for copy in copies for one in range(*reading.article_bounds[copy : copy + 2]))
        return next((one for one in theirs if words(one) == words(sentence)), sentence)
