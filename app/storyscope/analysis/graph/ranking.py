"""How likely a bursting pair is to name an event: a log-linear score over what is known of the pair
and its terms. benchmarks/train_edges.py learns the weights."""

import json
from functools import cache
from pathlib import Path

import numpy as np

from storyscope.analysis.graph.cooccurrence import PairCounts
from storyscope.model.arrays import Floats, Ints
from storyscope.model.terms import Salience, Terms

WEIGHTS_FILE = Path(__file__).with_name("edge_weights.json")
# Only this many of the most salient pairs are scored, unless more are to be drawn.
CANDIDATES = 400


@cache
def shipped_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text())
    return weights


def most_salient(counts: PairCounts, wanted: int) -> Ints:
    strength = counts.salience + 1e-3 * counts.articles
    cut = np.partition(strength, -wanted)[-wanted] if wanted < len(strength) else 0
    near = np.flatnonzero(strength >= cut)
    return near[np.lexsort((counts.target[near], counts.source[near], -strength[near]))][:wanted]


def edge_features(
    counts: PairCounts, terms: Terms, salience: Salience, rows: range, share: float
) -> dict[str, Floats]:
    """`share` is the window's share of the story's articles."""
    ends = np.stack([counts.source, counts.target])
    positions = slice(*terms.article_bounds[[rows.start, rows.stop]])
    lead = np.bincount(terms.sequence[positions], salience.lead[positions], len(terms.keys))[ends]
    total_lead, uses = (
        salience.total_lead[ends],
        terms.postings.bounds[ends + 1] - terms.postings.bounds[ends],
    )
    burst = np.log((lead + 1) / (total_lead * share + 1))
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


def prominence(features: dict[str, Floats], weights: dict[str, float]) -> Floats:
    return np.asarray(np.exp(sum(weights[name] * values for name, values in features.items())))
