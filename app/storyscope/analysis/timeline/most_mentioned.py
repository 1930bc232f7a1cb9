"""The days that the articles mention most, each with its most central sentences."""

import numpy as np

from storyscope.analysis.retrieval.evidence import readability, typicality
from storyscope.analysis.timeline.mentions import Mentions
from storyscope.model.corpus import Corpus, Window
from storyscope.model.terms import Terms

_SUMMARY_TOKENS = (6, 70)


def most_mentioned(
    corpus: Corpus, terms: Terms, mentions: Mentions, window: Window, *, dates: int, sentences: int
) -> dict[int, list[int]]:
    """Each chosen day's summary sentences. An article's lead counts as half a mention of its own day."""
    reading = corpus.reading
    leads = np.flatnonzero(corpus.is_content & (reading.sentence_numbers <= 1))
    sentence = np.concatenate([mentions.sentence, leads])
    day = np.concatenate([mentions.day, corpus.days[reading.article_of_sentence[leads]]])
    weight = np.concatenate([np.ones(len(mentions.day)), np.full(len(leads), 0.25)])
    length = np.diff(reading.sentence_bounds)[sentence]
    usable = (
        (day >= window.first)
        & (day <= window.last)
        & (length >= _SUMMARY_TOKENS[0])
        & (length <= _SUMMARY_TOKENS[1])
    )
    days, which = np.unique(day[usable], return_inverse=True)
    timeline = {}
    for index in np.sort(np.argsort(-np.bincount(which, weight[usable]), kind="stable")[:dates]):
        candidates = np.unique(sentence[usable][which == index])
        score = typicality(terms, candidates) * readability(corpus, candidates)
        timeline[int(days[index])] = candidates[np.argsort(-score, kind="stable")[:sentences]].tolist()
    return timeline
