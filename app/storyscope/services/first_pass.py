"""The first reading pass: every word on all cores, and the model on a sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

import numpy as np

from storyscope.analysis.graph.substories import prepare_substories
from storyscope.model.corpus import Corpus
from storyscope.model.progress import Progress
from storyscope.model.reading import Reading
from storyscope.model.story import StoredStory
from storyscope.model.tags import Pending, Snippet, Tag, Task
from storyscope.services.versions import code_version, corpus_key
from storyscope.services.workspace import Workspace, tagging_model
from storyscope.storage.memory import release_memory
from storyscope.storage.stories import get_articles, list_articles
from storyscope.text.language import load_language
from storyscope.text.tagger import import_spacy, tag_snippets, warm_up
from storyscope.text.tokenizer import read_articles

Item = TypeVar("Item")

# Enough tasks to share out evenly, but few enough that their vocabularies are quick to merge.
_READING_TASKS, _MIN_ARTICLES_PER_TASK, _MAX_ARTICLES_PER_TASK = 30, 50, 500
_SNIPPETS_PER_TASK = 400
_LARGE_FILE_BYTES = 1_000_000
# No token holds a line break.
_SEPARATOR = "\n"


def _batches(items: Sequence[Item], size: int) -> list[Sequence[Item]]:
    return [items[first : first + size] for first in range(0, len(items), size)]


def expect_text(workspace: Workspace, paths: Sequence[Path]) -> None:
    """While a large file is read, the workers do what does not depend on its language."""
    if any(path.is_file() and path.stat().st_size > _LARGE_FILE_BYTES for path in paths):
        for _ in range(workspace.pool.size):
            workspace.pool.submit(import_spacy, None)


def start_workers(workspace: Workspace, model: Path | None) -> None:
    """Lets the workers load the model while this process does something else."""
    for _ in range(workspace.pool.size):
        if model:
            workspace.pool.submit(warm_up, model)


@dataclass
class _CachedTagger:
    """Asks the model only about the snippets that the story's last analysis did not have."""

    workspace: Workspace
    model: Path | None
    code: str
    progress: Progress
    earlier: dict[str, str]
    used: dict[str, str]

    def __call__(self, task: Task, snippets: Sequence[Snippet]) -> Pending:
        keys = [_SEPARATOR.join((task, *snippet)) for snippet in snippets]
        missing = {
            key: snippet for key, snippet in zip(keys, snippets, strict=True) if key not in self.earlier
        }
        stage = "Learning names" if task == "names" else "Learning words and phrases"
        finish = self.workspace.pool.start(
            partial(tag_snippets, task=task, model=self.model, code=self.code),
            _batches(list(missing.values()), _SNIPPETS_PER_TASK),
            partial(self.progress, stage),
        )

        def wait() -> list[list[Tag]]:
            # This process would be idle until the workers answer.
            prepare_substories()
            for key, tags in zip(missing, chain.from_iterable(finish()), strict=True):
                self.earlier[key] = _SEPARATOR.join(chain.from_iterable(tags))
            self.used |= {key: self.earlier[key] for key in keys}
            stored = (self.used[key].split(_SEPARATOR) for key in keys)
            return [list(zip(parts[::2], parts[1::2], strict=True)) for parts in stored]

        return wait


def _read(workspace: Workspace, story: StoredStory, ids: list[str], progress: Progress) -> Reading:
    """Tokenises the articles that the story's last analysis did not have."""
    derived = workspace.derived(story)
    reusable = (
        key for key in derived.keys("corpus") if key.startswith(corpus_key(workspace.analyser(story), ""))
    )
    parts = [earlier.reading for key in reusable if (earlier := derived.load("corpus", key, Corpus))][:1]
    known = set(parts[0].article_ids if parts else ())
    new = [key for key in ids if key not in known]
    size = min(max(len(new) // _READING_TASKS + 1, _MIN_ARTICLES_PER_TASK), _MAX_ARTICLES_PER_TASK)
    task = partial(read_articles, code=story.language)
    rounds = _batches(new, size * _READING_TASKS)
    # In rounds, so that only some of the text and of the tasks' vocabularies are in memory at a time.
    for done, keys in enumerate(rounds):

        def report(share: float, done: int = done) -> None:
            progress("Reading articles", (done + share) / len(rounds))

        batches = [
            list(get_articles(workspace.database, story, batch).values()) for batch in _batches(keys, size)
        ]
        read = workspace.pool.share(task, batches, report)
        parts += [Reading.gather(read, list(keys))] if len(rounds) > 1 else read
    return Reading.gather(parts, ids)


def read_story(workspace: Workspace, story: StoredStory, progress: Progress) -> tuple[str, Corpus]:
    """Analyses the story as it is stored now, and saves the result. Returns it with its key."""
    # SciPy is imported only when there is text to read.
    from storyscope.analysis.terms.corpus import analyse

    language, derived = load_language(story.language), workspace.derived(story)
    model = tagging_model(workspace.settings, language, progress)
    content, listed = list_articles(workspace.database, story)
    progress("Reading articles", 0)
    release_memory(len(listed))
    reading = _read(workspace, story, [listing.id for listing in listed], progress)
    release_memory(len(listed))

    progress("Finding copies and boilerplate", None)
    code = code_version("text/tagger.py", "text/dictionary.py", "text/languages/*", "services/first_pass.py")
    tags_key = f"{code}-{language.code}-{model.name if model else ''}"
    tagger = _CachedTagger(
        workspace, model, language.code, progress, derived.load("tags", tags_key, dict) or {}, {}
    )
    corpus = analyse(
        reading,
        days=np.array([listing.date.toordinal() for listing in listed]),
        sources=[listing.source for listing in listed],
        language=language,
        tagger=tagger,
        has_model=model is not None,
    )
    key = corpus_key(workspace.analyser(story), content)
    derived.save("tags", tags_key, tagger.used)
    return key, derived.save("corpus", key, corpus)
