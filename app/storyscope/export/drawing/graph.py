"""A story graph ready to draw, lettered and coloured as in the explorer."""

import unicodedata
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from storyscope.export.drawing.placing import place
from storyscope.export.drawing.sketch import sketch

if TYPE_CHECKING:
    import networkx as nx

WIDTH = 700

_TYPE_SIZE, _HUB_TYPE_SIZE, _HUB_DEGREE = 12.5, 14.5, 3
_LONGEST_LABEL = 32
# The share of the canvas that labels cover.
_COVER = 0.19
# Times the root of the number of edges: a hub of short words needs room for its lines.
_LEAST_HEIGHT = 56
# In ems, a little more than any of the faces takes, since no font is at hand to measure.
_LETTER_WIDTHS = dict.fromkeys(" .,'’:;!|iljI", 0.33) | dict.fromkeys("frt-()", 0.42)
_LETTER_WIDTHS |= dict.fromkeys("mwMW@%…—жмшщюыфЖМШЩЮЫФ", 1.0)


@dataclass(frozen=True)
class Label:
    text: str
    kind: str
    size: float
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Line:
    start: Label
    end: Label
    width: float
    # From -100 for the lowest time relevance to 100 for the highest.
    heat: int
    count: int
    articles: int
    rate: float


@dataclass(frozen=True)
class Drawing:
    top: float
    height: float
    labels: list[Label]
    # The most prominent first.
    lines: list[Line]
    # The time relevance at the two ends of the colour scale.
    rates: tuple[float, float]


def _letter_width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF":
        return 1.25 if unicodedata.category(letter) == "So" else 1.02
    return _LETTER_WIDTHS.get(letter, 0.75 if letter.isupper() else 0.62)


def _labels(network: "nx.Graph") -> dict[str, Label]:
    texts = [label if len(label) <= _LONGEST_LABEL else f"{label[:_LONGEST_LABEL]}…" for label in network]
    sizes = [_HUB_TYPE_SIZE if degree >= _HUB_DEGREE else _TYPE_SIZE for _, degree in network.degree]
    boxes = np.array([[sum(map(_letter_width, text)) + 0.5, 1.5] for text in texts]) * np.c_[sizes]
    height = max(_LEAST_HEIGHT * len(network.edges) ** 0.5, boxes.prod(1).sum() / _COVER / WIDTH)
    canvas = np.array([WIDTH, height])
    index = {label: number for number, label in enumerate(network)}
    edges = np.array([[index[source], index[target]] for source, target in network.edges])
    points = place(sketch(network, canvas), boxes / 2, edges, canvas)
    return {
        label: Label(
            texts[at],
            network.nodes[label]["kind"],
            sizes[at],
            *np.r_[points[at], boxes[at]].round(1).tolist(),
        )
        for label, at in index.items()
    }


def draw(network: "nx.Graph") -> Drawing:
    """The network has at least one edge."""
    labels = _labels(network)
    edges = sorted(network.edges(data=True), key=lambda edge: edge[2]["rank"])
    rates = [data.get("peak_time_relevance", data["time_relevance"]) for *_, data in edges]
    counts = [data["count"] for *_, data in edges]
    rate_range = min(rates), max(1.5 * min(rates), *rates)
    heats = np.interp(np.log(rates), np.log(rate_range), [-100, 100]).round().astype(int).tolist()
    widths = np.interp(np.sqrt(counts), np.sqrt([min(counts), max(4 * min(counts), *counts)]), [1.3, 5])
    lines = [
        Line(labels[source], labels[target], width, heat, data["count"], data["articles"], rate)
        for (source, target, data), width, heat, rate in zip(
            edges, widths.round(1).tolist(), heats, rates, strict=True
        )
    ]
    top = min(label.y - label.height for label in labels.values())
    bottom = max(label.y + label.height for label in labels.values())
    return Drawing(round(top), round(bottom - top), list(labels.values()), lines, rate_range)
