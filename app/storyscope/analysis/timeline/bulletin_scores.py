"""The rankers learned from news reports. For bulletins, what is new counts for more."""

import numpy as np

from storyscope.analysis.timeline.bulletins import Bulletins
from storyscope.analysis.timeline.candidates import Link
from storyscope.analysis.timeline.survey import Survey
from storyscope.model.arrays import Floats

_LEARNED_SHARE, _NEWS_SHARE, _DECISION_SHARE = 0.5, 2, 0.5
_SOON_DAYS = 14


def bulletin_quality(survey: Survey, bulletins: Bulletins) -> Floats:
    """Per candidate. The best sentence states a decision, and when it takes effect, in words that are new."""
    found, clues, mentions = survey.found, survey.clues, survey.clues.mentions
    ahead = mentions.day - clues.published[mentions.sentence]
    takes_effect = mentions.sentence[(ahead >= 0) & (ahead <= _SOON_DAYS) & (mentions.is_bound | (ahead > 0))]
    decisions = np.minimum(2, clues.trait("decisions")[found.sentence])
    quality: Floats = (
        np.sqrt(found.of_highest(bulletins.gist[found.sentence]))
        + 0.4 * found.of_highest(survey.agreement["like_day"])
        + np.where(bulletins.announces[found.sentence], 0.9, 0.6) * decisions
        + 0.8 * np.isin(found.sentence, takes_effect)
        - 0.5 * (clues.trait("hedges")[found.sentence] > 0)
        - 0.5 * ((found.lag > 1) | (found.link == Link.NEXT_DAY))
        - 1.0 * (found.lag < 0)
        - 1.5 * clues.formula[found.sentence]
    )
    return quality


def bulletin_score(survey: Survey, bulletins: Bulletins, learned: Floats, quality: Floats) -> Floats:
    """Per slot. A day of talk ranks below one with a decision to quote, as `quality` tells."""
    found = survey.found
    news = found.highest(bulletins.news[found.article] * (found.link == Link.SAME_DAY))
    usual = np.median(bulletins.news[survey.corpus.is_counted]) + 1e-9
    decision = found.highest(np.maximum(0, quality))
    score: Floats = (
        _LEARNED_SHARE * learned + _NEWS_SHARE * np.log1p(news / usual) + _DECISION_SHARE * decision
    )
    return score
