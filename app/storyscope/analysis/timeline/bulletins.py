"""Stories of briefings and bulletins, which open with a formula and come whether or not there is news.

Their leads and their number say little. What one adds to those before it says more."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.bags import LOW_HALF, Bags, group, pack, sums
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Flags, Floats, owners_of
from storyscope.model.corpus import Corpus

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


def read_bulletins(corpus: Corpus, bags: Bags, words: TimelineWords) -> Bulletins:
    sentence = owners_of(bags.bounds)
    uses, use = group(pack(bags.word, corpus.reading.article_of_sentence[sentence]))
    word, article, articles = uses >> 32, uses & LOW_HALF, len(corpus.days)
    index, usual = np.arange(len(uses)), np.bincount(word)[word] / articles
    before, after = np.minimum(article, _ARTICLES_BEFORE), np.minimum(articles - 1 - article, _ARTICLES_AFTER)

    # Near the story's ends, the word's usual rate stands in for the articles that are not there.
    earlier = index - np.searchsorted(uses, uses - before) + usual * (_ARTICLES_BEFORE - before)
    later = np.searchsorted(uses, uses + after, "right") - index - 1 + usual * (_ARTICLES_AFTER - after)
    earlier, later = earlier / _ARTICLES_BEFORE, later / _ARTICLES_AFTER
    taken_up = np.maximum(0, np.log((later + _SMOOTHING) / (earlier + _SMOOTHING))) * later
    stressed = np.log(np.bincount(use)) * ((1 - earlier) ** 2 + taken_up)
    size = np.diff(bags.bounds)
    is_announcing = flag(corpus.words.keys, words.announcing.__contains__)[corpus.words.tokens]
    return Bulletins(
        news=sums(article, stressed + taken_up, articles),
        gist=sums(sentence, stressed[use], len(size)) / (size + _SHORT_SENTENCE),
        announces=sums(corpus.reading.sentence_of_token, is_announcing, len(size)) > 0,
    )
