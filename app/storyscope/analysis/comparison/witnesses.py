"""The sentences in which a side has a pair."""

from dataclasses import dataclass, field

import numpy as np

from storyscope.analysis.comparison.sides import Side
from storyscope.analysis.retrieval.evidence import cooccurrences
from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.model.arrays import Ints, firsts


@dataclass(frozen=True)
class Witnesses:
    matcher: Matcher
    side: Side
    w: int
    _sentences: dict[int, Ints] = field(default_factory=dict)

    def together(self, source: int, target: int) -> tuple[Ints, Ints]:
        """Both positions of each co-occurrence that the side counts."""
        terms, counts = self.matcher.terms, self.side.counts
        rows = range(int(counts.argmax()), len(counts) - int(counts[::-1].argmax()))
        left, right = cooccurrences(terms, [source, target], rows, self.w)
        is_own = counts[self.side.corpus.reading.article_of_sentence[terms.sentence[left]]]
        return left[is_own], right[is_own]

    def _with(self, term: int) -> Ints:
        if term not in self._sentences:
            corpus, matcher = self.side.corpus, self.matcher
            query = Query(term, matcher.lookup.readings(matcher.terms.labels[term]))
            found = corpus.reading.sentence_of_token[matcher.find(query, corpus.rows(self.side.window))[0]]
            is_own = self.side.ran[corpus.reading.article_of_sentence[found]] & ~corpus.is_furniture[found]
            self._sentences[term] = found[firsts(found) & is_own]
        return self._sentences[term]

    def apart(self, source: int, target: int) -> Ints:
        """Sentences with both terms that counting may miss: the two stand far apart, or inside longer
        terms, or in words that only the side's own copy of an article has."""
        commoner, rarer = sorted([source, target])
        few = self._with(rarer)
        return np.intersect1d(few, self._with(commoner), assume_unique=True) if len(few) else few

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
