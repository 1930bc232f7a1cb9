import random

import numpy as np
import pytest

from storyscope.search.fact_index import FactIndex


def occurrences(phrase, words):
    return sum(tuple(words[at : at + len(phrase)]) == phrase for at in range(len(words)))


@pytest.fixture(scope="module")
def facts():
    chance = random.Random(4)
    return {(sentence, 0): chance.choices(range(12), k=chance.randint(3, 14)) for sentence in range(300)}


def indexed(facts, steps):
    index = FactIndex.empty()
    for sentences in np.array_split(np.random.default_rng(steps).permutation(300), steps):
        index = index.adding({(one, 0): facts[one, 0] for one in sentences.tolist()}, sentences)
    return index


@pytest.mark.parametrize("steps", [1, 7])
def test_ranking_is_tf_idf_however_the_index_grew(facts, steps):
    idf = {(1,): 2.0, (5,): 0.7}
    scores = {
        fact: sum(occurrences(word, words) * weight for word, weight in idf.items()) / len(words) ** 0.5
        for fact, words in facts.items()
        if {1, 5} <= set(words) and 50 <= fact[0] < 250
    }
    found = indexed(facts, steps).search([[[(1,)], [(5,)]]], idf, range(50, 250))
    assert found == sorted(scores, key=lambda fact: (-round(scores[fact], 4), fact))


def test_a_phrase_needs_its_words_in_a_row(facts):
    found = indexed(facts, 3).search([[[(2, 3), (4, 4, 7)]]], {(2, 3): 1, (4, 4, 7): 1}, range(300))
    assert set(found) == {
        fact for fact, words in facts.items() if occurrences((2, 3), words) or occurrences((4, 4, 7), words)
    }
