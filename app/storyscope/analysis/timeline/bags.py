"""Sentences as sets of content words, and as unit vectors over them."""

from dataclasses import dataclass

import numpy as np

from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, firsts, owners_of, ranges
from storyscope.model.corpus import Corpus
from storyscope.model.reading import Passage
from storyscope.model.stretches import join, join_columns, row_stretches, tally

LOW_HALF = 0xFFFFFFFF


def pack(high: Ints, low: Ints) -> Ints:
    """Two numbers as one, which sorts by the first."""
    return high.astype(np.int64) << 32 | low


def distinct(values: Ints) -> Ints:
    ordered = np.sort(values)
    return ordered[firsts(ordered)]


def group(values: Ints) -> tuple[Ints, Ints]:
    """The distinct packed pairs in order, and the index of each given one among them."""
    high, low = values >> 32, values & LOW_HALF
    low_bits, index_bits = int(low.max(initial=0)).bit_length(), len(values).bit_length()
    if int(high.max(initial=0)).bit_length() + low_bits + index_bits > 63:
        return np.unique(values, return_inverse=True)
    # Sorting pair and position as one number is several times faster.
    order = np.sort((high << low_bits | low) << index_bits | np.arange(len(values))) & (1 << index_bits) - 1
    begins = firsts(values[order])
    indexes = np.empty(len(values), dtype=np.int64)
    indexes[order] = np.cumsum(begins) - 1
    return values[order[begins]], indexes


def sums(row: Ints, values: Floats | Flags, rows: int) -> Floats:
    return np.bincount(row, values, rows).astype(float, copy=False)


@dataclass(frozen=True)
class Bags:
    # Each sentence's run of distinct words. Copies and furniture have none.
    bounds: Ints
    word: Ints
    # Per word: inverse document frequency. Per sentence: the length of its vector of those.
    rarity: Floats
    norm: Floats
    # Per sentence: the words that it uses once more.
    repeats: Ints

    def words_of(self, sentence: int) -> frozenset[int]:
        return frozenset(self.word[self.bounds[sentence] : self.bounds[sentence + 1]].tolist())

    def sizes(self, sentences: Ints) -> Ints:
        sizes: Ints = self.bounds[sentences + 1] - self.bounds[sentences]
        return sizes

    def entries(self, sentences: Ints) -> tuple[Ints, Ints, Floats]:
        """For each word of the sentences: the index of its sentence, the word, its unit weight."""
        starts, stops = self.bounds[sentences], self.bounds[sentences + 1]
        owner = np.repeat(np.arange(len(sentences)), stops - starts)
        word = self.word.take(ranges(starts, stops))
        return owner, word, self.rarity.take(word) / self.norm[sentences].take(owner)

    def likeness(self, sentences: Ints, others: Ints) -> Floats:
        """The matrix of cosines. It is dense, so for a few hundred sentences."""
        (row, word, weight), (column, their_word, their_weight) = (
            self.entries(sentences),
            self.entries(others),
        )
        order = their_word.argsort()
        starts, stops = (their_word[order].searchsorted(word, side) for side in ("left", "right"))
        shared, times = order.take(ranges(starts, stops)), stops - starts
        cells = np.repeat(row * len(others), times) + column.take(shared)
        products = np.repeat(weight, times) * their_weight.take(shared)
        return sums(cells, products, len(sentences) * len(others)).reshape(len(sentences), len(others))


def make_bags(corpus: Corpus, is_content_word: Flags) -> Bags:
    is_content = corpus.is_content

    def read(passage: Passage) -> tuple[Ints, Ints, Ints]:
        tokens, count = corpus.words.tokens[passage.tokens], len(passage.bounds) - 1
        kept = np.flatnonzero(is_content_word.take(tokens) & passage.spread(is_content[passage.sentences]))
        held = distinct(pack(owners_of(passage.bounds).take(kept), tokens.take(kept)))
        sizes = np.bincount(held >> 32, minlength=count)
        return held.astype(np.int32), sizes, np.diff(kept.searchsorted(passage.bounds)) - sizes

    word, sizes, repeats = join_columns(read, corpus.reading.passages())
    bounds, rarity = bounds_of(sizes), np.log((len(sizes) + 10) / (tally(word, len(is_content_word)) + 2))

    def squares(rows: slice) -> Floats:
        own = bounds[rows.start : rows.stop + 1]
        return sums(owners_of(own), rarity.take(word[own[0] : own[-1]]) ** 2, len(own) - 1)

    return Bags(bounds, word, rarity, np.sqrt(join(squares, row_stretches(bounds))), repeats)
