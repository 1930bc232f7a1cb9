"""The Theme-Transition HMM, and the theme strengths σ(z, t) that it gives (section V-B)."""

import numpy as np

from storyscope.analysis.timeline.paper.hmm import Chain, baum_welch, viterbi
from storyscope.analysis.timeline.paper.theme_mixture import Mixture
from storyscope.analysis.timeline.paper.word_stream import WordStream
from storyscope.model.arrays import Floats, Ints


def _likelihoods(mixture: Mixture, words: Ints) -> Floats:
    """p(w|z) at each position. A word from outside the interval favours no theme."""
    places = np.searchsorted(mixture.vocabulary[:-1], words)
    likelihoods: Floats = mixture.themes[places]
    likelihoods[mixture.vocabulary[places] != words] = 1
    return likelihoods


def theme_transitions(mixture: Mixture, stream: WordStream) -> Chain:
    return baum_welch(_likelihoods(mixture, stream.words))


def theme_strengths(mixture: Mixture, chain: Chain, stream: WordStream) -> Floats:
    """[day, theme]: each theme's share of the words of each day that has any. The background is last."""
    labels = viterbi(chain, _likelihoods(mixture, stream.words))
    days, day_of_article = np.unique(stream.days, return_inverse=True)
    states = len(chain.initial)
    cells = day_of_article.repeat(np.diff(stream.bounds)) * states + labels
    counts = np.bincount(cells, minlength=len(days) * states).reshape(-1, states)
    strengths: Floats = counts / counts.sum(axis=1, keepdims=True)
    return strengths
