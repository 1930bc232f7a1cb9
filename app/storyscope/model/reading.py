"""What the first reading pass keeps of a list of articles."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.model.arrays import Flags, Ints, bounds_of, owners_of, ranges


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

    @cached_property
    def sentence_of_token(self) -> Ints:
        return owners_of(self.sentence_bounds)

    @cached_property
    def sentence_numbers(self) -> Ints:
        """Each sentence's number within its article."""
        return np.arange(len(self.is_headline)) - self.article_bounds[self.article_of_sentence]

    @cached_property
    def sentence_depths(self) -> Ints:
        """How many sentences of the report, its headline included, stand before each one."""
        before = bounds_of(~self.is_page_part)
        return before[:-1] - before[self.article_bounds[self.article_of_sentence]]

    def token_range(self, articles: range) -> tuple[int, int]:
        start, stop = self.sentence_bounds[self.article_bounds[[articles.start, articles.stop]]]
        return int(start), int(stop)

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
        tokens = tokens[ranges(sentence_bounds[sentences], sentence_bounds[sentences + 1])]
        used = np.bincount(tokens, minlength=len(forms)) > 0
        return cls(
            article_ids=article_ids,
            article_bounds=bounds_of(np.diff(article_bounds)[rows]),
            sentence_bounds=bounds_of(np.diff(sentence_bounds)[sentences]),
            sentence_spans=np.concatenate([part.sentence_spans for part in parts])[sentences],
            is_headline=np.concatenate([part.is_headline for part in parts])[sentences],
            is_page_part=np.concatenate([part.is_page_part for part in parts])[sentences],
            is_correction=np.concatenate([part.is_correction for part in parts])[sentences],
            tokens=(np.cumsum(used, dtype=np.int32) - 1)[tokens],
            forms=[forms[index] for index in np.flatnonzero(used).tolist()],
        )
