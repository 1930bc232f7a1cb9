import json
import random

import pytest

from storyscope.services.importing import SAMPLE_FILE
from storyscope.text.tokenizer import read_articles
from tests.support import story_of
from tests.terms.reading import day


def analysis(story):
    corpus, terms = story.corpus, story.terms
    arrays = (corpus.original, corpus.is_furniture, terms.sequence, terms.token_start)
    return terms.labels, terms.kinds, corpus.phrases, [array.tolist() for array in arrays]


def test_order_and_batches_do_not_matter(sample, workspace):
    articles = [json.loads(line) for line in SAMPLE_FILE.read_text(encoding="utf-8").splitlines()]
    random.Random(1).shuffle(articles)
    for batch in (articles[:7], articles[7:70], articles[70:]):
        story = story_of(workspace, batch, "batches")
    assert analysis(story) == analysis(sample)


@pytest.mark.parametrize(
    ("article", "labels"),
    [
        ({"title": "Ferry sinks"}, {"Ferry", "sinks"}),
        ({"text": "?!... --- (*)"}, set()),
        ({"text": "12 345 6.7"}, set()),
        ({"text": "the ferry sank"}, {"ferry", "sank"}),
        ({"text": "Mr"}, set()),
        ({"text": "OSLO (AFP) -"}, set()),
        ({"text": "\u200b."}, set()),
        ({"text": "a" * 1_000_000}, set()),
    ],
)
def test_a_degenerate_article_is_a_story(workspace, article, labels):
    story = story_of(workspace, [{"date": day(0), "title": "", "text": "", **article}])
    assert set(story.terms.labels) == labels


@pytest.mark.parametrize(
    "unit", ["A", "A.", "1,", "a@", "-", " ", "\n ", "! ", "By Ab ", "AB ", "* ", "www."]
)
def test_a_long_repetition_is_read_whole(unit):
    """A pattern that took quadratic time would not finish."""
    text = "x" + unit * (300_000 // len(unit)) + "x"
    article = type("Article", (), {"id": "a", "title": "", "text": text})
    spans = read_articles([article], "en").sentence_spans
    assert (spans[0, 0], spans[-1, 1]) == (0, len(text))
