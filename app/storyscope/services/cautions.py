"""What a reader must know before trusting an article: that it was corrected, or rewritten after its date."""

import threading
from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np
from cachetools import cached

from storyscope.analysis.timeline.hindsight import Hindsight
from storyscope.model.arrays import Ints
from storyscope.services.results import day_of
from storyscope.services.sentence_text import sentence_text
from storyscope.services.story import Story
from storyscope.services.timeline_words import timeline_words


def notices_of(story: Story, rows: Sequence[int]) -> dict[int, str]:
    """Each corrected article's notice. An uncorrected copy holds the same mistake, so it takes the notice
    of the copy that represents it: even from outside the scope, but not from after the day it is known on."""
    whole, as_of = story.whole, story.scope.as_of
    reading = whole.corpus.reading

    def sentences(row: int) -> list[int]:
        start, stop = reading.article_bounds[row : row + 2].tolist()
        return [start + at for at in reading.is_correction[start:stop].nonzero()[0].tolist()]

    def bearer(row: int) -> int:
        other = int(whole.corpus.original[row])
        is_later = as_of and day_of(last_days(whole)[other]) > as_of
        return row if is_later or sentences(row) else other

    bearers = {row: other for row in rows if sentences(other := bearer(story.row_in_whole(row)))}
    articles = whole.articles(sorted(set(bearers.values())))
    return {
        row: " ".join(
            word for one in sentences(other) for word in sentence_text(reading, one, articles[other]).split()
        )
        for row, other in bearers.items()
    }


def _last_days(story: Story, rows: Ints) -> Ints:
    words, beginning = timeline_words(story.language.code), story.whole.corpus.span.first
    return Hindsight(story.corpus, story.language, words, beginning).last_days(rows)


# Per story and article: its last day, or 0 if it has not been read for that yet.
@cached(WeakKeyDictionary(), key=lambda story: story, lock=threading.Lock())
def _days_read(story: Story) -> Ints:
    return np.zeros(len(story.corpus.days), dtype=np.int64)


def updated_on(story: Story, rows: Sequence[int]) -> dict[int, int]:
    """The last day told of, for those of the articles that were updated after their date. Only they are
    read, so that a citation never waits for the whole story."""
    days = _days_read(story)
    unread = np.array([row for row in rows if not days[row]], dtype=np.int64)
    days[unread] = _last_days(story, unread)
    return {row: int(days[row]) for row in rows if days[row] > story.corpus.days[row]}


def last_days(story: Story) -> Ints:
    """Per article: its date, or the latest later day that it tells of in the past tense."""
    rows = np.arange(len(story.corpus.days))
    return story.derive("last-days", Ints, lambda: _last_days(story, rows), uses_edits=False)


def first_mention(story: Story, sentences: Ints) -> int | None:
    """The earliest of the sentences, which are in order, that surely stood there on its article's date.
    Articles of one day have no order, so the sentence nearest the top stands for them."""
    reading = story.corpus.reading
    sentences = sentences[~reading.is_correction[sentences]]
    rows = reading.article_of_sentence[sentences]
    for day in np.unique(days := story.corpus.days[rows]):
        own = np.flatnonzero(days == day)
        sure = sentences[own[~np.isin(rows[own], list(updated_on(story, np.unique(rows[own]).tolist())))]]
        if len(sure):
            return int(sure[reading.sentence_numbers[sure].argmin()])
    return None
