"""Fitting a linear model with a few rectified units beside it, by L-BFGS."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from storyscope.analysis.timeline.network import Network
from storyscope.model.arrays import Floats, Ints

_ROUNDS = 60
_DIGITS = 4


@dataclass(frozen=True)
class Examples:
    features: dict[str, Floats]
    target: Floats
    weight: Floats


@dataclass(frozen=True)
class Design:
    units: int
    # The network is the mean of this many, each from another random start.
    starts: int
    # Penalties on the squares of the linear weights, and of the units' weights.
    linear_penalty: float
    unit_penalty: float
    # Targets of 0 or 1, with a free intercept for each part: editors' timelines differ in length.
    is_choice: bool


def _solve(
    values: Floats, target: Floats, weight: Floats, part: Ints, design: Design, seed: int
) -> list[Floats]:
    width, units = values.shape[1], design.units
    sizes = [width, width * units, units, units, int(part.max()) + 1]
    penalty = np.repeat([design.linear_penalty, design.unit_penalty, 0, design.unit_penalty, 0], sizes)

    def split(flat: Floats) -> list[Floats]:
        linear, inputs, *others = np.split(flat.astype(np.float32), np.cumsum(sizes)[:-1])
        return [linear, inputs.reshape(width, units), *others]

    def loss(flat: Floats) -> tuple[float, Floats]:
        linear, inputs, biases, outputs, intercepts = split(flat)
        hidden = np.maximum(values @ inputs + biases, 0)
        score = values @ linear + hidden @ outputs + intercepts[part]
        if design.is_choice:
            cost, slope = np.logaddexp(0, score) - target * score, weight * (expit(score) - target)
        else:
            cost, slope = (score - target) ** 2 / 2, weight * (score - target)
        back = (hidden > 0) * outputs * slope[:, None]
        gradient = [
            slope @ values,
            (values.T @ back).ravel(),
            back.sum(0),
            slope @ hidden,
            np.bincount(part, slope),
        ]
        total = np.sum(weight * cost, dtype=float) + penalty @ flat**2 / 2
        return total, np.concatenate(gradient) + penalty * flat

    start = np.random.default_rng(seed).normal(size=sum(sizes)) * np.repeat([0, 0.05, 0.1, 0.2, 0], sizes)
    level = np.bincount(part, weight * target) / np.bincount(part, weight)
    start[-sizes[-1] :] = np.log((level + 0.001) / (1.001 - level)) if design.is_choice else level
    return split(minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ROUNDS}).x)


def fit(parts: list[Examples], design: Design, without: str = "") -> Network:
    """`without` names a group of features to leave out."""
    parts = [part for part in parts if len(part.target)]
    names = [name for name in parts[0].features if name.partition(".")[0] != without]
    values = np.hstack([[part.features[name] for name in names] for part in parts]).T
    target = np.hstack([part.target for part in parts]).astype(np.float32)
    weight = np.hstack([part.weight for part in parts]).astype(np.float32)
    part = np.repeat(np.arange(len(parts)) * design.is_choice, [len(part.target) for part in parts])
    mean, spread = values.mean(axis=0), values.std(axis=0) + 0.02
    scaled = np.ascontiguousarray((values - mean) / spread)
    fits = [
        _solve(scaled, target, weight / weight.sum(), part, design, seed) for seed in range(design.starts)
    ]
    linears, *units, intercepts = zip(*fits, strict=True)
    linear, (inputs, biases, outputs) = np.mean(linears, axis=0), map(np.hstack, units)

    # The linear part is two more units, as x = max(x, 0) - max(-x, 0). The scaling goes into the weights.
    inputs = np.column_stack([linear, -linear, inputs]).astype(float) / spread[:, None]
    return Network(
        inputs=dict(zip(names, inputs.round(_DIGITS).tolist(), strict=True)),
        biases=(np.concatenate([[0, 0], biases]) - mean @ inputs).round(_DIGITS).tolist(),
        outputs=np.concatenate([[1, -1], outputs / design.starts]).round(_DIGITS).tolist(),
        offset=round(float(np.median(intercepts)), _DIGITS),
    )
