"""What readers mind in a timeline, though overlap with an editor's words does not measure it.

The costs are set, not learned. They are in the units of the rankers' scores."""

import numpy as np

from storyscope.analysis.timeline.candidates import NEWS_DAYS, Link
from storyscope.analysis.timeline.expressions import Kind
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Flags, Floats, Ints

_QUOTABLE_WORDS = (3, 70)
_EASY_WORDS = (9, 40)
# With more dates than this, a sentence is a list run together.
_MOST_DATES = 3
# A writer leaves out the year of a date this recent. A caption or a time stamp does not.
_RECENT_DAYS = 200
_TRUSTED_RECOLLECTIONS = 8
_USUAL_OFF_SUBJECT = 0.6
_PRELUDE_DAYS = 365
_WORST_FLAW = 3


def _weighed(costs: list[tuple[float, Flags | Floats | Ints]]) -> Floats:
    return sum((cost * flaw for cost, flaw in costs), np.zeros(len(costs[0][1])))


def is_quotable(survey: Survey) -> Flags:
    """Per candidate."""
    clues, sentence = survey.clues, survey.found.sentence
    words = clues.trait("words")[sentence]
    quotable: Flags = (words >= _QUOTABLE_WORDS[0]) & (words <= _QUOTABLE_WORDS[1])
    return quotable & (clues.bags.sizes(sentence) > 0) & (clues.dates[sentence] <= _MOST_DATES)


def _straying(survey: Survey) -> Floats:
    """From 0 to 1: how far each candidate is from what its day is remembered for, if it is."""
    found = survey.found
    recollections = found.total(found.is_told & (found.lag > NEWS_DAYS))
    trust = np.clip((recollections - 1) / _TRUSTED_RECOLLECTIONS, 0, 1)
    return trust[found.slot] * (1 - found.of_highest(survey.agreement["like_recollections"]))


def sentence_flaws(survey: Survey) -> Floats:
    """Per candidate: what to take off its score."""
    found, clues = survey.found, survey.clues

    def has(trait: str) -> Flags:
        return clues.trait(trait)[found.sentence] > 0

    words = clues.trait("words")[found.sentence].astype(float)
    in_body = ~survey.corpus.reading.is_headline[found.sentence]
    is_recent = found.lag < np.where(has("past"), _RECENT_DAYS, 2 * _RECENT_DAYS)
    is_caption = (found.kind == Kind.DATE) & (has("colons") | (found.has_year & is_recent))
    is_aside = (found.is_label | (found.verbs_before > 1)) & (found.lag > 0)
    return _weighed(
        [
            # Any other sentence is better than one that its own article takes back.
            (100, clues.is_retracted[found.sentence]),
            # It does not stand alone.
            (0.6, has("leans") | has("opens_with_pronoun")),
            (0.3, has("connects")),
            (0.4, clues.blemishes.points_back[found.sentence]),
            (0.5, has("opens_with_quote") | (has("quotes") & has("personal"))),
            (0.7, has("opens_lower")),
            (0.5, in_body & ~has("is_closed")),
            (0.2, in_body * np.maximum(0, _EASY_WORDS[0] - words)),
            (0.6, ~in_body),
            # It is not one plain statement.
            (0.5, has("questions") | (~in_body & (has("colons") | has("personal")))),
            (1.4, has("credits") | is_caption),
            (0.8, in_body & (has("run_ons") | has("stamps") | clues.blemishes.has_heading[found.sentence])),
            (0.3, np.clip(clues.bags.repeats[found.sentence] - 1, 0, 4)),
            (0.6, clues.dates[found.sentence] >= _MOST_DATES),
            (0.04, np.maximum(0, words - _EASY_WORDS[1])),
            # It may not be a report of this day.
            (0.5, found.is_plan),
            (0.5, found.is_elsewhere),
            (1.2, found.is_bound),
            (0.9, is_aside),
            (0.2, found.lag > NEWS_DAYS),
            (0.25, found.link == Link.NEXT_DAY),
            (1.0, _straying(survey)),
        ]
    )


def _is_fragment(survey: Survey) -> Flags:
    """Per candidate: it leans on the sentence before, or is lines of a chronology run together."""
    clues, sentence = survey.clues, survey.found.sentence
    is_list = (clues.dates[sentence] > 1) & (clues.trait("is_closed")[sentence] == 0)
    fragments: Flags = is_list | (clues.trait("leans")[sentence] > 0)
    return fragments


def day_flaws(survey: Survey, flaws: Floats) -> Floats:
    """Per slot: what to take off its score, given the flaws of its sentences."""
    found, coverage = survey.found, survey.coverage
    is_late = found.is_mention & (found.lag > NEWS_DAYS)
    late, mentions = found.total(is_late), found.total(found.is_mention)
    # A background date is recalled for comparison, or as a baseline: rarely as something the subject did.
    is_pertinent = (survey.focus.subject[found.sentence] > 0) & found.is_told & ~found.is_label
    off_subject = found.total(is_late & ~is_pertinent) / np.maximum(1, mentions)
    background = np.maximum(0, off_subject - _USUAL_OFF_SUBJECT) / (1 - _USUAL_OFF_SUBJECT)
    # Nothing was written at the time, and only one day's articles ever look back to it.
    recalling_days = found.count_distinct(survey.clues.published[found.sentence], found.lag > NEWS_DAYS)
    is_footnote = (recalling_days == 1) & (found.total(found.lag <= NEWS_DAYS) == 0)
    least_flaw = _WORST_FLAW - found.highest(np.maximum(0, _WORST_FLAW - flaws))
    return _weighed(
        [
            (0.5, background * np.log1p(late)),
            (0.7, (found.day < coverage.first - _PRELUDE_DAYS) | (found.day > coverage.last)),
            (0.5, found.is_month),
            (0.3, least_flaw),
            (0.7, is_footnote),
            (0.7, found.total(~_is_fragment(survey) & (found.link != Link.FOLLOWS_MENTION)) == 0),
        ]
    )
