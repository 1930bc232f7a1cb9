"""An open story: its arrays, built on first use and kept on disk."""

import gc
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np
from cachetools import LRUCache
from filelock import Timeout

from storyscope.analysis.graph.counting import count_pairs
from storyscope.analysis.graph.overview import Bursts, busiest_periods, period_graphs
from storyscope.analysis.graph.ranking import shipped_weights
from storyscope.analysis.graph.salience import measure_salience
from storyscope.analysis.graph.story_graph import Counted
from storyscope.analysis.retrieval.lookup import Lookup
from storyscope.analysis.retrieval.matching import Matcher
from storyscope.analysis.terms.editing import relabel
from storyscope.analysis.terms.sequence import build_terms
from storyscope.errors import EmptyStoryError, InvalidRequestError, NotFoundError
from storyscope.model.arrays import Flags
from storyscope.model.article import Article
from storyscope.model.corpus import Corpus, Window
from storyscope.model.edits import TermEdit
from storyscope.model.graph import StoryGraph
from storyscope.model.language import Language
from storyscope.model.progress import Progress, silent
from storyscope.model.scope import Scope
from storyscope.model.story import StoredStory
from storyscope.model.terms import PairMatrix, Pairs, Terms
from storyscope.services.built_once import built_once
from storyscope.services.first_pass import read_story
from storyscope.services.versions import corpus_key, story_version
from storyscope.services.workspace import Workspace
from storyscope.storage.derived import DerivedFiles
from storyscope.storage.edits import list_edits
from storyscope.storage.memory import release_memory
from storyscope.storage.stories import NO_CONTENT, get_articles
from storyscope.text.language import load_language
from storyscope.text.tokenizer import tokenize

Value = TypeVar("Value")

_COUNTINGS_KEPT = _SCOPES_KEPT = 4
_OPENING = threading.Lock()


@dataclass(frozen=True)
class Counting:
    """How pairs are counted: by which method, among how many terms (δ), how far apart (w)."""

    paper: bool
    delta: int
    w: int


DEFAULT_COUNTING = Counting(paper=False, delta=3000, w=8)
PAPER_COUNTING = Counting(paper=True, delta=150, w=5)
# Counting this many takes a gigabyte or two.
MAX_COOCCURRENCES = 50_000_000


def _check_effort(terms: Terms, counting: Counting) -> None:
    """However large the story, it may take twice what the default does."""
    if counting in (DEFAULT_COUNTING, PAPER_COUNTING):
        return
    asked, usual = (
        int(np.count_nonzero(terms.sequence < one.delta)) * (one.w - 1)
        for one in (counting, DEFAULT_COUNTING)
    )
    if asked > (most := max(MAX_COOCCURRENCES, 2 * usual)):
        raise InvalidRequestError(
            f"That would be up to {asked:,} co-occurrences, and the limit for this story is {most:,}. "
            "Lower window or terms, or narrow the story with a scope."
        )


@dataclass(frozen=True, eq=False)
class Story:
    """Never changes: new articles or edits make a new Story with another version."""

    workspace: Workspace
    stored: StoredStory
    corpus_key: str
    corpus: Corpus
    edits: tuple[TermEdit, ...]
    # Derived values by name, each with its key. Handed on to the story's next version.
    _derived: dict[str, tuple[str, Any]] = field(default_factory=dict)
    _countings: LRUCache[Counting, Counted] = field(default_factory=lambda: LRUCache(_COUNTINGS_KEPT))
    _counting_lock: threading.RLock = field(default_factory=threading.RLock)
    _scopes: LRUCache[Scope, "Story"] = field(default_factory=lambda: LRUCache(_SCOPES_KEPT))
    _scoping_lock: threading.RLock = field(default_factory=threading.RLock)

    @property
    def whole(self) -> "Story":
        """The story that this one was narrowed from, or else itself."""
        return self

    @property
    def scope(self) -> Scope:
        return Scope()

    def row_in_whole(self, row: int) -> int:
        return row

    def scoped(self, scope: Scope, build: Callable[[], "Story"]) -> "Story":
        with self._scoping_lock:
            if scope not in self._scopes:
                self._scopes[scope] = build()
            return self._scopes[scope]

    @property
    def files(self) -> DerivedFiles:
        return self.workspace.derived(self.stored)

    @built_once
    def version(self) -> str:
        return story_version(self.corpus_key, self.edits)

    @built_once
    def counting_edits(self) -> list[TermEdit]:
        return [edit for edit in self.edits if edit.changes_counts]

    def derive(
        self, name: str, kind: type[Value], build: Callable[[], Value], *, uses_edits: bool = True
    ) -> Value:
        """The value stored under `name`, built and stored if it is missing or stale. It must not
        depend on labels or hidden terms, which apply at view time."""
        key = story_version(self.corpus_key, self.counting_edits if uses_edits else ())
        held_key, held = self._derived.get(name, ("", None))
        value: Value | None = held if held_key == key else self.files.load(name, key, kind)
        if value is None:
            release_memory(len(self.corpus.days))
            value = self.files.save(name, key, build())
            release_memory(len(self.corpus.days))
        self._derived[name] = key, value
        return value

    def revised(self, stored: StoredStory, edits: tuple[TermEdit, ...]) -> "Story":
        """The same articles, under another name or mark or with other edits."""
        return Story(self.workspace, stored, self.corpus_key, self.corpus, edits, self._derived)

    @property
    def language(self) -> Language:
        return load_language(self.stored.language)

    @built_once
    def lookup(self) -> Lookup:
        return Lookup(self.corpus, self.language, partial(tokenize, code=self.stored.language))

    @built_once
    def terms_as_written(self) -> Terms:
        """Without the user's labels."""
        return self.derive(
            "terms", Terms, lambda: build_terms(self.lookup, paper=False, edits=self.counting_edits)
        )

    @built_once
    def _relabelled(self) -> tuple[Terms, Flags]:
        return relabel(self.terms_as_written, self.edits)

    @property
    def terms(self) -> Terms:
        return self._relabelled[0]

    @property
    def hidden(self) -> Flags:
        return self._relabelled[1]

    def _count(self, counting: Counting) -> Counted:
        if counting.paper:
            terms = self.derive(
                "paper-terms", Terms, lambda: build_terms(self.lookup, paper=True), uses_edits=False
            )
            hidden = np.zeros(len(terms.keys), dtype=bool)
        else:
            terms, hidden = self._relabelled

        def count() -> Pairs:
            _check_effort(terms, counting)
            salience = measure_salience(self.corpus, terms, self.language)
            release_memory(len(self.corpus.days))
            return count_pairs(terms, salience, delta=counting.delta, w=counting.w)

        name = {DEFAULT_COUNTING: "pairs", PAPER_COUNTING: "paper-pairs"}.get(counting)
        pairs = self.derive(name, Pairs, count, uses_edits=not counting.paper) if name else count()
        return Counted(self.corpus, terms, pairs, counting.w, counting.paper, hidden, shipped_weights())

    @built_once
    def default_counted(self) -> Counted:
        return self._count(DEFAULT_COUNTING)

    def counted(self, counting: Counting) -> Counted:
        if counting == DEFAULT_COUNTING:
            return self.default_counted
        with self._counting_lock:
            if counting not in self._countings:
                self._countings[counting] = self._count(counting)
            return self._countings[counting]

    @built_once
    def opening(self) -> Window:
        return busiest_periods(self.default_counted)[0]

    @built_once
    def periods(self) -> list[StoryGraph]:
        return self.derive(
            "periods", list[StoryGraph], lambda: period_graphs(self.default_counted.unhidden())
        )

    @built_once
    def _default_bursts(self) -> Bursts:
        counted = self.default_counted

        def narrow() -> list[PairMatrix]:
            pairs = Bursts.of(counted, self.periods).counted.pairs
            return [pairs.common, pairs.rare]

        # Stored, because finding them reads every entry of the story.
        common, rare = self.derive("bursts", list[PairMatrix], narrow)
        return Bursts(self.periods, replace(counted, pairs=replace(counted.pairs, common=common, rare=rare)))

    def bursts(self, counted: Counted) -> Bursts:
        if counted is self.default_counted:
            return self._default_bursts
        return Bursts.of(counted, period_graphs(counted))

    @built_once
    def matcher(self) -> Matcher:
        return Matcher(self.lookup, self.terms)

    def articles(self, rows: Sequence[int]) -> dict[int, Article]:
        ids = self.corpus.reading.article_ids
        found = get_articles(self.workspace.database, self.stored, [ids[row] for row in rows])
        if any(ids[row] not in found for row in rows):
            raise NotFoundError(f"The story {self.stored.name!r} has been deleted or changed meanwhile.")
        return {row: found[ids[row]] for row in rows}


def close_story(workspace: Workspace, stored: StoredStory) -> None:
    with _OPENING:
        workspace.open_stories.pop(stored.id, None)


def stored_with_articles(workspace: Workspace, name: str) -> StoredStory:
    stored = workspace.stored(name)
    if stored.content == NO_CONTENT:
        close_story(workspace, stored)
        raise EmptyStoryError(f"The story {stored.name!r} has no articles. Add some, or delete the story.")
    return stored


def _corpus_key(workspace: Workspace, stored: StoredStory) -> str:
    return corpus_key(workspace.analyser(stored), stored.content)


def _load(workspace: Workspace, name: str, earlier: Story | None, progress: Progress) -> Story:
    stored = stored_with_articles(workspace, name)
    key = _corpus_key(workspace, stored)
    edits = list_edits(workspace.database, stored)
    if earlier and earlier.corpus_key == key:
        story = (
            earlier if (earlier.stored, earlier.edits) == (stored, edits) else earlier.revised(stored, edits)
        )
    elif corpus := workspace.derived(stored).load("corpus", key, Corpus):
        story = Story(workspace, stored, key, corpus, edits)
    else:
        story = Story(workspace, stored, *read_story(workspace, stored, progress), edits)
        progress("Counting pairs of terms", None)
    # Built under the writer's lock, so that several readers do not each build them.
    story.bursts(story.default_counted)
    return story


def _keep_open(workspace: Workspace, story: Story) -> None:
    """What makes room for it, another story or its own earlier articles, gives its memory back."""
    with _OPENING:
        stories = workspace.open_stories
        before = {(key, one.corpus_key) for key, one in stories.items()}
        stories[story.stored.id] = story
        has_closed_one = bool(before - {(key, one.corpus_key) for key, one in stories.items()})
    if has_closed_one:
        # A story and its scopes refer to each other, and a few large arrays never prompt a collection.
        gc.collect()


def open_story(workspace: Workspace, name: str, progress: Progress = silent, *, wait: bool = False) -> Story:
    """The story as stored. While another writer is analysing a change, the version that is already
    open goes on serving, unless `wait` asks for the new one."""
    stored = stored_with_articles(workspace, name)

    def already_open() -> Story | None:
        with _OPENING:
            return workspace.open_stories.get(stored.id)

    story = already_open()
    current = stored, list_edits(workspace.database, stored), _corpus_key(workspace, stored)
    if story and (story.stored, story.edits, story.corpus_key) == current:
        return story
    try:
        with workspace.writer_lock(stored).acquire(blocking=wait or story is None):
            story = _load(workspace, name, already_open(), progress)
            _keep_open(workspace, story)
    except Timeout:
        assert story is not None
    return story
