"""A map of search results, on which like articles lie together."""

from collections.abc import Sequence

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.search import search
from storyscope.analysis.similarity.grouping import evenly
from storyscope.analysis.similarity.placing import place_dots, place_groups
from storyscope.services.quoting import ArticleHead, Quoter
from storyscope.services.result_groups import group_results
from storyscope.services.results import Day, Period, day_of, window_of
from storyscope.services.searching import lead_of, parse_cart
from storyscope.services.story import DEFAULT_COUNTING, Story

_MOST_DOTS = 400


class Place(TypedDict):
    # In dots' widths.
    x: float
    y: float


class Dot(Place):
    id: str
    date: Day
    source: str


class TypicalArticle(ArticleHead):
    lead: str


class ResultGroup(Place):
    # What the search takes as `group`.
    key: str
    terms: list[str]
    articles: int
    # The days of the middle half of its articles.
    mostly: Period
    typical: TypicalArticle
    radius: float
    # The most typical first. Of many results, an even sample.
    dots: list[Dot]


class ResultMap(TypedDict):
    total: int
    groups: list[ResultGroup]


def _place(point: complex) -> Place:
    return {"x": round(point.real, 2), "y": round(point.imag, 2)}


def map_results(
    story: Story, terms: Sequence[str], *, first: Day | None = None, last: Day | None = None
) -> ResultMap:
    corpus, queries = story.corpus, parse_cart(story, terms)
    days = corpus.rows(window_of(first, last, corpus.span))
    results = search(story.matcher, queries, days, w=DEFAULT_COUNTING.w).rows
    if not len(results):
        return {"total": 0, "groups": []}
    named = group_results(story, results, queries)
    rows, likeness = named.rows, named.grouping.likeness

    members, drawn = [], []
    for number in range(len(named.keys)):
        own = np.flatnonzero(named.grouping.group == number)
        members.append(own[np.argsort(-likeness[own, number].round(9), kind="stable")])
        drawn.append(members[-1][evenly(len(own), max(1, _MOST_DOTS * len(own) // len(rows)))])
    centres, radii = place_groups(named.grouping.closeness, np.array([len(own) for own in drawn]))
    quoter = Quoter(story, [int(rows[own[0]]) for own in members])

    def dot(row: int, point: complex) -> Dot:
        return {
            "id": corpus.reading.article_ids[row],
            "date": day_of(int(corpus.days[row])),
            "source": corpus.outlets[corpus.outlet[row]],
            **_place(point),
        }

    def group(number: int) -> ResultGroup:
        own, shown = rows[members[number]], drawn[number]
        dates, typical = np.sort(corpus.days[own]).tolist(), int(own[0])
        points = place_dots(likeness[shown], number, centres)
        return {
            "key": named.keys[number],
            "terms": named.terms[number],
            "articles": len(own),
            "mostly": {"from": day_of(dates[len(own) // 4]), "to": day_of(dates[-1 - len(own) // 4])},
            "typical": {**quoter.head(typical), "lead": lead_of(story, quoter, typical)},
            **_place(complex(centres[number])),
            "radius": float(radii[number]),
            "dots": list(map(dot, rows[shown].tolist(), points.tolist())),
        }

    return {"total": len(rows), "groups": [group(number) for number in range(len(members))]}
