"""A story's articles as arrays: everything that is learned from the text, before the user's edits."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.model.arrays import Flags, Ints
from storyscope.model.numbering import Numbering
from storyscope.model.postings import Postings
from storyscope.model.reading import Reading


@dataclass(frozen=True)
class Window:
    """A range of days as ordinals, both ends inclusive."""

    first: int
    last: int

    @property
    def length(self) -> int:
        return self.last - self.first + 1


@dataclass(frozen=True)
class Cased:
    """The tokens without the capitals that only a headline or a sentence's start gave them."""

    tokens: Ints
    forms: list[str]
    # Per form: `Language.fold` of it, and how to show it.
    folded: list[str]
    shown: list[str]

    @cached_property
    def numbering(self) -> Numbering:
        """The forms by their folded spelling."""
        return Numbering(self.folded)


@dataclass(frozen=True)
class Words:
    """Every token as a word: its folded lemma. Punctuation and stop words are words too."""

    keys: list[str]
    # Per cased form. The part of speech is empty for a form that the model did not see.
    of_form: Ints
    part_of_speech: list[str]
    tokens: Ints
    postings: Postings

    @cached_property
    def ids(self) -> Numbering:
        return Numbering(self.keys)


@dataclass(frozen=True)
class Names:
    """Mentions of names in text order, each resolved to one of the story's distinct names."""

    keys: list[str]
    kinds: list[str]
    name: Ints
    # Token ranges: the name as written, and that with its titles and suffixes.
    start: Ints
    stop: Ints
    outer_start: Ints
    outer_stop: Ints


@dataclass(frozen=True)
class Corpus:
    """Articles are rows in order of date, then id."""

    reading: Reading
    days: Ints
    outlet: Ints
    outlets: list[str]
    # The row that stands for each article's group of copies.
    original: Ints
    # Per sentence: boilerplate, tables and comment threads.
    is_furniture: Flags
    cased: Cased
    words: Words
    names: Names
    # Each phrase as its words' keys, strongest first.
    phrases: list[list[str]]

    @cached_property
    def is_counted(self) -> Flags:
        counted: Flags = self.original == np.arange(len(self.original))
        return counted

    @cached_property
    def is_content(self) -> Flags:
        """Per sentence: neither furniture nor in a copy."""
        return self.is_counted[self.reading.article_of_sentence] & ~self.is_furniture

    @property
    def span(self) -> Window:
        return Window(int(self.days[0]), int(self.days[-1]))

    def rows(self, window: Window) -> range:
        return range(*np.searchsorted(self.days, [window.first, window.last + 1]).tolist())
