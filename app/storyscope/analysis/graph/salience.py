"""How prominently the articles state things. Salience only ranks; it never changes a count."""

from itertools import pairwise

import numpy as np

from storyscope.analysis.terms.forms import among, flag, ngram_hashes
from storyscope.model.arrays import Flags, Floats, Hashes, Ints, firsts, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.stretches import join, stretches, tally
from storyscope.model.terms import Salience, Terms

# Sentence salience is stored in a byte, in steps of one part in this many.
UNIT = 64

_QUOTATION_MARKS = frozenset('"“”„«»')
_LEAD_SENTENCES = 4
_NARRATION, _WITHOUT_LEADS = 0.3, 0.3
_RUN_TERMS, _STALE_ARTICLES, _STALE_DAYS = 3, 2, 14
_FORMULA_SHARE = 0.25


def _staleness(corpus: Corpus, terms: Terms, sizes: Ints) -> Floats:
    """Per sentence: the share of its runs of terms that other articles had written well before."""
    # Hash and position sort as one number. The hash's low bits are its well-mixed ones.
    bits = np.uint64(len(terms.sequence).bit_length())

    def runs(part: slice) -> Hashes:
        reach = slice(part.start, part.stop + _RUN_TERMS - 1)
        sentence, hashes = (
            terms.sentence[reach],
            ngram_hashes(terms.sequence[reach].astype(np.uint64), _RUN_TERMS),
        )
        whole = np.flatnonzero(sentence[: 1 - _RUN_TERMS] == sentence[_RUN_TERMS - 1 :])
        packed: Hashes = hashes[whole] << bits | (whole + part.start).view(np.uint64)
        return packed

    packed = join(runs, stretches(0, len(terms.sequence)))
    packed.sort()

    def stale_sentences(part: slice) -> Ints:
        hashes = packed[part] >> bits
        # Most runs are written only once.
        repeats = ~firsts(hashes)
        recurring = np.flatnonzero(repeats | shifted(repeats, 1))
        position = (packed[part][recurring] ^ hashes[recurring] << bits).view(np.int64)
        sentence, begins = terms.sentence[position], ~repeats[recurring]
        article, first = (
            corpus.reading.article_of_sentence[sentence],
            np.flatnonzero(begins)[np.cumsum(begins) - 1],
        )
        articles, days = np.cumsum(begins | firsts(article)), corpus.days[article]
        is_stale = (articles - articles[first] >= _STALE_ARTICLES) & (days - days[first] >= _STALE_DAYS)
        stale: Ints = sentence[is_stale]
        return stale

    # Cut where a hash begins, so that all uses of a run are seen together.
    cuts = packed.searchsorted(packed[[part.start for part in stretches(0, len(packed))[1:]]] >> bits << bits)
    stale = join(stale_sentences, [slice(*ends) for ends in pairwise([0, *cuts.tolist(), len(packed)])])
    share: Floats = tally(stale, len(sizes)) / np.maximum(1, sizes - (_RUN_TERMS - 1))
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
        return reading.count_in_sentences(cased.numbering.among(words), cased.tokens) > 0

    sizes = np.diff(
        terms.sentence.searchsorted(np.arange(len(corpus.is_furniture) + 1, dtype=terms.sentence.dtype))
    )
    depth, staleness = reading.sentence_depths, _staleness(corpus, terms, sizes)
    freshness = _freshness(staleness)
    # Reports open with their news. Briefings and speeches open with the same words every day.
    openings = np.repeat(staleness, sizes * (depth < _LEAD_SENTENCES))
    trust = _freshness(openings.sum(keepdims=True) / max(1, len(openings)))

    def lead(half_depth: float) -> Floats:
        weight: Floats = trust / (1 + (depth / half_depth) ** 2) + (1 - trust) * _WITHOUT_LEADS
        return weight

    is_dated = holds(frozenset([*language.weekdays, *language.relative_days]))
    emphasis = lead(_LEAD_SENTENCES / 2) + lead(_LEAD_SENTENCES * 1.5) + trust * is_dated
    sentence = freshness * (emphasis + _NARRATION * ~holds(_QUOTATION_MARKS))
    position_lead = np.repeat((freshness * lead(_LEAD_SENTENCES)).astype(np.float32), sizes)
    is_verb, is_modifier = (among(corpus.words.part_of_speech, kinds) for kinds in ({"VERB"}, {"ADJ", "ADV"}))

    def measures(part: slice) -> list[Floats | Flags]:
        last_form = cased.tokens.take(terms.token_stop[part] - 1)
        return [
            position_lead[part],
            freshness.take(terms.sentence[part]),
            is_verb.take(last_form),
            is_modifier.take(last_form),
        ]

    uses, sums = np.diff(terms.postings.bounds), np.zeros((4, len(terms.keys)))
    for part in stretches(0, len(terms.sequence)):
        for total, values in zip(sums, measures(part), strict=True):
            np.add.at(total, terms.sequence[part], values.astype(np.float64, copy=False))
    total_lead, fresh, verbs, modifiers = sums.astype(np.float32)
    return Salience(
        sentence=(UNIT * sentence).astype(np.uint8),
        lead=position_lead,
        total_lead=total_lead,
        fresh_share=(fresh + 1) / (uses + 1),
        verb_share=verbs / uses,
        modifier_share=modifiers / uses,
        is_phrase=flag(terms.kinds, "phrase".__eq__),
    )
