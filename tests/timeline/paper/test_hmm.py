import itertools

import numpy as np
import pytest

from storyscope.analysis.timeline.paper.block_scan import from_blocks, scan, to_blocks
from storyscope.analysis.timeline.paper.hmm import Chain, baum_welch, viterbi

# Blocks are joined to a relative 1e-8.
PRECISION = 1e-6


def random_likelihoods(length, states, seed=0):
    return np.random.default_rng(seed).random((length, states)) ** 3


def path_probabilities(chain, likelihoods):
    length, states = likelihoods.shape
    return {
        path: chain.initial[path[0]]
        * np.prod([chain.transitions[step] for step in itertools.pairwise(path)])
        * np.prod(likelihoods[range(length), path])
        for path in itertools.product(range(states), repeat=length)
    }


@pytest.mark.parametrize("length", [1, 63, 64, 65, 1000])
def test_a_scan_that_never_forgets_equals_the_plain_loop(length):
    inputs = np.random.default_rng(0).random((length, 2))
    values = from_blocks(scan(np.add, np.array([5.0, 7.0]), to_blocks(inputs, padding=0)))[:length]
    assert values == pytest.approx(np.array([5, 7]) + inputs.cumsum(axis=0) - inputs)


def test_a_round_of_baum_welch_counts_moves_over_every_path():
    likelihoods = random_likelihoods(6, 3)
    initial, moves = np.zeros(3), np.zeros((3, 3))
    for path, probability in path_probabilities(baum_welch(likelihoods, rounds=0), likelihoods).items():
        initial[path[0]] += probability
        for step in itertools.pairwise(path):
            moves[step] += probability
    chain = baum_welch(likelihoods, rounds=1)
    assert chain.initial == pytest.approx(initial / initial.sum())
    assert chain.transitions == pytest.approx(moves / moves.sum(axis=1, keepdims=True))


@pytest.mark.parametrize("seed", range(8))
def test_viterbi_finds_the_likeliest_of_every_path(seed):
    random = np.random.default_rng(seed)
    chain = Chain(random.dirichlet(np.ones(3)), random.dirichlet(np.ones(3), 3))
    likelihoods = random_likelihoods(seed % 6 + 1, 3, seed)
    paths = path_probabilities(chain, likelihoods)
    assert tuple(viterbi(chain, likelihoods)) == max(paths, key=paths.get)


@pytest.mark.parametrize("length", [65, 128, 700, 20_001])
@pytest.mark.parametrize("concentration", [0.3, 50], ids=["distinct states", "similar states"])
def test_long_sequences_agree_with_hmmlearn(length, concentration):
    hmm = pytest.importorskip("hmmlearn.hmm")
    random = np.random.default_rng(length)
    emissions = random.dirichlet(np.full(12, concentration), 4)
    hidden = np.repeat(random.integers(4, size=length), 9)[:length]
    symbols = (random.random((length, 1)) > emissions.cumsum(axis=1)[hidden]).sum(axis=1)
    likelihoods = emissions.T[symbols]

    start = baum_welch(likelihoods, rounds=0)
    oracle = hmm.CategoricalHMM(4, n_features=12, params="st", init_params="", n_iter=5, tol=-np.inf)
    oracle.startprob_, oracle.transmat_, oracle.emissionprob_ = start.initial, start.transitions, emissions
    oracle.fit(symbols[:, None])

    chain = baum_welch(likelihoods, rounds=5, tolerance=-np.inf)
    assert chain.initial == pytest.approx(oracle.startprob_, abs=PRECISION)
    assert chain.transitions == pytest.approx(oracle.transmat_, abs=PRECISION)
    assert viterbi(chain, likelihoods).tolist() == oracle.predict(symbols[:, None]).tolist()


def test_planted_transitions_are_recovered():
    random = np.random.default_rng(0)
    planted = np.array([[0.2, 0.8, 0], [0, 0.7, 0.3], [0.5, 0, 0.5]])
    hidden = [0]
    for _ in range(5000):
        hidden.append(random.choice(3, p=planted[hidden[-1]]))
    likelihoods = np.eye(3)[hidden]
    chain = baum_welch(likelihoods)
    assert chain.transitions == pytest.approx(planted, abs=0.03)
    assert viterbi(chain, likelihoods).tolist() == hidden
