"""What the benchmarks ask of a story: seeded random windows, terms and scopes, none of them twice."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

SEED = 0
_WINDOWS, _WIDE_WINDOWS, _GRAPHS_FOR_PAIRS, _FREQUENT_TERMS, _SCOPES = 300, 100, 12, 100, 120
_LONGEST_DAYS = 30
# A window is wide if it holds more than this share of the articles.
_WIDE_SHARE = 0.1

Window = dict[str, str]


@dataclass(frozen=True)
class Pair:
    """An edge of the window's graph."""

    window: Window
    source: str
    target: str


@dataclass(frozen=True)
class Questions:
    articles: int
    last_day: str
    # Around the median article, where there is sure to be news.
    week: Window
    windows: list[Window]
    wide_windows: list[Window]
    pairs: list[Pair]
    # The ends of the pairs, and the story's most frequent terms.
    terms: list[str]
    frequent: list[str]
    outlets: list[str]
    scopes: list[str]


def _window(first: str, before: int, after: int) -> Window:
    day = date.fromisoformat(first)
    return {"from": str(day - timedelta(before)), "to": str(day + timedelta(after))}


def shifted(window: Window, days: int) -> Window:
    return {end: str(date.fromisoformat(day) + timedelta(days)) for end, day in window.items()}


def _distinct(windows: list[Window]) -> list[Window]:
    return list({(one["from"], one["to"]): one for one in windows}.values())


def versus(windows: list[Window]) -> list[Window]:
    """Each window against the next."""
    return [{**one, "vs_from": other["from"], "vs_to": other["to"]} for one, other in pairwise(windows)]


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _scopes(terms: list[str], outlets: list[str], chance: random.Random) -> list[str]:
    """In turn a term, an outlet, a term left out, and two combinations."""
    shapes = ["{a}", "outlet:{outlet}", "NOT {a}", "{a} OR {b}", "({a} OR {b}) AND NOT outlet:{outlet}"]
    usable = [shape for shape in shapes if len(outlets) > 1 or "outlet" not in shape]
    scopes = []
    for turn in range(_SCOPES):
        a, b = map(quoted, chance.sample(terms, 2))
        scopes.append(
            usable[turn % len(usable)].format(a=a, b=b, outlet=quoted(chance.choice(outlets or [""])))
        )
    return list(dict.fromkeys(scopes))


def draw_questions(ask: Callable[..., Any]) -> Questions:
    """`ask` answers a path under the story's address."""
    chance, story = random.Random(SEED), ask("")
    # A day for each article, so that windows fall where a reader's do.
    days = [day["date"] for day in story["days"] for _ in range(day["articles"])]

    def is_wide(window: Window) -> bool:
        held = sum(day["articles"] for day in story["days"] if window["from"] <= day["date"] <= window["to"])
        return held > _WIDE_SHARE * len(days)

    short = [_window(chance.choice(days), 0, chance.randrange(_LONGEST_DAYS)) for _ in range(3 * _WINDOWS)]
    long = [dict(zip(("from", "to"), sorted(chance.sample(days, 2)), strict=True)) for _ in range(_WINDOWS)]
    windows = [window for window in _distinct(short) if not is_wide(window)][:_WINDOWS]
    wide = [window for window in _distinct(long) if is_wide(window)][:_WIDE_WINDOWS]
    pairs = [
        Pair(window, edge["source"], edge["target"])
        for window in windows[:_GRAPHS_FOR_PAIRS]
        for edge in ask("/graph", **window)["graphs"][0]["edges"]
    ]
    pairs = chance.sample(pairs, min(len(pairs), _WINDOWS))
    frequent = [term["label"] for term in ask("/terms", limit=_FREQUENT_TERMS)["terms"]]
    chance.shuffle(frequent)
    outlets = [outlet["name"] for outlet in ask("/coverage")["outlets"] if outlet["name"]]
    # Leaving out a term that every article has would leave nothing to show.
    scopes = [
        scope
        for scope in _scopes(frequent, outlets, chance)
        if not scope.startswith("NOT ") or ask("/scope", scope=scope)["articles"]
    ]
    return Questions(
        articles=len(days),
        last_day=days[-1],
        week=_window(days[len(days) // 2], 3, 3),
        windows=windows,
        wide_windows=wide,
        pairs=pairs,
        terms=list(dict.fromkeys(term for pair in pairs for term in (pair.source, pair.target))),
        frequent=frequent,
        outlets=outlets,
        scopes=scopes,
    )
