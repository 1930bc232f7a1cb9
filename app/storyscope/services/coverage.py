"""What a story's articles cover, and what they do not: silence is told apart from missing data."""

from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.gaps import find_gaps, find_silences
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Window
from storyscope.services.results import Period, period_of
from storyscope.services.story import Story

Reason = Literal["not_collected", "not_in_scope"]

_WORDING: dict[Reason, str] = {
    "not_collected": "No articles collected",
    "not_in_scope": "No articles in this scope",
}


class Gap(Period):
    days: int
    reason: Reason
    # The reason, in words to print.
    label: str
    # The whole story's articles of these days, which the scope leaves out.
    outside_scope: int


class Outlet(TypedDict):
    # Empty for the articles that name none.
    name: str
    articles: int


class Coverage(Period):
    articles: int
    days: int
    days_with_articles: int
    # The largest first.
    outlets: list[Outlet]
    gaps: list[Gap]


def list_gaps(story: Story) -> list[Gap]:
    """Between the story's first and last article, in date order."""
    own, whole = story.corpus, story.whole.corpus

    def gap(window: Window, reason: Reason) -> Gap:
        return {
            **period_of(window),
            "days": window.length,
            "reason": reason,
            "label": _WORDING[reason],
            "outside_scope": len(whole.rows(window)),
        }

    missing = find_gaps(whole.days)
    gaps = [gap(one, "not_collected") for one in missing if own.span.first < one.first < own.span.last]
    if len(own.days) < len(whole.days):
        gaps += [gap(one, "not_in_scope") for one in find_silences(own.days, whole.days, missing)]
    return sorted(gaps, key=lambda one: one["from"])


def count_outlets(names: list[str], outlet: Ints) -> list[Outlet]:
    counts = zip(names, np.bincount(outlet).tolist(), strict=False)
    return [
        {"name": name, "articles": articles}
        for name, articles in sorted(counts, key=lambda one: (-one[1], one[0]))
        if articles
    ]


def list_outlets(story: Story) -> list[Outlet]:
    return count_outlets(story.corpus.outlets, story.corpus.outlet)


def describe_coverage(story: Story) -> Coverage:
    corpus = story.corpus
    return {
        **period_of(corpus.span),
        "articles": len(corpus.days),
        "days": corpus.span.length,
        "days_with_articles": len(np.unique(corpus.days)),
        "outlets": list_outlets(story),
        "gaps": list_gaps(story),
    }
