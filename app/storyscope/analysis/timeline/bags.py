"""Sentences as sets of content words, and as unit vectors over them."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag, is_figure, is_word
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, firsts, ranges
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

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

    def entries(self, sentences: Ints) -> tuple[Ints, Ints, Floats]:
        """For each word of the sentences: the index of its sentence, the word, its unit weight."""
        starts, stops = self.bounds[sentences], self.bounds[sentences + 1]
        owner = np.repeat(np.arange(len(sentences)), stops - starts)
        word = self.word[ranges(starts, stops)]
        return owner, word, self.rarity[word] / self.norm[sentences][owner]

    def likeness(self, sentences: Ints, others: Ints) -> Floats:
        """The matrix of cosines. It is dense, so for a few hundred sentences."""
        left, right = self.entries(sentences), self.entries(others)
        shared = np.intersect1d(left[1], right[1])

        def matrix(size: int, owner: Ints, word: Ints, weight: Floats) -> Floats:
            dense, kept = np.zeros((size, len(shared)), dtype=np.float32), np.isin(word, shared)
            dense[owner[kept], np.searchsorted(shared, word[kept])] = weight[kept]
            return dense

        return matrix(len(sentences), *left) @ matrix(len(others), *right).T


def make_bags(corpus: Corpus, language: Language) -> Bags:
    reading, words = corpus.reading, corpus.words
    empty = language.stop_words | language.clock_words | language.light_words
    is_content = flag(words.keys, lambda key: (is_word(key) or is_figure(key)) and key not in empty)
    kept = np.flatnonzero(is_content[words.tokens] & corpus.is_content[reading.sentence_of_token])
    held = distinct(pack(reading.sentence_of_token[kept], words.tokens[kept]))
    sentence, word = held >> 32, (held & LOW_HALF).astype(np.int32)
    count = len(reading.is_headline)
    rarity = np.log((count + 10) / (np.bincount(word, minlength=len(words.keys)) + 2))
    norm = np.sqrt(np.bincount(sentence, rarity[word] ** 2, count))
    sizes = np.bincount(sentence, minlength=count)
    repeats = np.bincount(reading.sentence_of_token[kept], minlength=count) - sizes
    return Bags(bounds_of(sizes), word, rarity, norm, repeats)
