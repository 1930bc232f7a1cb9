"""Narrowing a story to the articles that match a query, or that had been published by a day."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from storyscope.analysis.retrieval.lookup import Lookup
from storyscope.analysis.retrieval.query_language import Atom, Node, Operation, parse_query
from storyscope.analysis.retrieval.selection import Selector
from storyscope.analysis.retrieval.subset import subset_corpus, subset_terms
from storyscope.analysis.terms.sequence import build_terms
from storyscope.errors import InvalidRequestError, QueryError
from storyscope.model.arrays import Ints
from storyscope.model.scope import Scope
from storyscope.model.terms import Terms
from storyscope.services.built_once import built_once
from storyscope.services.cautions import last_days
from storyscope.services.results import Day, date_of, day_of
from storyscope.services.story import Story
from storyscope.storage.derived import DerivedFiles, Unstored
from storyscope.storage.scopes import list_scopes


def _terms_of_copies_too(story: Story) -> Terms:
    def build() -> Terms:
        corpus = replace(story.corpus, original=np.arange(len(story.corpus.days)))
        terms = build_terms(replace(story.lookup, corpus=corpus), paper=False, edits=story.counting_edits)
        # Copies can tip which spelling is the commonest, and a term keeps one label in every scope.
        usual = story.terms_as_written
        labels = dict(zip(usual.keys, usual.labels, strict=True))
        return replace(
            terms,
            labels=[
                labels.get(key) or (f"{label} (copy)" if label in usual.ids else label)
                for key, label in zip(terms.keys, terms.labels, strict=True)
            ],
        )

    return story.derive("terms-of-copies", Terms, build)


@dataclass(frozen=True, eq=False, kw_only=True)
class _ScopedStory(Story):
    _whole: Story
    _scope: Scope
    # Its articles' rows in the whole story.
    _rows: Ints

    @property
    def whole(self) -> Story:
        return self._whole

    @property
    def scope(self) -> Scope:
        return self._scope

    def row_in_whole(self, row: int) -> int:
        return int(self._rows[row])

    @property
    def files(self) -> DerivedFiles:
        return Unstored(super().files.folder)

    @built_once
    def lookup(self) -> Lookup:
        return replace(self.whole.lookup, corpus=self.corpus, whole=self.whole.lookup)

    @built_once
    def terms_as_written(self) -> Terms:
        whole = self.whole
        counts_a_copy = (self.corpus.is_counted & ~whole.corpus.is_counted[self._rows]).any()
        terms = _terms_of_copies_too(whole) if counts_a_copy else whole.terms_as_written
        return subset_terms(terms, whole.corpus, self.corpus, self._rows)


def read_query(story: Story, query: str) -> Node:
    """The query's tree, with each `saved:NAME` replaced by what was saved under it."""

    def expanded(node: Node) -> Node:
        if isinstance(node, Operation):
            return replace(node, parts=tuple(map(expanded, node.parts)))
        if node.field != "saved":
            return node
        saved = list_scopes(story.workspace.database, story.stored)
        for scope in saved:
            if scope.name.casefold() == node.text.casefold():
                return _placed(parse_query(scope.query), node.place)
        names = ", ".join(str(Atom("", scope.name)) for scope in saved)
        hint = f"There is: {names}." if saved else "The story has none."
        raise QueryError(f"No scope is saved under this name. {hint}", query, node.place)

    # Parsed again, so that what its standard spelling and saved scopes add counts towards the limits.
    tree = expanded(parse_query(query))
    parse_query(str(tree))
    return tree


def _placed(node: Node, place: range) -> Node:
    if isinstance(node, Atom):
        return replace(node, place=place)
    return replace(node, parts=tuple(_placed(part, place) for part in node.parts))


def _read_scope(story: Story, query: str, as_of: Day | None) -> tuple[Scope, Callable[[], Ints]]:
    whole, day = story.whole, date_of(as_of) if as_of else None
    tree = read_query(whole, query) if query.strip() else None

    def rows() -> Ints:
        held = np.ones(len(whole.corpus.days), bool)
        if tree:
            held &= Selector(whole.matcher, query).articles(tree)
        if day:
            # An article that was rewritten after that day would bring hindsight with it.
            held &= last_days(whole) <= day.toordinal()
        return np.flatnonzero(held)

    return Scope(str(tree or ""), str(day) if day else None), rows


def select_rows(story: Story, query: str, as_of: Day | None) -> tuple[Scope, Ints]:
    """The scope in its standard spelling, and the rows of the whole story that it holds."""
    scope, rows = _read_scope(story, query, as_of)
    return scope, rows()


def _why_empty(story: Story, scope: Scope) -> str:
    rows = select_rows(story, scope.query, None)[1]
    if not len(rows):
        return f"No article matches the scope {scope.query}."
    first = day_of(last_days(story)[rows].min())
    subject = "The scope's" if scope.query else "The story's"
    return f"Nothing was known on {scope.as_of}. {subject} first article is dated {first}."


def narrow(story: Story, scope: str | None = None, as_of: Day | None = None) -> Story:
    """A story of only these articles of the whole one. Time relevance is measured against them alone."""
    whole = story.whole
    if not ((scope or "").strip() or as_of):
        return whole
    chosen, select = _read_scope(whole, scope or "", as_of)

    def build() -> Story:
        if not len(rows := select()):
            raise InvalidRequestError(_why_empty(whole, chosen))
        key = f"{whole.corpus_key}-{hashlib.sha256(rows.tobytes()).hexdigest()[:12]}"
        corpus = subset_corpus(whole.corpus, rows)
        return _ScopedStory(
            whole.workspace, whole.stored, key, corpus, whole.edits, _whole=whole, _scope=chosen, _rows=rows
        )

    return whole.scoped(chosen, build)
