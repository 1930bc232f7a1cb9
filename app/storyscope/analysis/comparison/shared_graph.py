"""The edges of a comparison: what each side has more of, and what they share."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from storyscope.analysis.comparison.contrast import RATIO, Splits, contrast
from storyscope.analysis.comparison.sides import Side, side_sums
from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.analysis.graph.salience import UNIT
from storyscope.analysis.graph.spreading import spread
from storyscope.analysis.graph.story_graph import Counted
from storyscope.model.arrays import Floats, Ints

Lean = Literal["a", "b", "both"]

# Each lean's best edge is worth this much, and its later ones less and less, so none crowds out the others.
_WORTH: dict[Lean, float] = {"a": 1, "b": 1, "both": 0.65}
_HALF_WORTH_AT = 12
_WORTH_IF_CHANCE, _WORTH_IF_REPEATED = 0.65, 0.4
# That an outlet names itself more than others do is true, and no news.
_WORTH_OF_OWN_NAME = 0.01
_CANDIDATES_PER_EDGE = 2
_FEWEST_MENTIONS = 3
# Pairs that are rarer than this on both sides are most of a large story's, and would never be drawn.
_ONE_ARTICLE_IN = 500


@dataclass(frozen=True)
class ComparedEdge:
    source: int
    target: int
    lean: Lean
    beyond_chance: bool
    # For each side.
    counts: list[int]
    articles: list[int]


@dataclass(frozen=True)
class SharedGraph:
    # How many pairs each lean has, drawn or not, and how many of them are beyond chance.
    found: dict[Lean, int]
    beyond_chance: dict[Lean, int]
    edges: list[ComparedEdge]


def _names_of_outlets(outlets: list[str], keys: list[str]) -> list[int]:
    """The terms that start with an outlet's name, however it is spaced."""
    names = {outlet.casefold().removeprefix("the ").replace(" ", "") for outlet in outlets}
    starts = {name[:2] for name in names}
    near = ((term, key) for term, key in enumerate(keys) if key[:2] in starts)
    return [term for term, key in near if key.replace(" ", "") in names or key.partition(" ")[0] in names]


def _best(among: Ints, score: Floats, most: int) -> Ints:
    """Ties go to the earlier pair."""
    near = score >= (np.partition(score, -most)[-most] if most < len(score) else 0)
    return among[near][np.argsort(-score[near], kind="stable")[:most]]


def _repeats(*columns: Ints) -> Ints:
    """For each item, how many earlier ones have the same values."""
    seen: dict[tuple[int, ...], int] = {}
    repeats = []
    for values in zip(*(column.tolist() for column in columns), strict=True):
        seen[values] = seen.get(values, -1) + 1
        repeats.append(seen[values])
    return np.array(repeats, dtype=np.int64)


def shared_graph(story: Counted, sides: list[Side], *, limit: int, track: int | None = None) -> SharedGraph:
    """Both sides must have articles."""
    matrix = story.pairs.common
    sums = [side_sums(matrix, side) for side in sides]
    # Longer articles hold more pairs, so a side has two sizes: its articles, and the pairs in them.
    entries = np.diff(matrix.row_bounds)
    text = [max(1, int(entries[side.counts].sum())) for side in sides]
    ratios = sides[0].articles / sides[1].articles, text[0] / text[1]

    floors = [max(2, math.ceil(side.articles / _ONE_ARTICLE_IN)) for side in sides]
    kept = np.flatnonzero((sums[0][1] >= floors[0]) | (sums[1][1] >= floors[1]))
    kept = kept[sums[0][0].take(kept) + sums[1][0].take(kept) >= _FEWEST_MENTIONS]
    source, target = matrix.source[kept], matrix.target[kept]
    if story.hidden.any():
        is_wanted = ~story.hidden[source] & ~story.hidden[target]
        kept, source, target = kept[is_wanted], source[is_wanted], target[is_wanted]
    counts, articles, salience = ([one[column].take(kept) for one in sums] for column in range(3))
    is_asked = np.ones(len(kept), dtype=bool) if track is None else (source == track) | (target == track)
    news = story.newsworthiness[: target.max(initial=0) + 1].copy()
    if (sides[0].outlets != sides[1].outlets).any():
        news[_names_of_outlets(story.corpus.outlets, story.terms.keys[: len(news)])] *= _WORTH_OF_OWN_NAME

    def prominence(side: int, among: Ints) -> Floats:
        stated: Floats = salience[side][among] / UNIT + 0.1
        return np.asarray(stated * news.take(source[among]) * news.take(target[among]))

    most = _CANDIDATES_PER_EDGE * limit
    found: dict[Lean, int] = {}
    beyond: dict[Lean, int] = {"both": 0}
    ranked: dict[Lean, Ints] = {}
    splits = Splits.of(*articles)
    split, shared = splits.of_pair, splits.articles
    is_beyond, is_doubtful = np.zeros((2, len(splits.pairs)), dtype=bool)
    leaders: list[tuple[Lean, int, float]] = [("a", 0, max(ratios)), ("b", 1, 1 / min(ratios))]
    for lean, own, size_ratio in leaders:
        lead = contrast(splits, own, size_ratio)
        is_beyond |= lead.beyond_chance
        is_doubtful |= lead.leads & ~lead.beyond_chance
        among = np.flatnonzero(lead.leads[split] & is_asked)
        mine, theirs, its = articles[own][among], articles[1 - own][among], split[among]
        # Stated prominently, by many, and by few on the other side.
        score = prominence(own, among) / np.sqrt(mine) * -np.log(lead.chance)[its] / np.sqrt(1 + theirs)
        is_sure = lead.beyond_chance[its]
        sure, doubtful = (_best(among[tier], score[tier], most) for tier in (is_sure, ~is_sure))
        ranked[lean] = np.concatenate([sure, doubtful])[:most]
        found[lean], beyond[lean] = len(among), int(is_sure.sum())

    is_held = np.logical_and(
        *(held >= min(2, side.articles) for held, side in zip(shared, sides, strict=True))
    )
    is_alike = (shared[0] < RATIO * max(ratios) * shared[1]) & (RATIO * shared[0] > min(ratios) * shared[1])
    among = np.flatnonzero((is_held & is_alike)[split] & is_asked)
    score = np.minimum(*(prominence(index, among) / side.articles for index, side in enumerate(sides)))
    ranked["both"], found["both"] = _best(among, score, most), len(among)

    near = np.concatenate(list(ranked.values()))
    leans = [lean for lean, pairs in ranked.items() for _ in pairs]
    worth = np.concatenate(
        [_WORTH[lean] / (1 + np.arange(len(pairs)) / _HALF_WORTH_AT) for lean, pairs in ranked.items()]
    ) * np.where(is_doubtful[split[near]], _WORTH_IF_CHANCE, 1)
    # Pairs with the very same sums come from one sentence that articles repeat, and would draw it as a knot.
    worth *= _WORTH_IF_REPEATED ** _repeats(*(column[near] for column in (*articles, *salience)))
    candidates = PairCounts(
        source=source[near],
        target=target[near],
        count=counts[0][near] + counts[1][near],
        articles=articles[0][near] + articles[1][near],
        salience=worth,
        total_count=matrix.total_count[kept[near]],
        total_salience=matrix.total_salience[kept[near]],
    )
    chosen = spread(candidates, worth, story.terms.keys, limit, focus=track).tolist()
    edges = [
        ComparedEdge(
            source=int(source[pair]),
            target=int(target[pair]),
            lean=leans[index],
            beyond_chance=bool(is_beyond[split[pair]]),
            counts=[int(one[pair]) for one in counts],
            articles=[int(one[pair]) for one in articles],
        )
        for index, pair in zip(chosen, near[chosen], strict=True)
    ]
    return SharedGraph(found, beyond, edges)
