"""The order in which a story's text is analysed."""

from dataclasses import replace
from functools import cache, partial

import numpy as np

from storyscope.analysis.terms.casing import restore_case
from storyscope.analysis.terms.copies import Wording
from storyscope.analysis.terms.forms import number, row_hashes
from storyscope.analysis.terms.furniture import find_boilerplate, find_non_prose
from storyscope.analysis.terms.lemmas import ask_about_words
from storyscope.analysis.terms.names.guessing import guess_names
from storyscope.analysis.terms.names.recognition import ask_about_names
from storyscope.analysis.terms.names.resolution import resolve_names
from storyscope.analysis.terms.names.runs import find_runs
from storyscope.analysis.terms.nouns import common_nouns, with_compound_titles
from storyscope.analysis.terms.phrases import ask_about_phrases
from storyscope.analysis.terms.sampling import Sampler
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.reading import Reading
from storyscope.model.stretches import join
from storyscope.model.tags import BackgroundTagger


def analyse(
    reading: Reading,
    *,
    days: Ints,
    sources: list[str],
    language: Language,
    tagger: BackgroundTagger,
    has_model: bool,
) -> Corpus:
    outlets, outlet = number(sources)
    spellings = Spellings.of(reading.forms, language)
    sentence_hashes = join(
        lambda part: row_hashes(spellings.hashes.take(reading.tokens[part.tokens]), part.bounds),
        reading.passages(),
    )

    # Copies and boilerplate each hide the other: a long shared footer makes short articles alike,
    # and a wire text's sentences recur. So exact copies are set aside first.
    wording = Wording.of(reading, spellings, days)
    exact = wording.exact_originals()
    furniture = find_non_prose(reading, spellings)
    furniture |= find_boilerplate(reading, sentence_hashes, days, outlet, exact)
    furniture &= ~reading.is_correction
    original = wording.originals(exact, furniture)
    is_content = (original == np.arange(len(days)))[reading.article_of_sentence] & ~furniture

    # Each question is put to the model before an earlier answer is needed, so both work at once.
    cased = restore_case(reading, spellings, language)
    sampler = Sampler.of(reading, cased, sentence_hashes, is_content, tagger)
    if language.capitalises_nouns:
        language = with_compound_titles(language, cased)
        # A noun that only opens sentences needs its capital back.
        sampler = replace(sampler, spellings=cased.shown)
    learn_words = cache(ask_about_words(sampler, language, has_model))
    naming, is_noun = sampler, None
    if language.capitalises_nouns:
        # Here names inflect, and only the parts of speech tell them from nouns.
        words = learn_words()
        is_noun = common_nouns(cased, words, reading, language)
        lemmas = [words.keys[word] for word in words.of_form.tolist()]
        naming = replace(sampler, cased=replace(cased, folded=lemmas))
    runs = find_runs(reading, naming.cased, language, is_noun)
    known_names = (
        ask_about_names(runs, naming, language) if has_model else partial(guess_names, runs, naming, language)
    )
    words = learn_words()
    accept_phrases = ask_about_phrases(words, runs, sampler, language)
    names = resolve_names(runs, known_names(), naming, language)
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
        phrases=accept_phrases(),
    )
