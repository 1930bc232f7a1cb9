"""Runs of capitalised words, with the links, particles and hyphens between them."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, among, flag, is_word, number
from storyscope.model.arrays import Flags, Ints, bounds_of, ranges, shifted
from storyscope.model.corpus import Cased
from storyscope.model.language import Language
from storyscope.model.reading import Reading

# Folded spellings.
Run = tuple[str, ...]

# A longer run is a list or a heading.
_MAX_RUN_TOKENS = 16
# The share of a capitalised word's uses that must have a hyphenated tail, as in "Ban Ki-moon".
_MIN_TAIL_SHARE = 0.4
_MAX_TAIL_LETTERS = 4


@dataclass(frozen=True)
class Runs:
    distinct: list[Run]
    # Per occurrence: its index in `distinct`, and its token range.
    run: Ints
    start: Ints
    stop: Ints
    # The words that the story writes without a capital more often than with one.
    ordinary: frozenset[str]


def _capitalised(cased: Cased, language: Language) -> Flags:
    """Per form."""
    has_capital = flag(cased.forms, lambda form: form != form.lower() and is_word(form))
    is_initial = flag(cased.forms, lambda form: form[1:] == ".")
    function_words = language.stop_words - language.titles - language.months.keys() - language.name_particles
    capitalised: Flags = has_capital & (is_initial | ~among(cased.folded, function_words))
    return capitalised


def _ordinary_words(cased: Cased, capitalised: Flags) -> frozenset[str]:
    words, word_of_form = number(cased.folded)
    uses = np.bincount(cased.tokens, minlength=len(cased.forms))
    surplus = np.bincount(word_of_form, np.where(capitalised, -uses, uses))
    return frozenset(words[word] for word in np.flatnonzero(surplus > 0).tolist())


def _hyphenated_tails(cased: Cased, capital: Flags, hyphen: Flags, language: Language) -> Flags:
    tokens = cased.tokens
    short = flag(cased.forms, lambda form: len(form) <= _MAX_TAIL_LETTERS and form.islower())
    short &= ~among(cased.folded, language.stop_words | language.name_modifiers)
    has_tail = capital & shifted(hyphen, 1) & shifted(short[tokens], 2)
    tails, uses = (np.bincount(tokens[where], minlength=len(cased.forms)) for where in (has_tail, capital))
    has_tail &= (tails >= np.maximum(2, _MIN_TAIL_SHARE * uses))[tokens]
    in_tail: Flags = shifted(has_tail, -1) | shifted(has_tail, -2)
    return in_tail


def find_runs(reading: Reading, cased: Cased, language: Language, is_noun: Flags | None = None) -> Runs:
    """`is_noun` flags the tokens whose capital only marks a noun."""
    tokens, sentence = cased.tokens, reading.sentence_of_token
    capitalised = _capitalised(cased, language)
    capital = capitalised[tokens]
    if is_noun is not None:
        capital &= ~is_noun
        capitalised &= np.bincount(tokens, np.where(is_noun, -1, 1), len(capitalised)) >= 0
    if language.capitalises_nouns or language.has_lower_case_titles:
        title = among(cased.folded, language.titles)[tokens]
        capital |= title & shifted(capital, 1) & (sentence == shifted(sentence, 1))
    hyphen = among(cased.forms, {HYPHEN})[tokens]
    particle = among(cased.folded, language.name_particles)[tokens]
    prefix = particle & shifted(among(cased.forms, {HYPHEN, DASH})[tokens], 1) & shifted(capital, 2)
    # A particle that is also a function word opens no name: "el Gobierno".
    opens = among(cased.folded, language.name_particles - language.stop_words)[tokens]
    capital |= opens & shifted(capital, 1) & (sentence == shifted(sentence, 1))
    inside = capital | _hyphenated_tails(cased, capital, hyphen, language) | prefix | shifted(prefix, -1)

    link = particle | among(cased.folded, language.name_links)[tokens]
    one_link = shifted(inside, -1) & (link | hyphen) & shifted(inside, 1)
    two_links = shifted(inside, -1) & link & shifted(link, 1) & shifted(inside, 2)
    inside |= one_link | two_links | shifted(two_links, -1)
    continues = inside & shifted(inside, -1) & (sentence == shifted(sentence, -1))
    start, stop = np.flatnonzero(inside & ~continues), np.flatnonzero(inside & ~shifted(continues, 1)) + 1
    start, stop = (ends[stop - start <= _MAX_RUN_TOKENS] for ends in (start, stop))

    folded = tuple(np.array(cased.folded, dtype=object)[tokens[ranges(start, stop)]].tolist())
    bounds = bounds_of(stop - start).tolist()
    distinct, run = number(map(folded.__getitem__, map(slice, bounds, bounds[1:])))
    return Runs(distinct, run, start, stop, _ordinary_words(cased, capitalised))
