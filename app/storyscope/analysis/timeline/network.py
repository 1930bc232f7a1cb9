"""The learned rankers: networks with one hidden layer over named features."""

from dataclasses import dataclass

import numpy as np

from storyscope.errors import InvalidRequestError
from storyscope.model.arrays import Flags, Floats

# By name, a value for each item.
Group = dict[str, Floats | Flags]
Features = dict[str, Group]


def flatten(features: Features) -> Group:
    return {f"{group}.{name}": values for group, named in features.items() for name, values in named.items()}


@dataclass(frozen=True)
class Network:
    # Per feature that is used: its weight in each hidden unit.
    inputs: dict[str, list[float]]
    biases: list[float]
    outputs: list[float]
    offset: float

    def __post_init__(self) -> None:
        if not self.inputs or {len(row) for row in (*self.inputs.values(), self.biases)} != {
            len(self.outputs)
        }:
            raise ValueError("every input, the biases and the outputs need one number for each hidden unit")

    def score(self, features: Features) -> Floats:
        columns = flatten(features)
        if unknown := self.inputs.keys() - columns.keys():
            raise InvalidRequestError(f"The timeline weights name an unknown feature: {min(unknown)}.")
        values = np.array([columns[name] for name in self.inputs], dtype=np.float32)
        hidden = values.T @ np.array(list(self.inputs.values()), dtype=np.float32)
        scores: Floats = np.maximum(hidden + self.biases, 0) @ np.array(self.outputs) + self.offset
        return scores


@dataclass(frozen=True)
class Weights:
    sentences: Network
    days: Network
