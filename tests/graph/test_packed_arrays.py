import pickle
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from storyscope.analysis.graph.cooccurrence import apply_rows, sum_rows
from storyscope.model.arrays import bounds_of
from storyscope.model.numbering import Numbering
from storyscope.model.terms import PairMatrix


class Colliding(str):
    def __hash__(self):
        return -len(self) << 32


@given(st.lists(st.text("abé", max_size=2)), st.text("abé", max_size=2), st.sampled_from([str, Colliding]))
def test_a_numbering_finds_every_place_of_a_text_and_no_other(texts, wanted, kind):
    numbering, places = (
        Numbering([kind(text) for text in texts]),
        [place for place, text in enumerate(texts) if text == wanted],
    )
    assert numbering.all(kind(wanted)) == places
    assert numbering.get(kind(wanted)) == max(places, default=None)
    assert (kind(wanted) in numbering) == bool(places)


@pytest.mark.parametrize("step", [1, 2])
def test_packed_sums_do_not_overflow_when_every_article_has_a_pair_at_the_highest_salience(step):
    articles, none = 20_000, np.zeros(2, dtype=np.int32)
    pair, count = np.tile(np.int32([0, 1]), articles), np.tile(np.uint16([1, 3]), articles)
    salience, bounds = np.full(2 * articles, 255, np.uint8), bounds_of(np.full(articles, 2))
    matrix = PairMatrix(none, none, none, none, bounds, pair, count, salience, none, none)
    sums, rows = np.zeros((3, 2), dtype=np.int32), np.arange(0, articles, step)
    apply_rows(np.add, sums, matrix, rows)
    assert sums.tolist() == (len(rows) * np.array([[1, 3], [1, 1], [255, 255]])).tolist()
    apply_rows(np.subtract, sums, matrix, rows)
    assert not sums.any()


def test_a_numbering_works_in_another_process():
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['dam'])"
    sent = pickle.dumps(Numbering(["flood", "dam"]))
    assert subprocess.check_output([sys.executable, "-c", script], input=sent).strip() == b"1"


def test_window_sums_equal_the_rows_added_up_with_and_without_checkpoints():
    random, articles, pairs = np.random.default_rng(0), 12_000, 5
    count = random.integers(0, 3, (articles, pairs))
    dense = np.stack([count, count > 0, random.integers(0, 256, count.shape) * (count > 0)], axis=1)
    checkpoints, none = np.array([0, 100, 6000, articles]), np.zeros(pairs, dtype=np.int32)
    matrix = PairMatrix(
        *(none, none, none, none),
        row_bounds=bounds_of((count > 0).sum(axis=1)),
        pair=count.nonzero()[1].astype(np.int32),
        count=count[count > 0].astype(np.uint16),
        salience=dense[:, 2][count > 0].astype(np.uint8),
        checkpoints=checkpoints,
        sums_before=np.stack([dense[:row].sum(axis=0) for row in checkpoints]).astype(np.int32),
    )
    for start, stop in np.sort(random.integers(0, articles + 1, (60, 2))).tolist():
        assert sum_rows(matrix, range(start, stop)).tolist() == dense[start:stop].sum(axis=0).tolist()
