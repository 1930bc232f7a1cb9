"""Every candidate day with its score and its best sentences. Any period and length is chosen from this."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.bulletin_scores import bulletin_quality, bulletin_score
from storyscope.analysis.timeline.day_features import day_features
from storyscope.analysis.timeline.legibility import day_flaws, is_quotable, sentence_flaws
from storyscope.analysis.timeline.network import Weights
from storyscope.analysis.timeline.sentence_features import sentence_features
from storyscope.analysis.timeline.survey import Slate, Survey
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of
from storyscope.model.stretches import join_columns

_SHORTLIST = 40


@dataclass(frozen=True)
class Ranking:
    survey: Slate
    # Per slot: the log-odds that an editor would choose it, and its run of the shortlist.
    score: Floats
    bounds: Ints
    # The best candidates of each slot, best first, with their scores.
    shortlist: Ints
    quality: Floats


def rank(survey: Survey, weights: Weights) -> Ranking:
    def judge(part: Survey) -> tuple[Floats, Floats, Flags]:
        return weights.sentences.score(sentence_features(part)), sentence_flaws(part), is_quotable(part)

    found, (quality, flaws, quotable) = survey.found, join_columns(judge, survey.parts())
    score = weights.days.score(day_features(survey, quality))
    if bulletins := survey.clues.bulletins:
        quality = bulletin_quality(survey, bulletins)
        score = bulletin_score(survey, bulletins, score, quality - flaws)
    quality, score = quality - flaws, score - day_flaws(survey, flaws)

    usable = np.flatnonzero(quotable)
    usable = usable[np.lexsort((-quality[usable], found.slot[usable]))]
    slot = found.slot[usable]
    shortlist = usable[np.arange(len(slot)) - np.searchsorted(slot, slot) < _SHORTLIST]
    bounds = bounds_of(np.bincount(found.slot[shortlist], minlength=len(score)))
    return Ranking(survey, score, bounds, shortlist, quality[shortlist])
