"""Which articles the two sides of a comparison are."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.comparison.sides import Side
from storyscope.analysis.retrieval.outlets import nearest_outlets, outlets_named
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.model.arrays import Flags
from storyscope.services.results import Day, Period, day_of, period_of, window_of
from storyscope.services.story import Story

_OUTLETS_NAMED = 3


@dataclass(frozen=True)
class Sides:
    """Side B takes side A's days unless it has its own. Within the same days, a side without outlets is
    all those that the other side does not name. Across two periods, B takes A's outlets unless it has
    its own."""

    first: Day | None = None
    last: Day | None = None
    outlets: Sequence[str] = ()
    vs_first: Day | None = None
    vs_last: Day | None = None
    vs_outlets: Sequence[str] = ()


class SideDetails(Period):
    # The days, the outlets or both: whatever tells the sides apart.
    name: str
    # Empty for all of them.
    outlets: list[str]
    # Copies count once.
    articles: int


def _named(story: Story, names: Sequence[str]) -> Flags:
    """An outlet that only the scope leaves out is no mistake. It has no articles."""
    known, wanted = story.whole.corpus.outlets, np.zeros(len(story.corpus.outlets), dtype=bool)
    for name in names:
        if not outlets_named(known, name).any():
            offered = nearest_outlets(known, name)
            hint = f"Try: {', '.join(offered)}." if offered else "Its articles name no outlets."
            raise NotFoundError(f"The story has no outlet {name!r}. {hint}")
        wanted |= outlets_named(story.corpus.outlets, name)
    return wanted


def choose_sides(story: Story, asked: Sides) -> list[Side]:
    corpus = story.corpus
    window = other_window = window_of(asked.first, asked.last, corpus.span)
    outlets, other_outlets = _named(story, asked.outlets), _named(story, asked.vs_outlets)
    if asked.vs_first or asked.vs_last:
        other_window = window_of(asked.vs_first, asked.vs_last, corpus.span)
        outlets = outlets if asked.outlets else ~outlets
        other_outlets = other_outlets if asked.vs_outlets else outlets
    elif not asked.outlets and not asked.vs_outlets:
        raise InvalidRequestError("Name something to compare: a second period, or an outlet.")
    elif not asked.vs_outlets:
        other_outlets = ~outlets
    elif not asked.outlets:
        outlets = ~other_outlets
    return [Side(corpus, window, outlets), Side(corpus, other_window, other_outlets)]


def _outlets_name(names: Sequence[str], unnamed: str) -> str:
    names = list(dict.fromkeys(name.strip() or "No outlet" for name in names))
    if len(names) > _OUTLETS_NAMED:
        return f"{', '.join(names[: _OUTLETS_NAMED - 1])} and {len(names) - _OUTLETS_NAMED + 1} more"
    return ", ".join(names) or unnamed


def describe_sides(sides: list[Side], asked: Sides) -> list[SideDetails]:
    by_period = bool(asked.vs_first or asked.vs_last)

    def described(side: Side, names: Sequence[str]) -> SideDetails:
        days = f"{day_of(side.window.first)} to {day_of(side.window.last)}" if by_period else ""
        held = (
            [] if side.outlets.all() else [side.corpus.outlets[one] for one in np.flatnonzero(side.outlets)]
        )
        outlets = _outlets_name(held if len(held) == 1 else names, "" if by_period else "Other outlets")
        return {
            **period_of(side.window),
            "name": ", ".join(filter(None, [outlets, days])),
            "outlets": held,
            "articles": side.articles,
        }

    inherited = asked.outlets if by_period else ()
    return [described(sides[0], asked.outlets), described(sides[1], asked.vs_outlets or inherited)]
