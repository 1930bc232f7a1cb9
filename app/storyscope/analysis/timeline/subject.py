"""What a timeline is about, and which sentences speak of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.analysis.timeline.bags import distinct, pack
from storyscope.analysis.timeline.clues import LEAD_SENTENCES, Clues
from storyscope.model.arrays import Flags, Floats, Ints
from storyscope.model.corpus import Corpus
from storyscope.model.stretches import join_columns, row_stretches, tally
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
    article, is_opening = corpus.reading.article_of_sentence, clues.place <= LEAD_SENTENCES

    def uses_in(rows: slice) -> tuple[Ints, Ints]:
        """A term for each article that uses it, and for each that opens with it."""
        own = slice(*terms.article_bounds[[rows.start, rows.stop]])
        drawable = terms.sequence[own] < terms.drawable
        sentence = terms.sentence[own][drawable]
        uses = pack(article.take(sentence), terms.sequence[own][drawable])
        return distinct(uses).astype(np.int32), distinct(uses[is_opening.take(sentence)]).astype(np.int32)

    used, opening = (
        tally(found, terms.drawable) for found in join_columns(uses_in, row_stretches(terms.article_bounds))
    )
    is_name = ~np.isin(terms.kinds[: terms.drawable], ["word", "phrase"])
    score = np.sqrt(used * opening) * np.where(is_name, _NAME_BONUS, 1)
    best = np.argsort(-score, kind="stable")[:_MAX_SUBJECT_TERMS].tolist()
    return [terms.labels[term] for term in best if score[term] >= _SHARE_OF_BEST * score[best[0]]]


def _prominence(matcher: Matcher, query: Query) -> Floats:
    reading = matcher.corpus.reading
    starts, _ = matcher.find(query, range(len(reading.article_ids)))
    sentence, found = reading.sentences_at(starts), np.zeros(len(reading.is_headline))
    np.maximum.at(
        found, sentence, _EARLY_TOKENS / (_EARLY_TOKENS + starts - reading.sentence_bounds[sentence])
    )
    return found


def focus_on(matcher: Matcher, clues: Clues, subject: Sequence[Query], thread: Sequence[Query]) -> Focus:
    """A thread keeps the articles that hold all its terms, and there the sentences with the rarest."""
    corpus = matcher.corpus
    article, articles = corpus.reading.article_of_sentence, len(corpus.days)
    is_used = clues.is_news.copy()
    named, prominence, held = np.zeros(len(article)), np.zeros(len(article)), 0
    in_thread = []
    for index, query in enumerate((*thread, *subject)):
        place = _prominence(matcher, query)
        named, prominence, held = named + (place > 0), np.maximum(prominence, place), held + bool(place.any())
        if index < len(thread):
            in_thread.append(place > 0)
    for holds in in_thread:
        is_used &= (np.bincount(article[holds], minlength=articles) > 0)[article]
    if in_thread:
        is_used &= min(in_thread, key=np.count_nonzero)

    share = named / max(1, held) * corpus.is_content
    sizes = np.bincount(article, corpus.is_content, articles)
    opening, early = np.zeros(articles), clues.place <= LEAD_SENTENCES
    np.maximum.at(opening, article[early], share[early])
    return Focus(
        share,
        is_used,
        prominence,
        np.bincount(article, share > 0, articles) / np.maximum(1, sizes),
        opening,
    )
