"""The stored stories, and what the explorer needs to know about one."""

from collections.abc import Iterator

import numpy as np
from typing_extensions import TypedDict

from storyscope.model.arrays import Ints
from storyscope.model.article import Article
from storyscope.services.coverage import Gap, list_gaps
from storyscope.services.languages import LanguageDetails, describe_language
from storyscope.services.results import Day, Period, day_of, period_of
from storyscope.services.scopes import narrow
from storyscope.services.story import Story, open_story, stored_with_articles
from storyscope.services.workspace import Workspace
from storyscope.storage import stories

# A few articles are flagged if a gap of this many days, and twice the rest's span, sets them apart.
_ODD_GAP_DAYS, _ODD_SHARE = 365, 0.05


# A story without articles has no first or last day.
StorySummary = TypedDict(
    "StorySummary", {"name": str, "language": str, "articles": int, "from": Day | None, "to": Day | None}
)


class DayCount(TypedDict):
    date: Day
    articles: int


class StoryDay(DayCount):
    # With copies once, as a term's curve counts them.
    counted: int


class WholeDetails(Period):
    articles: int


class StoryDetails(Period, LanguageDetails):
    name: str
    articles: int
    counted: int
    outlets: int
    version: str
    mark: int
    days: list[StoryDay]
    opening: Period
    odd_dates: list[Day]
    gaps: list[Gap]
    # All else describes the scope's articles.
    scope: str | None
    as_of: Day | None
    whole: WholeDetails


class StoredArticle(TypedDict):
    date: Day
    title: str
    text: str
    source: str
    url: str


def list_stories(workspace: Workspace) -> list[StorySummary]:
    return [
        {
            "name": story.name,
            "language": story.language,
            "articles": size,
            "from": str(first) if first else None,
            "to": str(last) if last else None,
        }
        for story, size, first, last in stories.list_stories(workspace.database)
    ]


def iterate_articles(
    workspace: Workspace, name: str, scope: str | None = None, as_of: Day | None = None
) -> Iterator[Article]:
    """Only a scope needs the story analysed."""
    stored = stored_with_articles(workspace, name)
    if not (scope or as_of):
        return stories.iterate_articles(workspace.database, stored)
    held = set(narrow(open_story(workspace, name), scope, as_of).corpus.reading.article_ids)
    return (one for one in stories.iterate_articles(workspace.database, stored) if one.id in held)


def stored_articles(
    workspace: Workspace, name: str, scope: str | None = None, as_of: Day | None = None
) -> Iterator[StoredArticle]:
    return (
        {"date": str(one.date), "title": one.title, "text": one.text, "source": one.source, "url": one.url}
        for one in iterate_articles(workspace, name, scope, as_of)
    )


def _odd_days(days: Ints) -> list[int]:
    if len(days) < 4:
        return []
    few = max(1, int(_ODD_SHARE * len(days)))
    gaps = np.flatnonzero(np.diff(days) > max(_ODD_GAP_DAYS, 2 * int(days[-few - 1] - days[few]))) + 1
    first, stop = gaps[gaps <= few].max(initial=0), gaps[gaps >= len(days) - few].min(initial=len(days))
    return sorted({*days[:first].tolist(), *days[stop:].tolist()})


def describe(story: Story) -> StoryDetails:
    corpus = story.corpus
    days, starts, counts = np.unique(corpus.days, return_index=True, return_counts=True)
    counted = np.add.reduceat(corpus.is_counted, starts, dtype=np.int64)
    return {
        "name": story.stored.name,
        **describe_language(story),
        "articles": len(corpus.days),
        **period_of(corpus.span),
        "counted": int(corpus.is_counted.sum()),
        "outlets": sum(1 for outlet in corpus.outlets if outlet),
        "version": story.whole.version,
        "mark": story.stored.mark,
        "days": [
            {"date": day_of(day), "articles": n, "counted": once}
            for day, n, once in zip(days.tolist(), counts.tolist(), counted.tolist(), strict=True)
        ],
        "opening": period_of(story.opening),
        "gaps": list_gaps(story),
        "odd_dates": [day_of(day) for day in _odd_days(corpus.days)],
        "scope": story.scope.query or None,
        "as_of": story.scope.as_of,
        "whole": {"articles": len(story.whole.corpus.days), **period_of(story.whole.corpus.span)},
    }
