"""The three steps of section III, from articles to summarised breakpoints."""

from itertools import pairwise

import numpy as np

from storyscope.analysis.timeline.paper.activeness_hmm import NO_ACTIVENESS, topic_activeness
from storyscope.analysis.timeline.paper.candidates import (
    candidate_sentences,
    informative_words,
    sentence_lengths,
)
from storyscope.analysis.timeline.paper.findings import Breakpoint, Findings, Interval, Themes
from storyscope.analysis.timeline.paper.intervals import overlapping_intervals
from storyscope.analysis.timeline.paper.kl_novelty import kl_novelty
from storyscope.analysis.timeline.paper.overview import representatives, topic_signature
from storyscope.analysis.timeline.paper.parameters import Parameters
from storyscope.analysis.timeline.paper.theme_mixture import theme_mixture
from storyscope.analysis.timeline.paper.theme_transition_hmm import theme_strengths, theme_transitions
from storyscope.analysis.timeline.paper.theme_variation import find_breakpoints, theme_variation
from storyscope.analysis.timeline.paper.word_stream import WordStream, content_words, word_stream
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus, Window
from storyscope.model.language import Language
from storyscope.model.progress import Progress
from storyscope.model.tags import Tagger

_WORDS_SHOWN = 10


def _find_themes(stream: WordStream, window: Window, parameters: Parameters) -> Themes:
    """Step 2."""
    own = stream.within(window)
    mixture = theme_mixture(
        own, themes=parameters.themes, background_weight=parameters.background_weight, seed=parameters.seed
    )
    chain = theme_transitions(mixture, own)
    strengths = theme_strengths(mixture, chain, own)

    # Only for ranking: the day before the interval, read in this interval's themes.
    entering = None
    if len(earlier := stream.days[stream.days < window.first]):
        day_before = stream.within(Window(earlier[-1], earlier[-1]))
        before = theme_strengths(mixture, chain.from_anywhere(), day_before)
        entering = float(theme_variation(np.vstack([before, strengths[0]]))[0])
    return Themes(
        words=[mixture.top_words(theme, _WORDS_SHOWN) for theme in range(parameters.themes + 1)],
        days=np.unique(own.days).tolist(),
        strengths=strengths,
        variation=[entering, *theme_variation(strengths).tolist()],
        signatures=[
            sorted(topic_signature(mixture, of_day, words=parameters.signature_words)) for of_day in strengths
        ],
        is_breakpoint=find_breakpoints(strengths),
    )


def _summarise(
    corpus: Corpus, rows: Ints, is_content: Flags, found: list[Themes], parameters: Parameters, tagger: Tagger
) -> list[Breakpoint]:
    """Step 3. A breakpoint with nothing to quote is left out."""
    signatures = {
        themes.days[index]: themes.signatures[index]
        for themes in found
        for index in np.flatnonzero(themes.is_breakpoint)
    }
    lengths, days = sentence_lengths(corpus.reading), corpus.days[rows]
    candidates = {day: candidate_sentences(corpus, rows[days == day], lengths) for day in sorted(signatures)}
    every = [sentence for sentences in candidates.values() for sentence in sentences]
    word_sets = dict(zip(every, informative_words(corpus, every, is_content, tagger), strict=True))

    def summarise(day: int) -> Breakpoint:
        ranked = representatives(
            [word_sets[sentence] for sentence in candidates[day]],
            frozenset(signatures[day]),
            clusters=parameters.clusters,
            seed=parameters.seed,
        )
        sentences = [candidates[day][index] for index in ranked]
        return Breakpoint(day, signatures[day], sentences, lengths[sentences].tolist())

    return [summarise(day) for day in candidates if candidates[day]]


def breakpoint_timeline(
    corpus: Corpus, rows: Ints, language: Language, parameters: Parameters, tagger: Tagger, progress: Progress
) -> Findings:
    """The method on the articles in `rows`, which ascend."""
    progress("Measuring activeness", None)
    is_content = content_words(corpus, language)
    stream = word_stream(corpus, rows, is_content)
    if not len(stream.days):
        return Findings([], NO_ACTIVENESS, [])
    windows = overlapping_intervals(stream.days, length=parameters.interval, overlap=parameters.overlap)
    parts = [stream.within(window) for window in windows]
    sizes = [len(part.days) for part in parts]
    words = [stream.words[:0], *(part.words for part in parts)]
    vocabulary = len(np.unique(stream.words))
    novelty = [kl_novelty(now, before, vocabulary=vocabulary) for before, now in pairwise(words)]
    activeness = topic_activeness(
        np.array(sizes), np.array(novelty), states=parameters.states, null_states=parameters.null_states
    )

    active = np.flatnonzero(~activeness.is_null).tolist()
    found: dict[int, Themes] = {}
    for index in active:
        progress("Finding themes", len(found) / len(active))
        found[index] = _find_themes(stream, windows[index], parameters)
    return Findings(
        [Interval(window, sizes[i], novelty[i], found.get(i)) for i, window in enumerate(windows)],
        activeness,
        _summarise(corpus, rows, is_content, list(found.values()), parameters, tagger),
    )
