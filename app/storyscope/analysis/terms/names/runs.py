"""Runs of capitalised words, with the links, particles and hyphens between them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, among, flag, is_word, number
from storyscope.model.arrays import Flags, Ints, bounds_of, ranges, shifted
from storyscope.model.corpus import Cased
from storyscope.model.language import Language
from storyscope.model.reading import Passage, Reading
from storyscope.model.stretches import join_columns, stretches, tally

# Folded spellings.
Run = tuple[str, ...]

# A longer run is a list or a heading.
_MAX_RUN_TOKENS = 16
# The share of a capitalised word's uses that must have a hyphenated tail, as in "Ban Ki-moon".
_MIN_TAIL_SHARE = 0.4
_MAX_TAIL_LETTERS = 4
# How many tokens away the rules look.
_REACH = 12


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


def _ordinary_words(cased: Cased, capitalised: Flags, is_noun: Flags | None) -> frozenset[str]:
    words, word_of_form = number(cased.folded)
    uses = tally(cased.tokens, len(cased.forms))
    if is_noun is not None:
        capitalised = capitalised & (2 * tally(cased.tokens, len(uses), is_noun) <= uses)
    surplus = np.bincount(word_of_form, np.where(capitalised, -uses, uses))
    return frozenset(words[word] for word in np.flatnonzero(surplus > 0).tolist())


def _spelled(cased: Cased, start: Ints, stop: Ints) -> Iterator[Run]:
    spellings = np.array(cased.folded, dtype=object)
    for part in stretches(0, len(start)):
        folded = tuple(spellings[cased.tokens[ranges(start[part], stop[part])]].tolist())
        bounds = bounds_of(stop[part] - start[part]).tolist()
        yield from map(folded.__getitem__, map(slice, bounds, bounds[1:]))


def find_runs(reading: Reading, cased: Cased, language: Language, is_noun: Flags | None = None) -> Runs:
    """`is_noun` flags the tokens whose capital only marks a noun."""
    capitalised, is_title = _capitalised(cased, language), among(cased.folded, language.titles)
    is_hyphen, is_stroke = among(cased.forms, {HYPHEN}), among(cased.forms, {HYPHEN, DASH})
    is_particle = among(cased.folded, language.name_particles)
    is_link = is_particle | among(cased.folded, language.name_links)
    # A particle that is also a function word opens no name: "el Gobierno".
    opens = among(cased.folded, language.name_particles - language.stop_words)
    is_tail = flag(cased.forms, lambda form: len(form) <= _MAX_TAIL_LETTERS and form.islower())
    is_tail &= ~among(cased.folded, language.stop_words | language.name_modifiers)

    def capitals(passage: Passage) -> tuple[Ints, Flags, Flags, Flags]:
        """The tokens, and which of them count as capitalised, are a prefix, or have a hyphenated tail."""
        tokens, goes_on = cased.tokens[passage.tokens].astype(np.intp), shifted(passage.follows, 1)
        capital = capitalised[tokens]
        if is_noun is not None:
            capital &= ~is_noun[passage.tokens]
        if language.capitalises_nouns or language.has_lower_case_titles:
            capital |= is_title[tokens] & shifted(capital, 1) & goes_on
        prefix = is_particle[tokens] & shifted(is_stroke[tokens], 1) & shifted(capital, 2)
        capital |= opens[tokens] & shifted(capital, 1) & goes_on
        return tokens, capital, prefix, capital & shifted(is_hyphen[tokens], 1) & shifted(is_tail[tokens], 2)

    def with_and_without_tails(passage: Passage) -> list[Ints]:
        tokens, capital, _, has_tail = capitals(passage)
        return [tokens[passage.where(flags)].astype(np.int32) for flags in (has_tail, capital)]

    passages = reading.passages(_REACH)
    tails, uses = (tally(forms, len(cased.forms)) for forms in join_columns(with_and_without_tails, passages))
    takes_tail = tails >= np.maximum(2, _MIN_TAIL_SHARE * uses)

    def find(passage: Passage) -> list[Ints]:
        tokens, capital, prefix, has_tail = capitals(passage)
        has_tail &= takes_tail[tokens]
        inside = capital | shifted(has_tail, -1) | shifted(has_tail, -2) | prefix | shifted(prefix, -1)
        link = is_link[tokens]
        one_link = shifted(inside, -1) & (link | is_hyphen[tokens]) & shifted(inside, 1)
        two_links = shifted(inside, -1) & link & shifted(link, 1) & shifted(inside, 2)
        inside |= one_link | two_links | shifted(two_links, -1)
        continues = inside & shifted(inside, -1) & passage.follows
        start, stop = passage.where(inside & ~continues), passage.where(inside & ~shifted(continues, 1)) + 1
        return [passage.in_story(ends[stop - start <= _MAX_RUN_TOKENS]) for ends in (start, stop)]

    start, stop = join_columns(find, passages)
    distinct, run = number(_spelled(cased, start, stop))
    return Runs(distinct, run, start, stop, _ordinary_words(cased, capitalised, is_noun))
