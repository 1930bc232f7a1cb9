"""The timeline of Hu et al. 2011: run once for each range and parameters, then read from disk."""

import hashlib
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from storyscope.analysis.retrieval.search import search
from storyscope.analysis.timeline.paper.findings import Findings
from storyscope.analysis.timeline.paper.method import breakpoint_timeline
from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.errors import InvalidRequestError
from storyscope.model.arrays import Ints
from storyscope.model.progress import Progress, silent
from storyscope.model.tags import Snippet, Tag, Task
from storyscope.services.first_pass import start_workers
from storyscope.services.jobs.pool import Pool
from storyscope.services.paper_timeline_answer import PaperTimeline, describe
from storyscope.services.results import check_range, window_of
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story
from storyscope.services.timelines import TimelineOptions
from storyscope.services.versions import story_version
from storyscope.services.workspace import tagging_model
from storyscope.text.tagger import tag_snippets

# A run's file is chosen by its hash, so a story never has more than this many.
_CACHE_SLOTS = 64
_SENTENCES_PER_TASK = 100
# Each interval's themes are found anew, so the work grows with this.
_MOST_INTERVALS_A_DAY = 7
# The method fits its models to every word, all in memory.
_MOST_TOKENS = 10_000_000


def _check(parameters: Parameters) -> None:
    check_range("interval", parameters.interval, 2, 366)
    check_range("states", parameters.states, 1, 20)
    check_range("themes", parameters.themes, 1, 30)
    check_range("background-weight", parameters.background_weight, 0, 0.99)
    check_range("signature-words", parameters.signature_words, 1, 100)
    check_range("clusters", parameters.clusters, 1, 100)
    check_range("summary-words", parameters.summary_words, 3, 10_000)
    check_range("seed", parameters.seed, 0, 2**32 - 1)
    for name, value, limit_name, limit in (
        ("overlap", parameters.overlap, "interval", parameters.interval),
        ("null-states", parameters.null_states, "states", parameters.states),
    ):
        if not 0 <= value < limit:
            raise InvalidRequestError(
                f"{name} must be at least 0 and less than {limit_name} ({limit}), not {value}."
            )
    if parameters.interval > _MOST_INTERVALS_A_DAY * (parameters.interval - parameters.overlap):
        raise InvalidRequestError(
            f"A day can lie in at most {_MOST_INTERVALS_A_DAY} intervals. Lower the overlap."
        )


def _check_size(story: Story, rows: Ints) -> None:
    tokens = int(np.diff(story.corpus.reading.token_bounds)[rows].sum())
    if tokens > _MOST_TOKENS:
        raise InvalidRequestError(
            f"The paper's method reads at most {_MOST_TOKENS:,} words and marks, and these articles have "
            f"{tokens:,}. Choose a shorter period, a term or a scope, or use the default method."
        )


def refuse_parameters(parameters: Parameters) -> None:
    """For a request by another method, which would silently ignore them."""
    if changed := [name for name, value in vars(parameters).items() if value != getattr(Parameters, name)]:
        raise InvalidRequestError(f"{changed[0].replace('_', '-')} applies only when the method is paper.")


def _tag(
    pool: Pool, model: Path | None, code: str, progress: Progress, task: Task, snippets: Sequence[Snippet]
) -> list[list[Tag]]:
    report = partial(progress, "Summarising breakpoints")
    report(0)
    starts = range(0, len(snippets), _SENTENCES_PER_TASK)
    batches = [snippets[start : start + _SENTENCES_PER_TASK] for start in starts]
    tagged = pool.map(partial(tag_snippets, task=task, model=model, code=code), batches, report)
    return [tags for batch in tagged for tags in batch]


class PaperRequest:
    """A checked request. Its number of dates and sentences only selects from what a run has found."""

    def __init__(self, story: Story, options: TimelineOptions, parameters: Parameters) -> None:
        _check(parameters)
        self._story, self._options, self._parameters = story, options, parameters
        self._queries = parse_cart(story, options.terms)
        rows = story.corpus.rows(window_of(options.first, options.last, story.corpus.span))
        self._rows = (
            search(story.matcher, self._queries, rows, w=1).matching if self._queries else np.array(rows, int)
        )
        _check_size(story, self._rows)
        self._files = story.workspace.derived(story.stored)
        digest = hashlib.sha256(repr(parameters).encode() + self._rows.tobytes()).digest()
        self._name = f"paper-timeline-{digest[0] % _CACHE_SLOTS}"
        # The method ignores the user's edits.
        self._key = f"{story_version(story.corpus_key)}-{digest[:10].hex()}"

    def _stored(self) -> Findings | None:
        return self._files.load(self._name, self._key, Findings)

    def _compute(self, progress: Progress) -> Findings:
        story = self._story
        model = tagging_model(story.workspace.settings, story.language, progress)
        start_workers(story.workspace, model)
        tagger = partial(_tag, story.workspace.pool, model, story.language.code, progress)
        findings = breakpoint_timeline(
            story.corpus, self._rows, story.language, self._parameters, tagger, progress
        )
        self._files.save(self._name, self._key, findings)
        return findings

    def _describe(self, findings: Findings) -> PaperTimeline:
        return describe(self._story, findings, self._options, self._parameters, self._queries)

    def cached(self) -> PaperTimeline | None:
        """The timeline, if no one has to wait for it."""
        return self._describe(findings) if (findings := self._stored()) else None

    def run(self, progress: Progress = silent) -> PaperTimeline:
        if timeline := self.cached():
            return timeline
        # A second request for the same run waits for the first, and then finds its result.
        with self._story.workspace.lock(f"{self._story.stored.id}-{self._name}"):
            return self._describe(self._stored() or self._compute(progress))
