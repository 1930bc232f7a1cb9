"""How prominently the articles state things. Salience only ranks; it never changes a count."""

import numpy as np

from storyscope.analysis.terms.forms import flag
from storyscope.model.arrays import Flags, Floats, Ints, bounds_of, row_sums
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.terms import Salience, Terms

# Sentence salience is stored in a byte, in steps of one part in this many.
UNIT = 64

_QUOTATION_MARKS = frozenset('"“”„«»')
_NARRATION = 0.3


def _lead(depth: Ints, half_depth: int) -> Floats:
    """1 at the top of an article, and half that at `half_depth` sentences."""
    weight: Floats = 1 / (1 + (depth / half_depth) ** 2)
    return weight


def measure_salience(corpus: Corpus, terms: Terms, language: Language) -> Salience:
    """A sentence counts for standing near the top, for naming a recent day, and for not being a quotation.
    The last two find the news in speeches and live blogs, which have no lead."""
    reading, cased = corpus.reading, corpus.cased

    def holds(words: frozenset[str]) -> Flags:
        return row_sums(flag(cased.folded, words.__contains__)[cased.tokens], reading.sentence_bounds) > 0

    prose_before = bounds_of((~corpus.is_furniture).astype(np.int8))
    depth = prose_before[:-1] - prose_before[reading.article_bounds[reading.article_of_sentence]]
    is_dated = holds(frozenset([*language.weekdays, *language.relative_days]))
    sentence = _lead(depth, 2) + _lead(depth, 6) + is_dated + _NARRATION * ~holds(_QUOTATION_MARKS)

    lead = _lead(depth, 4)[terms.sentence].astype(np.float32)
    last_form, uses = cased.tokens[terms.token_stop - 1], np.diff(terms.postings.bounds)

    def share(*parts_of_speech: str) -> Floats:
        tagged = flag(corpus.words.part_of_speech, parts_of_speech.__contains__)[last_form]
        return np.asarray(np.bincount(terms.sequence, tagged, len(uses)) / uses, dtype=np.float32)

    return Salience(
        sentence=(UNIT * sentence).astype(np.uint8),
        lead=lead,
        total_lead=np.bincount(terms.sequence, lead, len(uses)).astype(np.float32),
        verb_share=share("VERB"),
        modifier_share=share("ADJ", "ADV"),
        is_phrase=flag(terms.kinds, "phrase".__eq__),
    )
