"""Groups of syndicated near-copies: connected components of articles that share most of their wording."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from storyscope.analysis.terms.components import representatives
from storyscope.analysis.terms.forms import ngram_hashes, row_hashes
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Flags, Hashes, Ints, bounds_of, row_sums
from storyscope.model.reading import Reading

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


def _similar_text(words: Hashes, article: Ints, is_number: Flags, days: Ints) -> tuple[Ints, Ints]:
    hashes = ngram_hashes(words, _SHINGLE_WORDS)
    whole = article == np.concatenate([article, np.full(_SHINGLE_WORDS, -1)])[_SHINGLE_WORDS - 1 : -1]
    sampled = whole & ((hashes >> np.uint64(32)) % np.uint64(_SHINGLE_SAMPLE) == 0)
    shingles = _incidence(article[sampled], hashes[sampled], len(days))
    shingles = shingles[:, shingles.sum(axis=0) <= _MAX_SHINGLE_ARTICLES]
    size = shingles.sum(axis=1)
    overlap = sparse.triu(shingles @ shingles.T, k=1, format="coo")
    left, right, shared = overlap.row, overlap.col, overlap.data
    similar = (
        (shared >= _MIN_SHARED_SHINGLES)
        & (shared >= _MIN_SHARE_OF_SHORTER * np.minimum(size[left], size[right]))
        & (shared >= _MIN_SHARE_OF_LONGER * np.maximum(size[left], size[right]))
        & (days[right] - days[left] <= _MAX_DAYS_APART)
    )
    left, right = left[similar], right[similar]
    # A recurring report keeps its frame and changes its figures.
    figures = _incidence(article[is_number], words[is_number], len(days))
    fewest = np.minimum(figures.sum(axis=1)[left], figures.sum(axis=1)[right])
    same_figures = figures[left].multiply(figures[right]).sum(axis=1) >= _MIN_SHARED_FIGURES * fewest
    return left[same_figures], right[same_figures]


@dataclass(frozen=True)
class Wording:
    """The words and figures of the reports. Outlets put their own headline and dateline on a wire text."""

    days: Ints
    is_corrected: Flags
    # Per token.
    hashes: Hashes
    is_figure: Flags
    sentence: Ints
    article: Ints

    @classmethod
    def of(cls, reading: Reading, spellings: Spellings, days: Ints) -> "Wording":
        article = reading.article_of_sentence
        in_body = ~reading.is_headline & ~reading.is_page_part

        def in_article_with(sentences: Flags) -> Flags:
            return np.bincount(article[sentences], minlength=len(days))[article] > 0

        # A notice must not part a corrected article from its copies.
        in_body &= ~(reading.is_correction & in_article_with(in_body & ~reading.is_correction))
        in_text = in_body | (reading.is_headline & ~in_article_with(in_body))
        is_corrected = row_sums(reading.is_correction, reading.article_bounds) > 0
        kept = in_text[reading.sentence_of_token] & (spellings.is_word | spellings.is_figure)[reading.tokens]
        tokens, sentence = reading.tokens[kept], reading.sentence_of_token[kept]
        return cls(
            days,
            is_corrected,
            spellings.hashes[tokens],
            spellings.is_figure[tokens],
            sentence,
            article[sentence],
        )

    @cached_property
    def _lengths(self) -> Ints:
        return np.bincount(self.article, minlength=len(self.days))

    def _grouped(self, left: Ints, right: Ints) -> Ints:
        """For each article, the row that stands for its group: a corrected copy if there is one, and of
        those that qualify the longest of the earliest day."""
        return representatives(np.lexsort((-self._lengths, self.days, ~self.is_corrected)), left, right)

    def exact_originals(self) -> Ints:
        texts = row_hashes(self.hashes, bounds_of(self._lengths))
        return self._grouped(*_same_text(texts, self._lengths, self.days))

    def originals(self, exact: Ints, is_furniture: Flags) -> Ints:
        rows = np.arange(len(exact))
        prose = ~is_furniture[self.sentence] & (exact == rows)[self.article]
        left, right = _similar_text(self.hashes[prose], self.article[prose], self.is_figure[prose], self.days)
        return self._grouped(np.concatenate([left, rows]), np.concatenate([right, exact]))
