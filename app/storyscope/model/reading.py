"""What the first reading pass keeps of a list of articles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from storyscope.model.arrays import Flags, Ints, bounds_of, owners_of, ranges, row_sums, take_rows
from storyscope.model.stretches import join, renumber, row_stretches, tally


@dataclass(frozen=True)
class Passage:
    """A stretch of whole articles. A rule that looks at a token's neighbours needs a margin around it."""

    articles: slice
    sentences: slice
    tokens: slice
    # Counted from the passage's first token: its sentences, and the tokens that are not margin.
    bounds: Ints
    own: slice

    def spread(self, per_sentence: NDArray[Any]) -> NDArray[Any]:
        """Per token of the passage, its sentence's value. The values are for the passage's sentences."""
        return np.repeat(per_sentence, np.diff(self.bounds))

    @property
    def follows(self) -> Flags:
        """Per token: it goes on with the sentence of the one before."""
        follows = np.ones(self.bounds[-1], dtype=bool)
        follows[self.bounds[:-1]] = False
        return follows

    def where(self, flags: Flags) -> Ints:
        """The flagged tokens outside the margin, counted from the passage's first."""
        at: Ints = np.flatnonzero(flags[self.own]) + self.own.start
        return at

    def in_story(self, at: Ints) -> Ints:
        return (at + int(self.tokens.start)).astype(np.int32)


@dataclass(frozen=True)
class Reading:
    """Articles hold runs of sentences, and sentences hold runs of tokens. No sentence is empty."""

    article_ids: list[str]
    article_bounds: Ints
    sentence_bounds: Ints
    # Each sentence's character range: in the title if it is the headline, else in the text.
    sentence_spans: Ints
    is_headline: Flags
    # Known by its wording: a dateline, byline, credit, notice or reader's comment; or a correction.
    is_page_part: Flags
    is_correction: Flags
    # Each token's index in `forms`, the distinct spellings.
    tokens: Ints
    forms: list[str]

    @cached_property
    def article_of_sentence(self) -> Ints:
        return owners_of(self.article_bounds)

    def sentences_at(self, tokens: Ints) -> Ints:
        return (self.sentence_bounds.searchsorted(tokens, "right") - 1).astype(np.int32)

    @cached_property
    def token_bounds(self) -> Ints:
        """Each article's run of tokens."""
        return self.sentence_bounds[self.article_bounds]

    def passages(self, margin: int = 0) -> list[Passage]:
        """They cover the story. Each has at least `margin` tokens of its neighbours on either side."""
        tokens, found = self.token_bounds, []
        for own in row_stretches(tokens):
            first, stop = own.start, own.stop
            if margin:
                first = max(0, int(np.searchsorted(tokens, tokens[first] - margin, "right")) - 1)
                stop = min(len(tokens) - 1, int(np.searchsorted(tokens, tokens[stop] + margin)))
            sentences, start = slice(*self.article_bounds[[first, stop]].tolist()), int(tokens[first])
            found.append(
                Passage(
                    articles=slice(first, stop),
                    sentences=sentences,
                    tokens=slice(start, int(tokens[stop])),
                    bounds=self.sentence_bounds[sentences.start : sentences.stop + 1] - start,
                    own=slice(int(tokens[own.start]) - start, int(tokens[own.stop]) - start),
                )
            )
        return found

    def count_in_sentences(self, flags: Flags, tokens: Ints) -> Ints:
        """Per sentence, how many of its tokens have a flagged form. `tokens` may be cased or words."""
        return join(lambda part: row_sums(flags.take(tokens[part.tokens]), part.bounds), self.passages())

    def spread(self, per_sentence: NDArray[Any]) -> NDArray[Any]:
        """Per token, its sentence's value."""
        return np.repeat(per_sentence, np.diff(self.sentence_bounds))

    @cached_property
    def sentence_numbers(self) -> Ints:
        """Each sentence's number within its article."""
        return np.arange(len(self.is_headline)) - self.article_bounds[self.article_of_sentence]

    @cached_property
    def sentence_depths(self) -> Ints:
        """How many sentences of the report, its headline included, stand before each one."""
        before = bounds_of(~self.is_page_part).astype(np.int32)
        return before[:-1] - np.repeat(before[self.article_bounds[:-1]], np.diff(self.article_bounds))

    def token_range(self, articles: range) -> tuple[int, int]:
        return int(self.token_bounds[articles.start]), int(self.token_bounds[articles.stop])

    @classmethod
    def gather(cls, parts: Sequence["Reading"], article_ids: list[str]) -> "Reading":
        """The given articles in the given order, equal however they were shared among `parts`."""
        forms = sorted({form for part in parts for form in part.forms})
        number = {form: index for index, form in enumerate(forms)}
        tokens = np.concatenate(
            [np.array([number[form] for form in part.forms], np.int32)[part.tokens] for part in parts]
        )
        article_bounds = bounds_of(np.concatenate([np.diff(part.article_bounds) for part in parts]))
        sentence_bounds = bounds_of(np.concatenate([np.diff(part.sentence_bounds) for part in parts]))

        row_of = {key: row for row, key in enumerate(key for part in parts for key in part.article_ids)}
        rows = np.array([row_of[key] for key in article_ids], dtype=np.int64)
        sentences = ranges(article_bounds[rows], article_bounds[rows + 1])
        tokens = take_rows(tokens, sentence_bounds[article_bounds], rows)
        used = tally(tokens, len(forms)) > 0
        renumber(tokens, np.cumsum(used, dtype=np.int32) - 1)
        return cls(
            article_ids=article_ids,
            article_bounds=bounds_of(np.diff(article_bounds)[rows]),
            sentence_bounds=bounds_of(np.diff(sentence_bounds)[sentences]),
            sentence_spans=np.concatenate([part.sentence_spans for part in parts])[sentences],
            is_headline=np.concatenate([part.is_headline for part in parts])[sentences],
            is_page_part=np.concatenate([part.is_page_part for part in parts])[sentences],
            is_correction=np.concatenate([part.is_correction for part in parts])[sentences],
            tokens=tokens,
            forms=[forms[index] for index in np.flatnonzero(used).tolist()],
        )
