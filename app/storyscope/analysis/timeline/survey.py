"""A story's candidate days and sentences for one subject, before any learned weight is applied."""

from dataclasses import dataclass, replace
from functools import cached_property

from storyscope.analysis.timeline.candidates import Candidates, find_candidates
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.months import place_months
from storyscope.analysis.timeline.subject import Focus
from storyscope.analysis.timeline.wording import compare_wording
from storyscope.model.arrays import Flags, Floats, Ints, row_sums
from storyscope.model.corpus import Corpus, Window

_STRAY_SHARE = 0.01


@dataclass(frozen=True)
class Slate:
    """The candidates, and what choosing among them and explaining the choice need to know."""

    corpus: Corpus
    clues: Clues
    found: Candidates
    # Per article.
    is_used: Flags
    # Per slot: the cosine distance from the most similar of the few days before it.
    theme_shift: Floats

    @cached_property
    def coverage(self) -> Window:
        """The days of publication, without the stray articles that may come long before the rest."""
        days = self.corpus.days[self.is_used] if self.is_used.any() else self.corpus.days
        return Window(int(days[int(_STRAY_SHARE * len(days))]), int(days[-1]))


@dataclass(frozen=True)
class Survey(Slate):
    """With what only the rankers need."""

    focus: Focus
    # A day for each mention of a month that turned out to tell of that day.
    recalled: Ints
    # Per candidate, by name.
    agreement: dict[str, Floats]

    def parts(self) -> list["Survey"]:
        """For what is judged within a slot."""
        return [
            replace(self, found=found, agreement={name: each[rows] for name, each in self.agreement.items()})
            for rows, found in self.found.parts(self.clues.bags.sizes(self.found.sentence))
        ]


def survey_story(corpus: Corpus, clues: Clues, focus: Focus) -> Survey:
    mentions = clues.mentions.where(focus.is_used[clues.mentions.sentence])
    recalled, is_month_event = place_months(clues, focus, mentions)
    found = find_candidates(
        corpus, clues, focus, mentions.where((mentions.kind != Kind.MONTH) | is_month_event)
    )
    agreement, theme_shift = compare_wording(clues, focus, found)
    is_used = row_sums(focus.is_used, corpus.reading.article_bounds) > 0
    return Survey(corpus, clues, found, is_used, theme_shift, focus, recalled, agreement)
