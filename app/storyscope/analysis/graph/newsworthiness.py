"""How well a term serves to say what some articles are about."""

import numpy as np

from storyscope.model.arrays import Floats
from storyscope.model.terms import Salience, Terms

_PHRASE_GAIN, _MODIFIER_LOSS, _VERB_LOSS = 0.5, 0.6, 0.4


def newsworthiness(terms: Terms, salience: Salience) -> Floats:
    """Per term: reporters put it near the top, not in a formula, and it names a thing."""
    uses = np.diff(terms.postings.bounds)
    lead_share = (salience.total_lead + 1) / (uses + 5)
    worth: Floats = salience.fresh_share**1.5 * np.sqrt(lead_share) * (1 + _PHRASE_GAIN * salience.is_phrase)
    return worth * (1 - _MODIFIER_LOSS * salience.modifier_share) * (1 - _VERB_LOSS * salience.verb_share)
