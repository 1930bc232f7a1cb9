"""The order in which a story's text is analysed."""

import numpy as np

from storyscope.analysis.terms.casing import restore_case
from storyscope.analysis.terms.copies import find_originals
from storyscope.analysis.terms.forms import number, row_hashes, token_hashes
from storyscope.analysis.terms.furniture import find_boilerplate, find_non_prose
from storyscope.analysis.terms.lemmas import learn_words
from storyscope.analysis.terms.names import find_names
from storyscope.analysis.terms.phrases import find_phrases
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.reading import Reading
from storyscope.model.tags import Tagger


def analyse(
    reading: Reading, *, days: Ints, sources: list[str], language: Language, tagger: Tagger
) -> Corpus:
    outlets, outlet = number(sources)
    hashes = token_hashes(reading)
    sentence_hashes = row_hashes(hashes, reading.sentence_bounds)

    # Copies and boilerplate each hide the other: a long shared footer makes short articles alike,
    # and a wire text's sentences recur. So exact copies are set aside first.
    non_prose = find_non_prose(reading, language)
    exact = find_originals(reading, hashes, days, np.ones_like(non_prose))
    furniture = non_prose | find_boilerplate(reading, sentence_hashes, days, outlet, exact)
    original = find_originals(reading, hashes, days, furniture)
    is_content = (original == np.arange(len(days)))[reading.article_of_sentence] & ~furniture

    cased = restore_case(reading, language)
    sampler = Sampler.of(reading, cased, sentence_hashes, ~is_content | reading.is_headline, tagger)
    words = learn_words(cased, sampler, language)
    names = find_names(sampler, language)
    return Corpus(
        reading=reading,
        days=days,
        outlet=outlet,
        outlets=outlets,
        original=original,
        is_furniture=furniture,
        cased=cased,
        words=words,
        names=names,
        phrases=find_phrases(words, names, is_content, sampler, language),
    )
