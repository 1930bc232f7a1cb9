"""The Topic-Activeness HMM (section IV, eqs. 1 and 3)."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.paper.dynamic_binning import dynamic_binning
from storyscope.analysis.timeline.paper.hmm import baum_welch, viterbi
from storyscope.model.arrays import Flags, Floats, Ints


@dataclass(frozen=True)
class Activeness:
    # λ of each level, lowest first, and how many of the levels are null.
    rates: Floats
    null_levels: int
    # Per interval. Levels count from 0.
    fixed_sizes: Floats
    levels: Ints
    is_null: Flags


NO_ACTIVENESS = Activeness(np.zeros(0), 0, np.zeros(0), np.zeros(0, dtype=int), np.zeros(0, dtype=bool))


def _fixed_sizes(sizes: Ints, novelty: Floats) -> Floats:
    """Eq. 3: articles × KL divergence, rescaled to the range of the sizes."""
    values = sizes * novelty
    if values.min() == values.max():
        return sizes.astype(float)
    fixed: Floats = np.interp(values, [values.min(), values.max()], [sizes.min(), sizes.max()])
    return fixed


def _poisson_likelihoods(sizes: Ints, rates: Floats) -> Floats:
    """Eq. 1, relative to each interval's likeliest level. That cancels k! and prevents overflow."""
    logs = sizes[:, None] * np.log(rates) - rates
    likelihoods: Floats = np.exp(logs - logs.max(axis=1, keepdims=True))
    return likelihoods


def topic_activeness(sizes: Ints, novelty: Floats, *, states: int, null_states: int) -> Activeness:
    """From each interval's number of articles (at least one) and its eq. 2."""
    fixed_sizes = _fixed_sizes(sizes, novelty)
    bins = dynamic_binning(fixed_sizes, bins=min(states, len(np.unique(sizes))))
    rates = np.bincount(bins, fixed_sizes) / np.bincount(bins)
    likelihoods = _poisson_likelihoods(sizes, rates)
    levels = viterbi(baum_welch(likelihoods), likelihoods)
    # With fewer levels than were asked for, no greater a share of them is null.
    null_levels = null_states * len(rates) // states
    is_null = levels < null_levels
    # The story begins there, however quietly.
    is_null[0] = False
    return Activeness(rates, null_levels, fixed_sizes, levels, is_null)
