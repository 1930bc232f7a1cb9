"""Articles as streams of lemmas without stop words (sections V-B and VII-B)."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag, is_word
from storyscope.model.arrays import Flags, Ints, bounds_of, ranges, row_sums
from storyscope.model.corpus import Corpus, Window
from storyscope.model.language import Language


@dataclass(frozen=True)
class WordStream:
    """Articles in order of date, then content. Article i is words[bounds[i] : bounds[i + 1]]."""

    days: Ints
    bounds: Ints
    # Indexes in `Words.keys`.
    words: Ints

    def within(self, window: Window) -> "WordStream":
        start, stop = np.searchsorted(self.days, [window.first, window.last + 1])
        bounds = self.bounds[start : stop + 1]
        return WordStream(self.days[start:stop], bounds - bounds[0], self.words[bounds[0] : bounds[-1]])


def content_words(corpus: Corpus, language: Language) -> Flags:
    """For each of the corpus's words, whether the method counts it."""
    return flag(
        corpus.words.keys, lambda key: is_word(key) and len(key) > 1 and key not in language.stop_words
    )


def word_stream(corpus: Corpus, rows: Ints, is_content: Flags) -> WordStream:
    """The articles in `rows`, less any that have no word to count."""
    token_bounds = corpus.reading.sentence_bounds[corpus.reading.article_bounds]
    starts, stops = token_bounds[rows], token_bounds[rows + 1]
    words = corpus.words.tokens[ranges(starts, stops)]
    kept = is_content[words]
    lengths = row_sums(kept, bounds_of(stops - starts))
    return WordStream(corpus.days[rows][lengths > 0], bounds_of(lengths[lengths > 0]), words[kept])
