"""The sentences behind one pair, side by side."""

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.comparison.sides import Side
from storyscope.analysis.comparison.witnesses import Witnesses
from storyscope.analysis.retrieval.evidence import best_sentence
from storyscope.services.comparing.sides import SideDetails, Sides, choose_sides, describe_sides
from storyscope.services.graphs import find_term
from storyscope.services.quoting import Quote, quote_sentences
from storyscope.services.results import page_of
from storyscope.services.searching import parse_cart
from storyscope.services.story import Story


class SideEvidence(TypedDict):
    side: SideDetails
    count: int
    articles: int
    share: float
    # How many sentences there are. With a count of 0 they are those that hold both terms less closely.
    total: int
    # The best one, then the others in date order.
    sentences: list[Quote]


class PairEvidence(TypedDict):
    source: str
    target: str
    a: SideEvidence
    b: SideEvidence


def compare_pair(
    story: Story, asked: Sides, source: str, target: str, limit: int | None = None
) -> PairEvidence:
    """Without a limit, every sentence of each side."""
    page = page_of(limit)
    counted, sides, terms = story.default_counted, choose_sides(story, asked), story.terms
    ends = [find_term(story, counted, label) for label in (source, target)]
    marked = parse_cart(story, [source, target])

    def evidence(side: Side, details: SideDetails) -> SideEvidence:
        witnesses = Witnesses(story.matcher, side, counted.w)
        left, right = witnesses.together(*ends)
        best = best_sentence(story.corpus, terms, left, right)
        found = witnesses.apart(*ends) if best is None else np.unique(terms.sentence[left])
        shown = sorted(found.tolist(), key=lambda sentence: sentence != best)[page]
        articles = len(np.unique(terms.segment[left] // 2))
        return {
            "side": details,
            "count": len(left),
            "articles": articles,
            "share": articles / max(1, side.articles),
            "total": len(found),
            "sentences": quote_sentences(story, [witnesses.as_run(one) for one in shown], marked),
        }

    a, b = map(evidence, sides, describe_sides(sides, asked))
    return {"source": terms.labels[ends[0]], "target": terms.labels[ends[1]], "a": a, "b": b}
