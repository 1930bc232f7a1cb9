"""What a typed or clicked term refers to, and where it stands in the text."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, join_key
from storyscope.analysis.terms.sequence import find_words
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.terms import Terms

_MAX_READINGS = 16


@dataclass(frozen=True)
class Query:
    """One entry of the cart: a term of the story, any words as written, or both."""

    term: int | None
    # The word sequences that it may stand for: "jobs" is the plural of "job" and also a name.
    readings: list[tuple[int, ...]]


@dataclass(frozen=True)
class Matcher:
    corpus: Corpus
    terms: Terms
    language: Language

    @cached_property
    def _words_by_spelling(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for folded, word in zip(self.corpus.cased.folded, self.corpus.words.of_form.tolist(), strict=True):
            found[folded].append(word)
        return dict(found)

    @cached_property
    def _terms_by_key(self) -> dict[str, int]:
        return {key: term for term, key in enumerate(self.terms.keys)}

    def _words(self, form: str) -> list[int]:
        folded, ids = self.language.fold(form), self.corpus.words.ids
        return sorted({*self._words_by_spelling.get(folded, ()), *([ids[folded]] if folded in ids else ())})

    def query(self, text: str, forms: Sequence[str]) -> Query:
        """`forms` are the tokens of `text`."""
        choices = [self._words(form) for form in forms if form not in (HYPHEN, DASH)]
        readings = list(islice(product(*choices), _MAX_READINGS)) if choices else []
        term = self.terms.ids.get(text)
        if term is None:
            term = min(
                (found for words in readings if (found := self._term_of(words)) is not None), default=None
            )
        # A space and a hyphen are alike: "clean up" finds "clean-up".
        hyphen = self._words(HYPHEN)
        gaps = list(islice(product([(), tuple(hyphen)], repeat=max(0, len(choices) - 1)), _MAX_READINGS))
        joined = {
            (
                words[0],
                *(
                    word
                    for gap, following in zip(between, words[1:], strict=True)
                    for word in (*gap, following)
                ),
            )
            for words in readings
            for between in gaps
        }
        return Query(term, sorted(joined))

    def _term_of(self, words: tuple[int, ...]) -> int | None:
        """The term with these words, or the one that they usually stand for: Hayward is Tony Hayward."""
        key = join_key(self.corpus.words.keys[word] for word in words)
        if key in self._terms_by_key:
            return self._terms_by_key[key]
        start = find_words(self.corpus, words, 0, len(self.corpus.words.tokens))
        position = np.searchsorted(self.terms.token_start, start)
        position, start = position[inside := position < len(self.terms.sequence)], start[inside]
        exact = (self.terms.token_start[position] == start) & (
            self.terms.token_stop[position] == start + len(words)
        )
        return int(np.bincount(self.terms.sequence[position[exact]]).argmax()) if exact.any() else None

    def find(self, query: Query, rows: range) -> tuple[Ints, Ints]:
        """The token ranges of the query's mentions in the rows, in order."""
        start, stop = self.corpus.reading.token_range(rows)
        found = [np.zeros((2, 0), dtype=np.int64)]
        if query.term is not None:
            positions = self.terms.positions(query.term, rows)
            found.append(np.stack([self.terms.token_start[positions], self.terms.token_stop[positions]]))
        for words in query.readings:
            begins = find_words(self.corpus, words, start, stop)
            found.append(np.stack([begins, begins + len(words)]))
        starts, stops = np.hstack(found)
        # "Hayward" inside "Tony Hayward" is the same mention.
        _, distinct = np.unique(stops, return_index=True)
        return starts[distinct], stops[distinct]
