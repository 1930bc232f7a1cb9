"""A fully connected hidden Markov model with fixed emissions: Baum-Welch and Viterbi (Rabiner 1989).

`likelihoods[t, i]` is the probability that state i emits observation t, times any factor common to
the row. Both of the paper's models are this one with different likelihoods.
"""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.paper.block_scan import from_blocks, reverse, scan, to_blocks
from storyscope.model.arrays import Floats, Ints

# Added to every expected count, so that no state becomes unreachable and no row is 0 / 0.
_FLOOR = 1e-12
# Levels and themes persist. Starting from that takes a third of the rounds that a uniform start takes.
_PERSISTENCE = 0.9


@dataclass(frozen=True)
class Chain:
    initial: Floats
    # From the row's state to the column's.
    transitions: Floats

    def from_anywhere(self) -> "Chain":
        """For another sequence: initial probabilities that were learned from one only know its start."""
        return Chain(np.full(len(self.initial), 1 / len(self.initial)), self.transitions)


def _shares(weights: Floats, axis: int) -> Floats:
    shares: Floats = weights / weights.sum(axis=axis, keepdims=True)
    return shares


def _predict(first: Floats, transitions: Floats, emitted: Floats) -> Floats:
    """At each position, the states' weights given the observations before it."""

    def step(weights: Floats, likelihoods: Floats) -> Floats:
        return transitions.T @ _shares(weights * likelihoods, axis=0)

    return scan(step, first, emitted)


def _reestimate(chain: Chain, emitted: Floats, is_real: Floats) -> tuple[Chain, float]:
    """One round of Baum-Welch, and the log likelihood of the chain that it started from."""
    forward = _predict(chain.initial, chain.transitions, emitted)
    backward = reverse(_predict(np.ones_like(chain.initial), chain.transitions.T, reverse(emitted)))

    # ξ_t(i, j) = leaving[t, i] × transitions[i, j] × arriving[t + 1, j]
    arriving = backward * emitted
    arriving *= is_real / np.einsum("tib,tib->tb", forward, arriving)[:, None]
    initial = chain.initial * arriving[0, :, 0]
    leaving = np.multiply(forward, emitted, out=forward)
    evidence = leaving.sum(axis=1, keepdims=True)
    leaving /= evidence
    within_blocks = (leaving[:-1] @ arriving[1:].mT).sum(axis=0)
    between_blocks = leaving[-1, :, :-1] @ arriving[0, :, 1:].T
    moves = chain.transitions * (within_blocks + between_blocks)
    improved = Chain(_shares(initial + _FLOOR, axis=0), _shares(moves + _FLOOR, axis=1))
    return improved, float(np.log(evidence).sum())


def baum_welch(likelihoods: Floats, *, rounds: int = 100, tolerance: float = 1e-4) -> Chain:
    """Stops when a round adds less than `tolerance` an observation to the log likelihood."""
    length, states = likelihoods.shape
    # A likelihood of 1 in every state says nothing, so the padding changes no probability.
    emitted, is_real = to_blocks(likelihoods, padding=1), to_blocks(np.ones((length, 1)), padding=0)
    chain = Chain(np.full(states, 1 / states), _PERSISTENCE * np.eye(states) + (1 - _PERSISTENCE) / states)
    previous = -np.inf
    for _ in range(rounds):
        chain, log_likelihood = _reestimate(chain, emitted, is_real)
        if log_likelihood - previous < tolerance * length:
            break
        previous = log_likelihood
    return chain


def viterbi(chain: Chain, likelihoods: Floats) -> Ints:
    """The most probable sequence of states."""

    def extend(best: Floats, emitted: Floats) -> Floats:
        extended: Floats = (_shares(best * emitted, axis=0)[:, None] * chain.transitions[..., None]).max(0)
        return extended

    def lead_to(following: Floats, best: Floats) -> Floats:
        state = (best * chain.transitions[:, following[0].astype(np.intp)]).argmax(axis=0)
        return np.array([state], dtype=float)

    length, states = likelihoods.shape
    emitted = to_blocks(likelihoods, padding=1)
    # The weight of the best path to each state. The last is decided here, as only padding follows it.
    best = from_blocks(scan(extend, chain.initial, emitted) * emitted)[:length]
    best[-1] = np.arange(states) == best[-1].argmax()
    following = from_blocks(reverse(scan(lead_to, np.zeros(1), reverse(to_blocks(best, padding=1)))))
    return lead_to(following[:length].T, best.T).ravel().astype(np.int64)
