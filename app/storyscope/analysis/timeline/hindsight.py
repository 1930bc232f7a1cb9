"""Articles that were rewritten after their date: they tell of later days in the past tense."""

import datetime
from collections.abc import Iterator

import numpy as np

from storyscope.analysis.terms.forms import flag, is_figure
from storyscope.analysis.timeline.expressions import Kind, Place, Resolver
from storyscope.analysis.timeline.mentions import word_before
from storyscope.analysis.timeline.tense import FUTURE, PAST, tense_of_forms
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Ints, ranges, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_ARTICLES_AT_ONCE = 2000
# Time zones and print editions put an article's date a day out.
_LEAST_DAYS = 2


def _dates(corpus: Corpus, rows: Ints, language: Language) -> Ints:
    """The positions of the months that stand near a number."""
    reading, cased = corpus.reading, corpus.cased
    positions = ranges(*reading.sentence_bounds[reading.article_bounds[np.stack([rows, rows + 1])]])
    tokens = cased.tokens[positions]
    used = np.flatnonzero(np.bincount(tokens, minlength=1))
    folded = [cased.folded[form] for form in used.tolist()]
    is_month, is_number = np.zeros((2, len(cased.forms)), dtype=bool)
    is_month[used], is_number[used] = flag(folded, language.months.__contains__), flag(folded, is_figure)
    numbers = is_number[tokens]
    found: Ints = positions[
        is_month[tokens] & (shifted(numbers, 1) | shifted(numbers, -1) | shifted(numbers, -2))
    ]
    return found


def _told(corpus: Corpus, positions: Ints, resolver: Resolver) -> Iterator[tuple[int, int]]:
    reading, cased, words = corpus.reading, corpus.cased, resolver.words
    for position in positions.tolist():
        sentence = reading.sentence_of_token[position]
        row = reading.article_of_sentence[sentence]
        start, stop = reading.sentence_bounds[sentence : sentence + 2].tolist()
        tokens, at = cased.tokens[start:stop].tolist(), position - start
        forms, published = [cased.folded[form] for form in tokens], int(corpus.days[row])
        before = forms[:at][::-1]
        date = resolver.resolve(
            Place(forms[at], before[:4], forms[at + 1 : at + 7], PAST, datetime.date.fromordinal(published))
        )
        if not date or date.kind != Kind.DATE or date.day < published + _LEAST_DAYS:
            continue
        cues = tense_of_forms([cased.forms[form] for form in tokens], words)
        if (
            PAST in cues
            and FUTURE not in cues
            and word_before(before, resolver.language, words) not in words.bounds | words.labels
        ):
            yield row, date.day


def last_days_told(corpus: Corpus, rows: Ints, language: Language, words: TimelineWords) -> Ints:
    """For each of the articles: its date, or the latest later day that it tells of in the past tense."""
    last = corpus.days.astype(np.int64)
    for first in range(0, len(rows), _ARTICLES_AT_ONCE):
        positions = _dates(corpus, rows[first : first + _ARTICLES_AT_ONCE], language)
        for row, day in _told(corpus, positions, Resolver(language, words)):
            last[row] = max(last[row], day)
    return last[rows]
