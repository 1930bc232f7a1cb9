"""Search results in named groups of like articles."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.retrieval.matching import Query
from storyscope.analysis.similarity.grouping import Grouping, group_articles
from storyscope.analysis.similarity.naming import name_groups
from storyscope.errors import NotFoundError
from storyscope.model.arrays import Flags, Ints
from storyscope.services.story import Story


@dataclass(frozen=True)
class ResultGroups:
    # The results in the order of the articles that are counted for them, which is the grouping's.
    rows: Ints
    grouping: Grouping
    # Per group: its terms, and its key, which is its first term or else its number.
    terms: list[list[str]]
    keys: list[str]


def group_results(story: Story, rows: Ints, queries: Sequence[Query]) -> ResultGroups:
    """`rows` holds at least one result."""
    terms, original = story.terms, story.corpus.original
    rows = rows[np.argsort(original[rows])]
    is_usable = (np.arange(len(terms.keys)) < terms.drawable) & ~story.hidden
    # Every result has the words that were searched for.
    is_usable[[query.term for query in queries if query.term is not None]] = False
    grouping = group_articles(terms, original[rows], is_usable)
    named = name_groups(grouping, terms.keys, story.default_counted.newsworthiness)
    labels = [[terms.labels[term] for term in name] for name in named]
    keys = [name[0] if name else f"Group {number}" for number, name in enumerate(labels, 1)]
    return ResultGroups(rows, grouping, labels, keys)


def in_group(story: Story, rows: Ints, queries: Sequence[Query], key: str) -> Flags:
    groups = group_results(story, rows, queries) if len(rows) else None
    if groups is None or key not in groups.keys:
        hint = f" They fall into: {', '.join(groups.keys)}." if groups else ""
        raise NotFoundError(f"These results have no group {key!r}.{hint}")
    return np.isin(rows, groups.rows[groups.grouping.group == groups.keys.index(key)])
