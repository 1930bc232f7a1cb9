"""A story as a sequence of terms, and the co-occurrence counts over it."""

from dataclasses import dataclass
from functools import cached_property

from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.numbering import Numbering
from storyscope.model.postings import Postings


@dataclass(frozen=True)
class Terms:
    """Terms are numbered by falling frequency, the drawable ones first, so δ is a cut in the numbers."""

    keys: list[str]
    labels: list[str]
    kinds: list[str]
    # How many of the first terms are the user's own, and how many can be drawn.
    pinned: int
    drawable: int
    # The articles that are counted, and each one's run of positions (empty for the others).
    is_counted: Flags
    article_bounds: Ints
    # Per position in the sequence. A segment is a headline or a body; pairs stay within one.
    sequence: Ints
    segment: Ints
    sentence: Ints
    token_start: Ints
    token_stop: Ints
    spelling: Ints
    spellings: list[str]
    postings: Postings

    @cached_property
    def ids(self) -> Numbering:
        return Numbering(self.labels)

    def positions(self, term: int, rows: range) -> Ints:
        return self.postings.between(term, self.article_bounds[rows.start], self.article_bounds[rows.stop])


@dataclass(frozen=True)
class Salience:
    sentence: Ints
    # Per position: how near the top of its article it is.
    lead: Floats
    # Per term.
    total_lead: Floats
    fresh_share: Floats
    verb_share: Floats
    modifier_share: Floats
    is_phrase: Flags


@dataclass(frozen=True)
class PairMatrix:
    """A sparse article × pair matrix, stored by row."""

    # Per pair: its terms (source < target) and its sums over the whole story.
    source: Ints
    target: Ints
    total_count: Ints
    total_salience: Floats
    # Per entry. Salience says how prominently the article states the pair; it only ranks.
    row_bounds: Ints
    pair: Ints
    count: Ints
    salience: Ints
    # At a few evenly spread rows: every pair's count, articles and salience summed over the rows before.
    checkpoints: Ints
    sums_before: Ints


@dataclass(frozen=True)
class Pairs:
    """Most pairs are too rare to pass the usual θ1. Keeping them apart lets a window skip them."""

    common: PairMatrix
    rare: PairMatrix
    salience: Salience
