"""The articles, or the sentences, that match a query."""

import datetime
from dataclasses import dataclass
from functools import cached_property, reduce

import numpy as np

from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.analysis.retrieval.outlets import nearest_outlets, outlets_named
from storyscope.analysis.retrieval.query_language import Atom, Node
from storyscope.errors import QueryError
from storyscope.model.arrays import Flags, Ints
from storyscope.model.language import plain

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Selector:
    matcher: Matcher
    # As typed, for the messages that point into it.
    query: str

    def articles(self, node: Node) -> Flags:
        return self._matching(node, by_sentence=False)

    def sentences(self, node: Node) -> Flags:
        """The words must stand in the sentence itself. A field is its article's."""
        return self._matching(node, by_sentence=True)

    def words(self, atom: Atom) -> Query:
        """What a word or phrase stands for. `chip*` is every word that starts so."""
        if not atom.text.endswith("*"):
            return Query(self.matcher.query(atom.text).term, self.matcher.lookup.loose_readings(atom.text))
        stem = plain(atom.text[:-1])
        if len(stem) < _SHORTEST_STEM or not stem.isalnum():
            problem = f"A * ends a single word, after at least {_SHORTEST_STEM} letters."
            raise QueryError(problem, self.query, atom.place)
        return Query(None, [(word,) for word in self.matcher.lookup.starting_with(stem)])

    def _matching(self, node: Node, *, by_sentence: bool) -> Flags:
        if isinstance(node, Atom):
            return self._sentences_with(node) if by_sentence else self._articles_with(node)
        distinct = {str(part): part for part in node.parts}.values()
        parts = (self._matching(part, by_sentence=by_sentence) for part in distinct)
        if node.operator == "NOT":
            return ~next(parts)
        return reduce(np.logical_and if node.operator == "AND" else np.logical_or, parts)

    def _mentions(self, query: Query, atom: Atom) -> Ints:
        """The sentence of each."""
        reading = self.matcher.corpus.reading
        found = reading.sentences_at(self.matcher.find(query, range(len(reading.article_ids)))[0])
        return found[reading.is_headline[found]] if atom.field == "title" else found

    def _sentences_with(self, atom: Atom) -> Flags:
        reading = self.matcher.corpus.reading
        if atom.field:
            return self._articles_with(atom)[reading.article_of_sentence]
        return np.bincount(self._mentions(self.words(atom), atom), minlength=len(reading.is_headline)) > 0

    def _articles_with(self, atom: Atom) -> Flags:
        corpus = self.matcher.corpus
        if atom.field == "outlet":
            return self._outlets(atom)[corpus.outlet]
        if atom.field == "article":
            # With its copies, or excluding a wire text would only bring the next paper's print of it.
            row = self._rows_by_id.get(atom.text.lower())
            return np.isin(corpus.original, [] if row is None else corpus.original[row])
        if atom.field in ("from", "to"):
            return corpus.days >= self._day(atom) if atom.field == "from" else corpus.days <= self._day(atom)

        def holding(query: Query) -> Flags:
            rows = corpus.reading.article_of_sentence[self._mentions(query, atom)]
            return np.bincount(rows, minlength=len(corpus.days)) > 0

        query = self.words(atom)
        # Terms are known only in the article that stands for its copies, whose headlines are their own.
        as_term = holding(Query(query.term, []))
        return holding(Query(None, query.readings)) | (as_term if atom.field else as_term[corpus.original])

    @cached_property
    def _rows_by_id(self) -> dict[str, int]:
        return {key: row for row, key in enumerate(self.matcher.corpus.reading.article_ids)}

    def _outlets(self, atom: Atom) -> Flags:
        """One that only the scope leaves out is no mistake."""
        lookup = self.matcher.lookup
        known = (lookup.whole or lookup).corpus.outlets
        if outlets_named(known, atom.text).any():
            return outlets_named(lookup.corpus.outlets, atom.text)
        listed = [str(Atom("", name)) for name in nearest_outlets(known, atom.text)]
        hint = f"The nearest are: {', '.join(listed)}." if listed else "Its articles name no outlets."
        raise QueryError(f"The story has no such outlet. {hint}", self.query, atom.place)

    def _day(self, atom: Atom) -> int:
        try:
            return datetime.date.fromisoformat(atom.text).toordinal()
        except ValueError:
            raise QueryError("This is not a date. Write it as YYYY-MM-DD.", self.query, atom.place) from None
