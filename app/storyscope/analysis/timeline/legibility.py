"""What readers mind in a summary, though overlap with an editor's words does not measure it."""

import numpy as np

from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Flags, Floats

_WORDS = (3, 70)
_EASY_WORDS = 40


def is_quotable(survey: Survey) -> Flags:
    """Per candidate."""
    words = survey.clues.trait("words")[survey.found.sentence]
    quotable: Flags = (words >= _WORDS[0]) & (words <= _WORDS[1])
    return quotable & (np.diff(survey.clues.bags.bounds)[survey.found.sentence] > 0)


def flaws(survey: Survey) -> Floats:
    """Per candidate: what to take off its score."""
    found = survey.found

    def trait(name: str) -> Floats:
        return survey.clues.trait(name)[found.sentence].astype(float)

    is_headline = survey.clues.place[found.sentence] == 0
    total: Floats = (
        0.5 * np.maximum(trait("leans"), trait("opens_with_pronoun"))
        + 0.5 * trait("opens_with_quote")
        + 0.7 * trait("opens_lower")
        + 0.5 * (1 - trait("is_closed")) * ~is_headline
        + 1.0 * (trait("credits") > 0)
        + 0.5 * (trait("questions") > 0)
        + 0.04 * np.maximum(0, trait("words") - _EASY_WORDS)
        + 0.5 * (found.lag < 0)
        + 0.3 * found.is_bound
    )
    return total
