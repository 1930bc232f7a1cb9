"""How likely a bursting pair is to name an event: a log-linear score over what is known of the pair
and its terms. benchmarks/train_edges.py learns the weights."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats, Ints
from storyscope.model.terms import Salience, Terms

WEIGHTS_FILE = Path(__file__).with_name("edge_weights.json")
# Only this many pairs are scored, unless more are to be drawn.
CANDIDATES = 400
# Not learned, because the training topics have no tables or daily formulas to learn it from.
_FRESHNESS_POWER = 1.5


@cache
def shipped_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text())
    return weights


@dataclass(frozen=True)
class WindowRanker:
    terms: Terms
    salience: Salience
    rows: range
    # The window's share of the story's articles.
    share: float

    @cached_property
    def _positions(self) -> slice:
        return slice(*self.terms.article_bounds[[self.rows.start, self.rows.stop]])

    def _surprise(self) -> Floats:
        """Per term: how far its use here exceeds chance, as a Poisson log-likelihood ratio. It is measured
        against the window's words, so that a few long articles do not make every term burst."""
        sequence, uses = self.terms.sequence[self._positions], np.diff(self.terms.postings.bounds)
        expected = (uses + 1) * max(1, len(sequence)) / max(1, len(self.terms.sequence))
        observed = np.maximum(np.bincount(sequence, minlength=len(uses)), expected)
        surprise: Floats = observed * np.log(observed / expected) - observed + expected
        return surprise

    def candidates(self, counts: PairCounts, wanted: int) -> Ints:
        promise = np.sqrt(1 + self._surprise()) * self.salience.fresh_share
        strength = (
            (counts.salience + 1e-3 * counts.articles) * promise[counts.source] * promise[counts.target]
        )
        cut = np.partition(strength, -wanted)[-wanted] if wanted < len(strength) else 0
        near = np.flatnonzero(strength >= cut)
        return near[np.lexsort((counts.target[near], counts.source[near], -strength[near]))][:wanted]

    def features(self, counts: PairCounts) -> dict[str, Floats]:
        terms, salience, ends = self.terms, self.salience, np.stack([counts.source, counts.target])
        lead = np.bincount(terms.sequence[self._positions], salience.lead[self._positions], len(terms.keys))[
            ends
        ]
        total_lead, uses = (
            salience.total_lead[ends],
            terms.postings.bounds[ends + 1] - terms.postings.bounds[ends],
        )
        burst = np.log((lead + 1) / (total_lead * self.share + 1))
        # Terms that reporters keep for the top of an article tell of events; the rest is background.
        lead_share = np.log((total_lead + 1) / (uses + 5))
        return {
            "salience": np.log(counts.salience + 0.1),
            "articles": np.log(counts.articles),
            "story_salience": np.log(counts.total_salience + 1),
            "story_count": np.log(counts.total_count),
            "lower_term_burst": burst.min(axis=0),
            "higher_term_burst": burst.max(axis=0),
            "lower_lead_share": lead_share.min(axis=0),
            "higher_lead_share": lead_share.max(axis=0),
            "phrases": salience.is_phrase[ends].sum(axis=0),
            "verbs": salience.verb_share[ends].sum(axis=0),
            "modifiers": salience.modifier_share[ends].sum(axis=0),
        }

    def prominence(self, counts: PairCounts, weights: dict[str, float]) -> Floats:
        learned = sum(weights[name] * values for name, values in self.features(counts).items())
        freshness = self.salience.fresh_share[counts.source] * self.salience.fresh_share[counts.target]
        return np.asarray(np.exp(learned) * freshness**_FRESHNESS_POWER)
