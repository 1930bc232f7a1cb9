"""How well a term serves to say what some articles are about."""

import numpy as np

from storyscope.analysis.graph.story_graph import Counted
from storyscope.model.arrays import Floats

_PHRASE_GAIN, _MODIFIER_LOSS, _VERB_LOSS = 0.5, 0.6, 0.4


def newsworthiness(story: Counted) -> Floats:
    """Per term: reporters put it near the top, not in a formula, and it names a thing."""
    salience, uses = story.pairs.salience, np.diff(story.terms.postings.bounds)
    lead_share = (salience.total_lead + 1) / (uses + 5)
    worth: Floats = salience.fresh_share**1.5 * np.sqrt(lead_share) * (1 + _PHRASE_GAIN * salience.is_phrase)
    return worth * (1 - _MODIFIER_LOSS * salience.modifier_share) * (1 - _VERB_LOSS * salience.verb_share)
