"""Groups of syndicated near-copies: connected components of articles that share most of their wording."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from storyscope.analysis.terms.forms import flag, is_figure, ngram_hashes, row_hashes
from storyscope.model.arrays import Flags, Hashes, Ints, bounds_of, firsts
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


def find_originals(reading: Reading, hashes: Hashes, days: Ints, is_furniture: Flags) -> Ints:
    """For each article, the row that stands for its group: the longest of the earliest day."""
    articles, sentence = len(days), reading.sentence_of_token
    has_body = np.bincount(reading.article_of_sentence[~reading.is_headline], minlength=articles) > 0
    # Outlets write their own headlines over a wire text.
    in_text = ~(reading.is_headline & has_body[reading.article_of_sentence])
    figure = flag(reading.forms, is_figure)[reading.tokens]
    kept = in_text[sentence] & (figure | flag(reading.forms, lambda form: form[0].isalpha())[reading.tokens])
    article = reading.article_of_sentence[sentence]
    length = np.bincount(article[kept], minlength=articles)
    prose = kept & ~is_furniture[sentence]

    links = np.hstack(
        [
            _same_text(row_hashes(hashes[kept], bounds_of(length)), length, days),
            _similar_text(hashes[prose], article[prose], figure[prose], days),
        ]
    )
    graph = sparse.coo_array((np.ones(links.shape[1]), tuple(links)), shape=(articles, articles))
    group = connected_components(graph, directed=False)[1]
    order = np.lexsort((-length, days, group))
    original: Ints = order[firsts(group[order])][group]
    return original
