"""Large stories are worked on in stretches. Nothing may depend on where those are cut."""

import dataclasses
import gc

import numpy as np
import pytest

from storyscope.model import stretches
from storyscope.model.arrays import row_sums
from storyscope.model.corpus import Cased, Words
from storyscope.model.postings import Postings
from storyscope.model.reading import Reading
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.searching import search_articles
from tests.support import story_of


def plain(value):
    if dataclasses.is_dataclass(value):
        return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value)}
    return value.tolist() if isinstance(value, np.ndarray) else value


def results(story):
    return {
        "corpus": plain(story.corpus),
        "terms": plain(story.terms),
        "pairs": plain(story.default_counted.pairs),
        "graphs": story_graphs(story, GraphOptions(every=7)),
        "tracked": story_graphs(story, GraphOptions(every=30, track=story.terms.labels[0])),
        "found": [hit["id"] for hit in search_articles(story, story.terms.labels[:2])["articles"]],
    }


def test_a_story_cut_into_many_stretches_equals_the_uncut_one(
    workspace, sample, sample_articles, monkeypatch
):
    assert len(sample.corpus.reading.passages()) == 1
    uncut = results(sample)
    monkeypatch.setattr(stretches, "STRETCH_ITEMS", 301)
    cut = story_of(workspace, sample_articles)
    assert len(cut.corpus.reading.passages()) > 30
    assert results(cut) == uncut


@pytest.mark.parametrize("stretch", [7, 1000])
def test_postings_equal_a_scan(stretch, monkeypatch):
    monkeypatch.setattr(stretches, "STRETCH_ITEMS", stretch)
    values = np.random.default_rng(0).zipf(1.5, 300).clip(max=18).astype(np.int32)
    postings = Postings.of(values, 20)
    for start, stop in [(0, 300), (0, 0), (17, 18), (40, 211), (300, 300)]:
        expected = [[at for at in range(start, stop) if values[at] == value] for value in range(20)]
        assert [postings.between(value, start, stop).tolist() for value in range(20)] == expected
        spans = zip(*postings.spans(np.arange(20), start, stop), strict=True)
        assert [postings.positions[first:last].tolist() for first, last in spans] == expected


def test_empty_rows_sum_to_zero():
    assert row_sums(np.array([1, 2, 4, 8]), np.array([0, 0, 2, 2, 3, 3])).tolist() == [0, 3, 0, 4, 0]


def test_the_analysed_tokens_are_freed_once_they_are_mapped_from_their_file(workspace, sample_articles):
    gc.collect()
    gc.disable()
    try:
        story = story_of(workspace, sample_articles[:30])
        held = [one.tokens for one in gc.get_objects() if type(one) in (Cased, Reading, Words)]
    finally:
        gc.enable()
    size = len(story.corpus.reading.tokens)
    assert [tokens.flags.writeable for tokens in held if len(tokens) == size] == [False] * 3
