"""Facts: short statements with roles, in a sentence's own words."""

from dataclasses import dataclass

from storyscope.model.arrays import Ints

# Character ranges of a sentence, each as [start, stop], in order.
Spans = list[list[int]]


@dataclass(frozen=True)
class Passage:
    """A sentence as the parser is given it."""

    text: str
    is_headline: bool


@dataclass(frozen=True)
class Statement:
    """What the parse of a passage yields. It depends on nothing else, so it can be kept by hash."""

    text: Spans
    subject: Spans
    predicate: Spans
    object: Spans
    time: Spans
    # Phrases such as "in X". Only the story's names tell whether X is a place.
    places: list[Spans]
    # Nouns such as "the flood", which need no introduction only if they are what the story is about.
    presumed: Spans
    # A longer wording or an inner clause, for an edge whose terms the others lack. It is never listed.
    is_fallback: bool


@dataclass(frozen=True, eq=False)
class Fact:
    """A statement at its place in a story. A role that the sentence does not give is empty."""

    sentence: int
    # Its number among the sentence's facts.
    number: int
    # The story's tokens that it keeps.
    tokens: Ints
    text: str
    subject: str
    predicate: str
    object: str
    time: str
    place: str
    is_fallback: bool
