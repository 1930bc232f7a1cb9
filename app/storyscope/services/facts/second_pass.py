"""The second reading pass of an open story: what has been read, what is to be read next, and the index."""

import threading
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from storyscope.analysis.facts.sentences import lead_sentences
from storyscope.errors import InvalidRequestError
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window
from storyscope.model.fact import Fact
from storyscope.model.progress import Progress
from storyscope.model.story import StoredStory
from storyscope.services.facts.reader import FactReader
from storyscope.services.jobs.backlog import Backlog, Urgency
from storyscope.services.story import Story
from storyscope.services.versions import code_version
from storyscope.services.workspace import Workspace

if TYPE_CHECKING:
    from storyscope.search.fact_index import FactIndex

# About a fifth of a second of parsing, which is how long a new request waits for its turn.
_SENTENCES_PER_TASK = 32
# The index keeps up with the reading, so that a search has few sentences to add. Each step copies the
# whole index, so the steps grow with it.
_SENTENCES_PER_INDEXING, _GROWTH_PER_INDEXING = 400, 0.05
# About ten minutes of parsing. A larger story is read only where it is looked at.
_MOST_LEADS_UNASKED = 100_000
# Longer than the gaps between the graphs of a drag, and than a page takes to ask for its first.
_PAUSE_SECONDS = 1.5
_LANGUAGE = "en"
_OPENING = threading.Lock()


class SecondPass:
    """Rests on the corpus alone, so it outlives the user's edits of terms."""

    def __init__(self, story: Story) -> None:
        self.corpus_key, self._story, self._reader = story.corpus_key, story, FactReader(story)
        self._leads = lead_sentences(story.corpus)
        self._facts: dict[int, list[Fact]] = {}
        self.index: FactIndex | None = None
        self._indexing = threading.Lock()
        self._reads_ahead = False
        self.backlog = Backlog(
            len(story.corpus.is_furniture),
            self._read_batch,
            batch=_SENTENCES_PER_TASK,
            # One core is left for the page.
            lanes=max(1, story.workspace.pool.size - 1),
            on_idle=self._prepare_search,
        )

    def leads(self, window: Window) -> Ints:
        corpus = self._story.corpus
        rows = corpus.rows(window)
        return self._leads[
            slice(*self._leads.searchsorted(corpus.reading.article_bounds[[rows.start, rows.stop]]))
        ]

    def facts_of(self, sentence: int) -> list[Fact] | None:
        """None until the sentence is read."""
        return self._facts.get(sentence)

    def facts(self, sentences: Ints) -> list[Fact]:
        found = (fact for sentence in sentences.tolist() for fact in self._facts.get(sentence, ()))
        return [fact for fact in found if not fact.is_fallback]

    def read_ahead(self) -> None:
        self._reads_ahead = True
        if len(self._leads) <= _MOST_LEADS_UNASKED:
            self.backlog.request(self._leads, Urgency.SOMETIME)

    def retire(self) -> None:
        self._reads_ahead = False
        self.backlog.drop_requests()

    def read(self, sentences: Ints, urgency: Urgency, *, wait: bool, progress: Progress) -> Ints:
        """Those of the sentences that have been read: all of them, if it waits."""
        self.backlog.pause(0)
        if wait:
            self.backlog.finish(sentences, urgency, partial(progress, "Reading for facts"))
        else:
            self.backlog.raise_failure()
            self.backlog.request(sentences, urgency)
            self.read_ahead()
        return sentences[self.backlog.is_done(sentences)]

    def _read_batch(self, sentences: Ints) -> None:
        with self._story.workspace.outliving(self._story.stored):
            self._facts.update(self._reader.read(sentences))
        indexed = len(self.index.sentences) if self.index else 0
        step = max(_SENTENCES_PER_INDEXING, _GROWTH_PER_INDEXING * indexed)
        if self.backlog.is_done(self._leads).sum() - indexed >= step:
            self._prepare_search()

    def _prepare_search(self) -> None:
        if self._reads_ahead:
            self.update_index().warm_up()

    def update_index_soon(self) -> None:
        if not self._indexing.locked():
            threading.Thread(target=self.backlog.attempt, args=(self.update_index,), daemon=True).start()

    def update_index(self) -> "FactIndex":
        """Adds the leads that have been read. Other sentences stay out, or a search would depend on
        which edges had been looked at."""
        from storyscope.services.facts.index_files import load_index, save_index

        story = self._story
        files = story.files
        code = code_version("search/*.py", "services/facts/*.py", "analysis/facts/*.py")
        key = f"{self.corpus_key}-{self._reader.version}-{code}"
        with self._indexing, story.workspace.outliving(story.stored):
            index = self.index = self.index or load_index(files, key)
            new = np.setdiff1d(
                self._leads[self.backlog.is_done(self._leads)], index.sentences, assume_unique=True
            )
            if not len(new):
                return index
            words = story.corpus.words.tokens
            added = {(fact.sentence, fact.number): words[fact.tokens].tolist() for fact in self.facts(new)}
            [index] = story.workspace.pool.map(
                partial(index.adding, sentences=new), [added], lambda share: None
            )
            self.index = index
            save_index(files, key, index)
            return index


def _passes_of(workspace: Workspace, story: StoredStory) -> list[SecondPass]:
    return [reading for (owner, _), reading in list(workspace.second_passes.items()) if owner == story.id]


def second_pass(story: Story) -> SecondPass:
    if story.stored.language != _LANGUAGE:
        raise InvalidRequestError(
            f"Facts are read from English only, and this story is in {story.language.name}."
        )
    passes, key = story.workspace.second_passes, (story.stored.id, story.corpus_key)
    with _OPENING:
        if key not in passes:
            # Another story, version or scope need not be read on. If it is asked again, it resumes.
            for other in list(passes.values()):
                other.retire()
            for stale in [each for each in passes if each[0] == key[0]]:
                if not stale[1].startswith(story.whole.corpus_key):
                    del passes[stale]
            passes[key] = SecondPass(story)
        return passes[key]


def stop_reading(workspace: Workspace) -> None:
    with _OPENING:
        for reading in workspace.second_passes.values():
            reading.backlog.close()


def pause_reading(story: Story) -> None:
    """Leaves the cores to a page that is drawing graphs, until it stops or asks for facts."""
    story.workspace.lulls.interrupt()
    with _OPENING:
        for reading in _passes_of(story.workspace, story.stored):
            reading.backlog.pause(_PAUSE_SECONDS)


def start_reading(story: Story) -> None:
    """Reads the story in the background, the period on which the explorer opens first."""
    if story.stored.language == _LANGUAGE:
        reading = second_pass(story)
        pause_reading(story)
        reading.backlog.request(reading.leads(story.opening), Urgency.SOON)
        reading.read_ahead()


def drop_second_pass(workspace: Workspace, story: StoredStory) -> None:
    with _OPENING:
        for reading in _passes_of(workspace, story):
            del workspace.second_passes[story.id, reading.corpus_key]
            reading.backlog.close()
