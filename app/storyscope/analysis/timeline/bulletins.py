"""Stories of briefings and bulletins, which open with a formula and come whether or not there is news.

Their leads and their number say little. What one adds to those before it says more."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.bags import LOW_HALF, Bags, distinct, group, pack, sums
from storyscope.model.arrays import Flags, Floats, Ints, owners_of
from storyscope.model.corpus import Corpus
from storyscope.model.stretches import join, join_columns, row_stretches, tally

_ARTICLES_BEFORE, _ARTICLES_AFTER = 10, 5
_SMOOTHING = 0.15
_SHORT_SENTENCE = 6


@dataclass(frozen=True)
class Bulletins:
    # Per article: how much it says that the last few did not, and the next few take up.
    news: Floats
    # Per sentence: how much of that it holds.
    gist: Floats
    # Per sentence: the speaker flags it as news.
    announces: Flags


def read_bulletins(corpus: Corpus, bags: Bags, is_announcing: Flags) -> Bulletins:
    reading, articles = corpus.reading, len(corpus.days)
    bounds = bags.bounds[reading.article_bounds]

    def words_in(first: int, stop: int) -> Ints:
        """Each with its article."""
        return pack(bags.word[bounds[first] : bounds[stop]], first + owners_of(bounds[first : stop + 1]))

    parts = row_stretches(bounds)
    used = join(lambda rows: (distinct(words_in(rows.start, rows.stop)) >> 32).astype(np.int32), parts)
    rate = tally(used, len(bags.rarity)) / articles

    def read(rows: slice) -> tuple[Floats, Floats]:
        first, stop = max(0, rows.start - _ARTICLES_BEFORE), min(articles, rows.stop + _ARTICLES_AFTER)
        uses, use = group(words_in(first, stop))
        article, index, usual = uses & LOW_HALF, np.arange(len(uses)), rate[uses >> 32]
        before = np.minimum(article, _ARTICLES_BEFORE)
        after = np.minimum(articles - 1 - article, _ARTICLES_AFTER)

        # Near the story's ends, the word's usual rate stands in for the articles that are not there.
        earlier = index - np.searchsorted(uses, uses - before) + usual * (_ARTICLES_BEFORE - before)
        later = np.searchsorted(uses, uses + after, "right") - index - 1 + usual * (_ARTICLES_AFTER - after)
        earlier, later = earlier / _ARTICLES_BEFORE, later / _ARTICLES_AFTER
        taken_up = np.maximum(0, np.log((later + _SMOOTHING) / (earlier + _SMOOTHING))) * later
        stressed = np.log(np.bincount(use)) * ((1 - earlier) ** 2 + taken_up)
        own = bags.bounds[reading.article_bounds[rows.start] : reading.article_bounds[rows.stop] + 1]
        held = sums(
            owners_of(own), stressed[use[own[0] - bounds[first] : own[-1] - bounds[first]]], len(own) - 1
        )
        return sums(article, stressed + taken_up, stop)[rows], held / (np.diff(own) + _SHORT_SENTENCE)

    news, gist = join_columns(read, parts)
    return Bulletins(news, gist, reading.count_in_sentences(is_announcing, corpus.words.tokens) > 0)
