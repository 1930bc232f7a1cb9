"""An open story: its arrays, built on first use and kept on disk."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import numpy as np
from cachetools import LRUCache
from filelock import Timeout

from storyscope.analysis.graph.cooccurrence import count_pairs
from storyscope.analysis.graph.overview import period_graphs
from storyscope.analysis.graph.story_graph import Counted
from storyscope.analysis.retrieval.matching import Matcher
from storyscope.analysis.terms.sequence import build_terms
from storyscope.model.article import Article
from storyscope.model.corpus import Corpus
from storyscope.model.graph import StoryGraph
from storyscope.model.language import Language
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.model.terms import Pairs, Terms
from storyscope.services.first_pass import read_story
from storyscope.services.versions import corpus_key, story_version
from storyscope.services.workspace import Workspace
from storyscope.storage.stories import get_articles
from storyscope.text.language import load_language

Value = TypeVar("Value")

_COUNTINGS_KEPT = 4
_OPENING = threading.Lock()


@dataclass(frozen=True)
class Counting:
    """How pairs are counted: by which method, among how many terms (δ), how far apart (w)."""

    paper: bool
    delta: int
    w: int


DEFAULT_COUNTING = Counting(paper=False, delta=2000, w=8)
PAPER_COUNTING = Counting(paper=True, delta=150, w=5)


@dataclass(frozen=True)
class Story:
    """Never changes: new articles make a new Story with another version."""

    workspace: Workspace
    stored: StoredStory
    corpus_key: str
    corpus: Corpus
    _countings: LRUCache[Counting, Counted] = field(default_factory=lambda: LRUCache(_COUNTINGS_KEPT))
    _counting_lock: threading.RLock = field(default_factory=threading.RLock)

    @property
    def version(self) -> str:
        return story_version(self.corpus_key)

    def derive(self, name: str, kind: type[Value], build: Callable[[], Value]) -> Value:
        """The value stored under `name` for this version, built and stored if there is none."""
        files = self.workspace.derived(self.stored)
        value = files.load(name, self.version, kind)
        if value is None:
            value = build()
            files.save(name, self.version, value)
        return value

    @property
    def language(self) -> Language:
        return load_language(self.stored.language)

    @cached_property
    def terms(self) -> Terms:
        return self.derive("terms", Terms, lambda: build_terms(self.corpus, self.language, paper=False))

    @cached_property
    def _paper_terms(self) -> Terms:
        return self.derive("paper-terms", Terms, lambda: build_terms(self.corpus, self.language, paper=True))

    def _count(self, counting: Counting) -> Counted:
        terms = self._paper_terms if counting.paper else self.terms

        def count() -> Pairs:
            return count_pairs(terms, self.corpus.reading, delta=counting.delta, w=counting.w)

        name = {DEFAULT_COUNTING: "pairs", PAPER_COUNTING: "paper-pairs"}.get(counting)
        pairs = self.derive(name, Pairs, count) if name else count()
        return Counted(
            self.corpus, terms, pairs, counting.w, counting.paper, np.zeros(len(terms.keys), dtype=bool)
        )

    @cached_property
    def default_counted(self) -> Counted:
        return self._count(DEFAULT_COUNTING)

    def counted(self, counting: Counting) -> Counted:
        if counting == DEFAULT_COUNTING:
            return self.default_counted
        with self._counting_lock:
            if counting not in self._countings:
                self._countings[counting] = self._count(counting)
            return self._countings[counting]

    @cached_property
    def periods(self) -> list[StoryGraph]:
        return self.derive("periods", list[StoryGraph], lambda: period_graphs(self.default_counted))

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.corpus, self.terms, self.language)

    def articles(self, rows: Sequence[int]) -> dict[int, Article]:
        ids = self.corpus.reading.article_ids
        found = get_articles(self.workspace.database, self.stored, [ids[row] for row in rows])
        return {row: found[ids[row]] for row in rows}


def _load(workspace: Workspace, name: str, progress: Progress) -> Story:
    stored = workspace.stored(name)
    key = corpus_key(stored.language, stored.content)
    corpus = workspace.derived(stored).load("corpus", key, Corpus)
    if corpus is not None:
        return Story(workspace, stored, key, corpus)
    story = Story(workspace, stored, *read_story(workspace, stored, progress))
    progress("Counting pairs of terms", None)
    _ = story.periods
    return story


def open_story(workspace: Workspace, name: str, progress: Progress = silent, *, wait: bool = False) -> Story:
    """The story as stored. While another writer analyses new articles, the version that is already
    open goes on serving, unless `wait` asks for the new one."""
    stored = workspace.stored(name)

    def already_open() -> tuple[Story | None, bool]:
        with _OPENING:
            story = workspace.open_stories.get(stored.id)
        return story, story is not None and story.corpus_key == corpus_key(stored.language, stored.content)

    story, is_current = already_open()
    if story and is_current:
        return story
    try:
        with workspace.writer_lock(stored).acquire(blocking=wait or story is None):
            story, is_current = already_open()
            if not (story and is_current):
                story = _load(workspace, name, progress)
                with _OPENING:
                    workspace.open_stories[stored.id] = story
    except Timeout:
        assert story is not None
    return story
