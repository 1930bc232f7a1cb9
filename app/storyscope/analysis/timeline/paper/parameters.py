"""The method's parameters, with the values of section VII."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Parameters:
    # Days: l, and how many of them adjacent intervals share.
    interval: int = 7
    overlap: int = 1
    # M, and how many of the lowest levels signal a null interval.
    states: int = 5
    null_states: int = 2
    # K and ω_B.
    themes: int = 7
    background_weight: float = 0.2
    # Algorithm 1: the words that each theme gives to the signature, the k of k-means, and L.
    signature_words: int = 10
    clusters: int = 7
    summary_words: int = 50
    seed: int = 0
