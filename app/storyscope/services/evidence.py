"""The articles and the best sentence behind an edge."""

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.evidence import best_sentence, cooccurrences
from storyscope.services.graphs import GraphOptions, find_term
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import window_of
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story


class ArticleCount(TypedDict):
    article: str
    count: int


class EdgeEvidence(TypedDict):
    count: int
    articles: list[ArticleCount]
    best: Quote | None


def edge_evidence(story: Story, source: str, target: str, options: GraphOptions) -> EdgeEvidence:
    """The articles behind an edge. Their counts sum to the edge's."""
    corpus, counted = story.corpus, story.counted(options.counting)
    rows = corpus.rows(window_of(options.first, options.last, corpus.span))
    ends = [find_term(story, counted, label) for label in (source, target)]
    left, right = cooccurrences(counted.terms, ends, rows, counted.w)
    articles, counts = np.unique(
        corpus.reading.article_of_sentence[counted.terms.sentence[left]], return_counts=True
    )
    best = best_sentence(corpus, counted.terms, left, right)
    return {
        "count": len(left),
        "articles": [
            {"article": corpus.reading.article_ids[row], "count": count}
            for row, count in zip(articles.tolist(), counts.tolist(), strict=True)
        ],
        "best": None
        if best is None
        else quote_sentences(story, [best], parse_cart(story, [source, target]))[0],
    }
