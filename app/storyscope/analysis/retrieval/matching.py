"""What a typed or clicked term refers to, and where it stands in the text."""

import re
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from storyscope.analysis.retrieval.lookup import Lookup, find_words
from storyscope.analysis.terms.forms import join_key
from storyscope.model.arrays import Ints, bounds_of, firsts
from storyscope.model.corpus import Corpus
from storyscope.model.language import plain
from storyscope.model.numbering import Numbering
from storyscope.model.terms import Terms


def _spaced(text: str) -> str:
    """The plain words, each after a space."""
    return " ".join(["", *map(plain, text.replace("-", " ").split())])


@dataclass(frozen=True)
class Query:
    """One entry of the cart: a term of the story, any words as written, or both."""

    term: int | None
    readings: list[tuple[int, ...]]


@dataclass(frozen=True)
class Matcher:
    lookup: Lookup
    terms: Terms
    _queries: dict[int, Query] = field(default_factory=dict, init=False)

    @property
    def corpus(self) -> Corpus:
        return self.lookup.corpus

    @cached_property
    def _terms_by_key(self) -> Numbering:
        return Numbering(self.terms.keys)

    @cached_property
    def _searchable(self) -> tuple[str, Ints]:
        """Every label and key in one string, which is searched faster than a list, and each term's start."""
        entries = [
            f"{_spaced(label)} \n {key.casefold()} \n"
            for label, key in zip(self.terms.labels, self.terms.keys, strict=True)
        ]
        return "".join(entries), bounds_of(np.array([len(entry) for entry in entries], dtype=np.int64))

    def complete(self, typed: str) -> Ints:
        """The terms with a word that starts as typed, and the one that the text itself stands for."""
        text, bounds = self._searchable
        start = _spaced(typed)
        places = [match.start() for match in re.finditer(re.escape(start), text)] if start else []
        found = np.searchsorted(bounds, places, "right") - 1
        exact = self.query(typed).term
        return np.unique(found if exact is None else np.append(found, exact))

    def query(self, text: str) -> Query:
        readings, term = self.lookup.readings(text), self.terms.ids.get(text)
        if term is None:
            term = min(
                (found for words in readings if (found := self._term_of(words)) is not None), default=None
            )
        return Query(term, readings)

    def query_for(self, term: int) -> Query:
        """The term, and its label's words wherever they stand."""
        if term not in self._queries:
            self._queries[term] = Query(term, self.lookup.readings(self.terms.labels[term]))
        return self._queries[term]

    def _term_of(self, words: tuple[int, ...]) -> int | None:
        """The term with these words, or the one that they usually stand for: Hayward is Tony Hayward."""
        key = join_key(self.corpus.words.keys[word] for word in words)
        if (term := self._terms_by_key.get(key)) is not None:
            return term
        found = self.terms_written_as(words)
        return int(np.bincount(found).argmax()) if len(found) else None

    def terms_written_as(self, words: tuple[int, ...]) -> Ints:
        """The term at each place where exactly these words make one."""
        start = find_words(self.corpus, words, 0, len(self.corpus.words.tokens))
        position = np.searchsorted(self.terms.token_start, start)
        position, start = position[inside := position < len(self.terms.sequence)], start[inside]
        exact = (self.terms.token_start[position] == start) & (
            self.terms.token_stop[position] == start + len(words)
        )
        found: Ints = self.terms.sequence[position[exact]]
        return found

    def find(self, query: Query, rows: range) -> tuple[Ints, Ints]:
        """The token ranges of the query's mentions in the rows, in order."""
        start, stop = self.corpus.reading.token_range(rows)
        positions = self.terms.sequence[:0] if query.term is None else self.terms.positions(query.term, rows)
        begins = [(find_words(self.corpus, words, start, stop), len(words)) for words in query.readings]
        starts = np.concatenate(
            [self.terms.token_start[positions], *(at for at, _ in begins)], dtype=np.int64
        )
        stops = np.concatenate(
            [self.terms.token_stop[positions], *(at + size for at, size in begins)], dtype=np.int64
        )
        # "Hayward" inside "Tony Hayward" is the same mention.
        order = stops.argsort(kind="stable")
        distinct = order[firsts(stops[order])]
        return starts[distinct], stops[distinct]
