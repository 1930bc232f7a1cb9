"""What a timeline is about, and which sentences speak of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.analysis.timeline.bags import LOW_HALF, distinct, pack
from storyscope.analysis.timeline.clues import LEAD_SENTENCES, Clues
from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.terms import Terms

_MAX_SUBJECT_TERMS = 3
_SHARE_OF_BEST = 0.5
_NAME_BONUS = 1.5
_EARLY_TOKENS = 6


@dataclass(frozen=True)
class Focus:
    # Per sentence: the share of the subject's words that it holds, and whether it may be used at all.
    subject: Floats
    is_used: Flags
    # Per sentence: how early it names the subject, from 0 to 1.
    prominence: Floats
    # Per article: the share of its sentences that name the subject, and the best share in its opening.
    density: Floats
    opening: Floats


def infer_subject(corpus: Corpus, terms: Terms, clues: Clues) -> list[str]:
    """The terms that most articles use, and open with. Names are preferred."""
    article = corpus.reading.article_of_sentence[terms.sentence]

    def articles_with(kept: Flags) -> Ints:
        uses = distinct(pack(article[kept], terms.sequence[kept]))
        return np.bincount(uses & LOW_HALF, minlength=terms.drawable)

    drawable = terms.sequence < terms.drawable
    in_opening = clues.place[terms.sentence] <= LEAD_SENTENCES
    is_name = ~np.isin(terms.kinds[: terms.drawable], ["word", "phrase"])
    score = np.sqrt(articles_with(drawable) * articles_with(drawable & in_opening))
    score *= np.where(is_name, _NAME_BONUS, 1)
    best = np.argsort(-score, kind="stable")[:_MAX_SUBJECT_TERMS].tolist()
    return [terms.labels[term] for term in best if score[term] >= _SHARE_OF_BEST * score[best[0]]]


def _prominence(matcher: Matcher, query: Query) -> Floats:
    reading = matcher.corpus.reading
    starts, _ = matcher.find(query, range(len(reading.article_ids)))
    sentence, found = reading.sentence_of_token[starts], np.zeros(len(reading.is_headline))
    np.maximum.at(
        found, sentence, _EARLY_TOKENS / (_EARLY_TOKENS + starts - reading.sentence_bounds[sentence])
    )
    return found


def focus_on(matcher: Matcher, clues: Clues, subject: Sequence[Query], thread: Sequence[Query]) -> Focus:
    """A thread keeps the articles that hold all its terms, and there the sentences with the rarest."""
    corpus = matcher.corpus
    article, articles = corpus.reading.article_of_sentence, len(corpus.days)
    is_used = clues.is_news.copy()
    places = [_prominence(matcher, query) for query in (*thread, *subject)]
    in_thread = [place > 0 for place in places[: len(thread)]]
    for holds in in_thread:
        is_used &= (np.bincount(article[holds], minlength=articles) > 0)[article]
    if in_thread:
        is_used &= min(in_thread, key=np.count_nonzero)

    held = [place for place in places if place.any()] or [np.zeros(len(article))]
    share = np.mean(np.sign(held), axis=0) * corpus.is_content
    sizes = np.bincount(article, corpus.is_content, articles)
    opening, early = np.zeros(articles), clues.place <= LEAD_SENTENCES
    np.maximum.at(opening, article[early], share[early])
    return Focus(
        share,
        is_used,
        np.max(held, axis=0),
        np.bincount(article, share > 0, articles) / np.maximum(1, sizes),
        opening,
    )
