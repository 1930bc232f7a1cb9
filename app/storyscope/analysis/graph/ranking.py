"""How likely a bursting pair is to name an event: a log-linear score over what is known of the pair
and its terms. benchmarks/train_edges.py learns the weights."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats, Ints, bounds_of, owners_of, ranges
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
    def _positions(self) -> list[int]:
        ends: list[int] = self.terms.article_bounds[[self.rows.start, self.rows.stop]].tolist()
        return ends

    def _uses(self, terms: Ints) -> Ints:
        return self.terms.postings.bounds[terms + 1] - self.terms.postings.bounds[terms]

    def _surprise(self, terms: Ints) -> Floats:
        """How far each term's use here exceeds chance, as a Poisson log-likelihood ratio. It is measured
        against the window's words, so that a few long articles do not make every term burst."""
        start, stop = self._positions
        expected = (self._uses(terms) + 1) * max(1, stop - start) / max(1, len(self.terms.sequence))
        first, last = self.terms.postings.spans(terms, start, stop)
        observed = np.maximum(last - first, expected)
        surprise: Floats = observed * np.log(observed / expected) - observed + expected
        return surprise

    def _lead(self, terms: Ints) -> Floats:
        """Each term's mentions here, weighted by how near the top they are."""
        distinct, which = np.unique(terms, return_inverse=True)
        first, last = self.terms.postings.spans(distinct, *self._positions)
        leads = self.salience.lead.take(self.terms.postings.positions[ranges(first, last)])
        return np.asarray(
            np.bincount(owners_of(bounds_of(last - first)), leads, len(distinct))[which], np.float64
        )

    def candidates(self, counts: PairCounts, wanted: int) -> Ints:
        is_used = np.zeros(len(self.terms.keys), dtype=bool)
        is_used[counts.source] = is_used[counts.target] = True
        used, promise = np.flatnonzero(is_used), np.zeros(len(is_used))
        promise[used] = np.sqrt(1 + self._surprise(used)) * self.salience.fresh_share[used]
        strength = (
            (counts.salience + 1e-3 * counts.articles) * promise[counts.source] * promise[counts.target]
        )
        cut = np.partition(strength, -wanted)[-wanted] if wanted < len(strength) else 0
        near = np.flatnonzero(strength >= cut)
        return near[np.lexsort((counts.target[near], counts.source[near], -strength[near]))][:wanted]

    def features(self, counts: PairCounts) -> dict[str, Floats]:
        salience, ends = self.salience, np.stack([counts.source, counts.target])
        lead, total_lead, uses = self._lead(ends), salience.total_lead[ends], self._uses(ends)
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
