"""Rules about rare words look at their places alone, so they need no array as long as the story."""

import numpy as np

from storyscope.model.arrays import Flags, Ints
from storyscope.model.reading import Reading
from storyscope.model.stretches import join, stretches


def occurrences(is_wanted: Flags, tokens: Ints) -> Ints:
    """The positions of the flagged forms."""
    return join(
        lambda part: is_wanted.take(tokens[part]).nonzero()[0] + part.start, stretches(0, len(tokens))
    )


def beside(tokens: Ints, positions: Ints, offset: int) -> Ints:
    """The forms so far from the positions, or else at the story's end."""
    return tokens.take(positions + offset, mode="clip")


def count_per_sentence(reading: Reading, positions: Ints) -> Ints:
    return np.bincount(reading.sentences_at(positions), minlength=len(reading.is_headline))


def within_sentences(reading: Reading, positions: Ints) -> Ints:
    """Those of the positions that do not begin a sentence."""
    inner: Ints = positions[reading.sentence_bounds[reading.sentences_at(positions)] != positions]
    return inner
