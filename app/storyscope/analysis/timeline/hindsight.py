"""Articles that were rewritten after their date: they tell of later days in the past tense."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np

from storyscope.analysis.terms.forms import is_figure
from storyscope.analysis.timeline.dated_clauses import DatedClause
from storyscope.analysis.timeline.expressions import YEAR, Kind, Place, Resolver
from storyscope.analysis.timeline.tense import PAST
from storyscope.analysis.timeline.words import TimelineWords
from storyscope.model.arrays import Ints, ranges
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_ARTICLES_AT_ONCE = 2000
# Time zones and print editions put an article's date a day out.
_LEAST_DAYS = 2
# So near a date would be given its year if it were last year's.
_CURRENT_DAYS = 7
# Less a month, since the first articles come some days after the first events.
_YEAR_DAYS = 335
# How far a year carries over to the dates after it, in prose and in a list of dates.
_CONTEXT_SENTENCES, _CHRONOLOGY_SENTENCES = 2, 30


def _dates(corpus: Corpus, rows: Ints, language: Language) -> Ints:
    """The positions of the months that stand near a number."""
    reading, cased = corpus.reading, corpus.cased
    positions = ranges(*reading.sentence_bounds[reading.article_bounds[np.stack([rows, rows + 1])]])
    tokens = cased.tokens[positions]
    months = np.flatnonzero(cased.numbering.among(language.months)[tokens])

    def is_number(at: int) -> bool:
        return 0 <= at < len(tokens) and is_figure(cased.folded[tokens[at]])

    is_dated = [is_number(at + 1) or is_number(at - 1) or is_number(at - 2) for at in months.tolist()]
    found: Ints = positions[months[np.array(is_dated, dtype=bool)]]
    return found


@dataclass(frozen=True)
class Hindsight:
    corpus: Corpus
    language: Language
    words: TimelineWords
    # The day on which the story's coverage begins.
    beginning: int

    def last_days(self, rows: Ints) -> Ints:
        """For each of the articles: its date, or the latest later day that it tells of in the past tense."""
        reading, last = self.corpus.reading, self.corpus.days.astype(np.int64)
        for first in range(0, len(rows), _ARTICLES_AT_ONCE):
            positions = _dates(self.corpus, rows[first : first + _ARTICLES_AT_ONCE], self.language)
            sentences = reading.sentences_at(positions)
            dates = np.stack([reading.article_of_sentence[sentences], sentences, positions], axis=1).tolist()
            for row, own in groupby(dates, itemgetter(0)):
                last[row] = self._last_day(map(itemgetter(1, 2), own), int(self.corpus.days[row]))
        return last[rows]

    def _last_day(self, dates: Iterable[tuple[int, int]], published: int) -> int:
        """Of one article, given the sentence and position of each of its dates."""
        reading, cased, resolver = self.corpus.reading, self.corpus.cased, Resolver(self.language, self.words)
        # Once a chronology has run past the article's date, its next dates are read from there.
        last = now = published
        for sentence, position in dates:
            start, stop = reading.sentence_bounds[sentence : sentence + 2].tolist()
            tokens, at = cased.tokens[start:stop].tolist(), position - start
            folded = [cased.folded[form] for form in tokens]
            date = resolver.read(Place(folded[at], folded[:at][::-1], folded[at + 1 :]))
            day = date.day(now, PAST) if date and date.kind == Kind.DATE else None
            if not date or not day or day < published + _LEAST_DAYS:
                continue
            clause = DatedClause(
                [cased.forms[form] for form in tokens], folded, at, self.language, self.words
            )
            if clause.has_happened() and (date.has_year or self._is_this_year(clause, sentence, day, now)):
                last, now = max(last, day), now if date.has_year else max(now, day)
        return last

    def _is_this_year(self, clause: DatedClause, sentence: int, day: int, now: int) -> bool:
        """A date without a year may as well recall last year, or the year that the article last named."""
        date, reading, cased = datetime.date.fromordinal(day), self.corpus.reading, self.corpus.cased
        if clause.weekday is not None:
            return clause.weekday == date.weekday()
        if clause.is_aside or (day - now > _CURRENT_DAYS and day - _YEAR_DAYS >= self.beginning):
            return False
        back = _CHRONOLOGY_SENTENCES if clause.is_heading else _CONTEXT_SENTENCES
        first = max(sentence - back, reading.article_bounds[reading.article_of_sentence[sentence]])
        tokens = cased.tokens[reading.sentence_bounds[first] : reading.sentence_bounds[sentence + 1]]
        years = [int(form) for token in tokens.tolist() if YEAR.fullmatch(form := cased.forms[token])]
        return not years or years[-1] >= date.year
