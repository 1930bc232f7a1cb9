"""Groups of syndicated near-copies: connected components of articles that share most of their wording."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from storyscope.analysis.terms.components import representatives
from storyscope.analysis.terms.forms import ngram_hashes, row_hashes
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Flags, Hashes, Ints, owners_of, row_sums, shifted
from storyscope.model.reading import Passage, Reading
from storyscope.model.stretches import join_columns, row_stretches

_SHINGLE_WORDS = 5
# One shingle in this many is compared, chosen by hash.
_SHINGLE_SAMPLE = 4
_MIN_SHARED_SHINGLES = 5
# A shingle in more articles than this is a stock phrase. The cap also bounds the comparisons.
_MAX_SHINGLE_ARTICLES = 200
_MIN_SHARE_OF_SHORTER, _MIN_SHARE_OF_LONGER = 0.65, 0.35
_MIN_SHARED_FIGURES = 0.75
_MAX_DAYS_APART = 7
# From this length, the very same text is a copy however much later it appears.
_LONG_TEXT_WORDS = 100


def _incidence(article: Ints, feature: Hashes, articles: int) -> sparse.csr_array:
    distinct, column = np.unique(feature, return_inverse=True)
    matrix = sparse.csr_array((np.ones(len(article), np.int32), (article, column)), (articles, len(distinct)))
    matrix.data[:] = 1
    return matrix


def _same_text(text: Hashes, length: Ints, days: Ints) -> tuple[Ints, Ints]:
    order = np.argsort(text, kind="stable")
    left, right = order[:-1], order[1:]
    close = (days[right] - days[left] <= 1) | (length[left] >= _LONG_TEXT_WORDS)
    same = (text[left] == text[right]) & close & (length[left] > 0)
    return left[same], right[same]


def _similar_text(shingles: sparse.csr_array, days: Ints) -> Iterator[Ints]:
    """Pairs of rows. A stretch of articles is compared only with those of the next days."""
    articles = shingles.sum(axis=0)
    size = shingles @ (articles <= _MAX_SHINGLE_ARTICLES)
    shingles = shingles[:, (articles > 1) & (articles <= _MAX_SHINGLE_ARTICLES)]
    for rows in row_stretches(shingles.indptr):
        stop = np.searchsorted(days, days[rows.stop - 1] + _MAX_DAYS_APART, "right")
        overlap = (shingles[rows] @ shingles[rows.start : stop].T).tocoo()
        enough = (overlap.data >= _MIN_SHARED_SHINGLES) & (overlap.row < overlap.col)
        left, right = found = np.stack([overlap.row[enough], overlap.col[enough]]) + rows.start
        shared = overlap.data[enough]
        yield found[
            :,
            (shared >= _MIN_SHARE_OF_SHORTER * np.minimum(size[left], size[right]))
            & (shared >= _MIN_SHARE_OF_LONGER * np.maximum(size[left], size[right]))
            & (days[right] - days[left] <= _MAX_DAYS_APART),
        ]


def _have_same_figures(figures: sparse.csr_array, left: Ints, right: Ints) -> Flags:
    """A recurring report keeps its frame and changes its figures."""
    fewest = np.minimum(figures.sum(axis=1)[left], figures.sum(axis=1)[right])
    same: Flags = figures[left].multiply(figures[right]).sum(axis=1) >= _MIN_SHARED_FIGURES * fewest
    return same


@dataclass(frozen=True)
class Wording:
    """The words and figures of the reports. Outlets put their own headline and dateline on a wire text."""

    reading: Reading
    spellings: Spellings
    days: Ints
    # Per sentence.
    in_text: Flags

    @classmethod
    def of(cls, reading: Reading, spellings: Spellings, days: Ints) -> "Wording":
        article = reading.article_of_sentence
        in_body = ~reading.is_headline & ~reading.is_page_part

        def in_article_with(sentences: Flags) -> Flags:
            return np.bincount(article[sentences], minlength=len(days))[article] > 0

        # A notice must not part a corrected article from its copies.
        in_body &= ~(reading.is_correction & in_article_with(in_body & ~reading.is_correction))
        in_text = in_body | (reading.is_headline & ~in_article_with(in_body))
        return cls(reading, spellings, days, in_text)

    def _words(self, passage: Passage, sentences: Flags) -> tuple[Ints, Ints]:
        """The forms of the words and figures in the flagged sentences, and each article's run of them."""
        tokens = self.reading.tokens[passage.tokens]
        is_kept = (self.spellings.is_word | self.spellings.is_figure).take(tokens)
        kept = np.flatnonzero(is_kept & passage.spread(sentences[passage.sentences]))
        bounds = self.reading.token_bounds[passage.articles.start : passage.articles.stop + 1]
        return tokens[kept], kept.searchsorted(bounds - bounds[0])

    @cached_property
    def _texts(self) -> list[NDArray[Any]]:
        """Per article: its hash and its length."""

        def measure(passage: Passage) -> tuple[Hashes, Ints]:
            forms, bounds = self._words(passage, self.in_text)
            return row_hashes(self.spellings.hashes.take(forms), bounds), np.diff(bounds)

        return join_columns(measure, self.reading.passages())

    def _grouped(self, left: Ints, right: Ints) -> Ints:
        """For each article, the row that stands for its group: a corrected copy if there is one, and of
        those that qualify the longest of the earliest day."""
        is_corrected = row_sums(self.reading.is_correction, self.reading.article_bounds) > 0
        return representatives(np.lexsort((-self._texts[1], self.days, ~is_corrected)), left, right)

    def exact_originals(self) -> Ints:
        texts, lengths = self._texts
        return self._grouped(*_same_text(texts, lengths, self.days))

    def _shingles_and_figures(self, sentences: Flags) -> list[sparse.csr_array]:
        def sample(passage: Passage) -> list[NDArray[Any]]:
            forms, bounds = self._words(passage, sentences)
            words, article = self.spellings.hashes.take(forms), owners_of(bounds) + passage.articles.start
            hashes, is_figure = ngram_hashes(words, _SHINGLE_WORDS), self.spellings.is_figure.take(forms)
            whole = article + 1 == shifted(article + 1, _SHINGLE_WORDS - 1)
            sampled = np.flatnonzero(whole & ((hashes >> np.uint64(32)) % np.uint64(_SHINGLE_SAMPLE) == 0))
            return [article[sampled], hashes[sampled], article[is_figure], words[is_figure]]

        found = join_columns(sample, self.reading.passages())
        return [_incidence(found[at], found[at + 1], len(self.days)) for at in (0, 2)]

    def originals(self, exact: Ints, is_furniture: Flags) -> Ints:
        rows = np.arange(len(exact))
        prose = self.in_text & ~is_furniture & (exact == rows)[self.reading.article_of_sentence]
        shingles, figures = self._shingles_and_figures(prose)
        left, right = np.hstack(list(_similar_text(shingles, self.days)))
        same = _have_same_figures(figures, left, right)
        return self._grouped(np.concatenate([left[same], rows]), np.concatenate([right[same], exact]))
