"""How prominently the articles state things. Salience only ranks; it never changes a count."""

import numpy as np

from storyscope.analysis.terms.forms import flag, ngram_hashes
from storyscope.model.arrays import Flags, Floats, firsts, row_sums, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.terms import Salience, Terms

# Sentence salience is stored in a byte, in steps of one part in this many.
UNIT = 64

_QUOTATION_MARKS = frozenset('"“”„«»')
_LEAD_SENTENCES = 4
_NARRATION, _WITHOUT_LEADS = 0.3, 0.3
_RUN_TERMS, _STALE_ARTICLES, _STALE_DAYS = 3, 2, 14
_FORMULA_SHARE = 0.25


def _staleness(corpus: Corpus, terms: Terms) -> Floats:
    """Per sentence: the share of its runs of terms that other articles had written well before."""
    is_whole = terms.sentence == shifted(terms.sentence + 1, _RUN_TERMS - 1) - 1
    runs = np.flatnonzero(is_whole).astype(np.uint64)
    hashes = ngram_hashes(terms.sequence.astype(np.uint64), _RUN_TERMS)[is_whole]
    # Hash and position sort as one number. The hash's low bits are its well-mixed ones.
    bits = np.uint64(len(terms.sequence).bit_length())
    packed = np.sort(hashes << bits | runs)
    position, begins = (packed ^ (packed >> bits << bits)).astype(np.int64), firsts(packed >> bits)
    article = terms.segment[position] // 2
    first = np.flatnonzero(begins)[np.cumsum(begins) - 1]
    articles, days = np.cumsum(begins | firsts(article)), corpus.days[article]
    is_stale = (articles - articles[first] >= _STALE_ARTICLES) & (days - days[first] >= _STALE_DAYS)
    sentence, size = terms.sentence[position], len(corpus.is_furniture)
    share: Floats = np.bincount(sentence, is_stale, size) / np.maximum(
        1, np.bincount(sentence, minlength=size)
    )
    return share


def _freshness(staleness: Floats) -> Floats:
    """Near 1 for a sentence with a stock phrase in it, near 0 for a formula with new figures."""
    fresh: Floats = 1 / (1 + (staleness / _FORMULA_SHARE) ** 4)
    return fresh


def measure_salience(corpus: Corpus, terms: Terms, language: Language) -> Salience:
    """A sentence counts for standing near the top, for naming a recent day, for not being a quotation,
    and for not being a formula."""
    reading, cased = corpus.reading, corpus.cased

    def holds(words: frozenset[str]) -> Flags:
        return row_sums(flag(cased.folded, words.__contains__)[cased.tokens], reading.sentence_bounds) > 0

    depth, staleness = reading.sentence_depths, _staleness(corpus, terms)
    freshness = _freshness(staleness)
    # Reports open with their news. Briefings and speeches open with the same words every day.
    openings = terms.sentence[depth[terms.sentence] < _LEAD_SENTENCES]
    trust = _freshness(staleness[openings].sum(keepdims=True) / max(1, len(openings)))

    def lead(half_depth: float) -> Floats:
        weight: Floats = trust / (1 + (depth / half_depth) ** 2) + (1 - trust) * _WITHOUT_LEADS
        return weight

    is_dated = holds(frozenset([*language.weekdays, *language.relative_days]))
    emphasis = lead(_LEAD_SENTENCES / 2) + lead(_LEAD_SENTENCES * 1.5) + trust * is_dated
    sentence = freshness * (emphasis + _NARRATION * ~holds(_QUOTATION_MARKS))
    position_lead = (freshness * lead(_LEAD_SENTENCES))[terms.sentence].astype(np.float32)
    last_form, uses = cased.tokens[terms.token_stop - 1], np.diff(terms.postings.bounds)

    def per_term(values: Floats | Flags) -> Floats:
        return np.asarray(np.bincount(terms.sequence, values, len(uses)), dtype=np.float32)

    def share(*parts_of_speech: str) -> Floats:
        return per_term(flag(corpus.words.part_of_speech, parts_of_speech.__contains__)[last_form]) / uses

    return Salience(
        sentence=(UNIT * sentence).astype(np.uint8),
        lead=position_lead,
        total_lead=per_term(position_lead),
        fresh_share=(per_term(freshness[terms.sentence]) + 1) / (uses + 1),
        verb_share=share("VERB"),
        modifier_share=share("ADJ", "ADV"),
        is_phrase=flag(terms.kinds, "phrase".__eq__),
    )
