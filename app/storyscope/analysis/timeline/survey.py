"""A story's candidate days and sentences for one subject, before any learned weight is applied."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from storyscope.analysis.timeline.candidates import Candidates, find_candidates
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.months import place_months
from storyscope.analysis.timeline.subject import Focus
from storyscope.analysis.timeline.wording import Wording, compare_wording
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Corpus, Window

_STRAY_SHARE = 0.01


@dataclass(frozen=True)
class Survey:
    corpus: Corpus
    clues: Clues
    focus: Focus
    found: Candidates
    # A day for each mention of a month that turned out to tell of that day.
    recalled: Ints
    wording: Wording

    @cached_property
    def is_used(self) -> Flags:
        """Per article."""
        articles = self.corpus.reading.article_of_sentence[self.focus.is_used]
        return np.bincount(articles, minlength=len(self.corpus.days)) > 0

    @cached_property
    def coverage(self) -> Window:
        """The days of publication, without the stray articles that may come long before the rest."""
        days = self.corpus.days[self.is_used] if self.is_used.any() else self.corpus.days
        return Window(int(days[int(_STRAY_SHARE * len(days))]), int(days[-1]))


def survey_story(corpus: Corpus, clues: Clues, focus: Focus) -> Survey:
    mentions = clues.mentions.where(focus.is_used[clues.mentions.sentence])
    recalled, is_month_event = place_months(clues, focus, mentions)
    found = find_candidates(
        corpus, clues, focus, mentions.where((mentions.kind != Kind.MONTH) | is_month_event)
    )
    return Survey(corpus, clues, focus, found, recalled, compare_wording(clues, focus, found))
