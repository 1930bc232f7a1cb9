"""Truecasing: a capital marks a name only where the writer had a choice."""

from typing import NamedTuple

import numpy as np

from storyscope.analysis.terms.forms import DASH, among, flag, number
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Flags, Ints, row_sums, shifted
from storyscope.model.corpus import Cased
from storyscope.model.language import Language
from storyscope.model.reading import Passage, Reading
from storyscope.model.stretches import join_columns, tally

_OPENERS = {
    '"',
    "“",
    "‘",
    "„",
    "«",
    "¿",
    "¡",
    "'",
    ":",
    "|",
    "—",
    "–",
    "--",
    " --",
    DASH,
    "•",
    ")",
    "...",
    "…",
    "*",
    "?",
    "!",
    ".",
}
_HEADLINE_WORDS_PER_LOWER = 7
_MIN_SHOUTED_LETTERS = 8
_MAX_ACRONYM = 4
# How many tokens away the rules look.
_REACH = 8


def _commonest_form(group: Ints, counts: Ints, groups: int) -> Ints:
    order = np.argsort(counts, kind="stable")
    best = np.zeros(groups, dtype=np.int32)
    best[group[order]] = order
    return best


class _Capitals(NamedTuple):
    """Where the story has capitals. One is free if the writer had a choice, and else its case is open."""

    free_forms: Ints
    # Per open capital.
    position: Ints
    shouted: Flags
    before_name: Flags
    # Pairs of neighbours, each as one number: free with both capitals, free with none, and in doubt.
    named: Ints
    unnamed: Ints
    doubtful: Ints
    doubtful_position: Ints


def _in_capitalised_pair(found: _Capitals) -> Flags:
    """Open capitals that form, with a neighbour, a pair which is usually written as a name: "White House"."""
    named, times_named = np.unique(found.named, return_counts=True)
    others = np.sort(found.unnamed)
    usual = named[times_named > np.searchsorted(others, named, "right") - np.searchsorted(others, named)]
    begins = found.doubtful_position[np.isin(found.doubtful, usual)]
    return np.isin(found.position, np.concatenate([begins, begins + 1]))


def _in_shouted_stretch(upper: Flags, letters: Ints) -> Flags:
    """Words in capitals that are too many or too long to be two acronyms: "WALL OF WATER"."""
    pair = upper & shifted(upper, 1)
    pair &= shifted(pair, 1) | shifted(pair, -1) | (letters + shifted(letters, 1) >= _MIN_SHOUTED_LETTERS)
    stretch: Flags = pair | shifted(pair, -1)
    return stretch


def _find_capitals(
    reading: Reading, spellings: Spellings, has_capital: Flags, group_of_form: Ints
) -> _Capitals:
    is_upper = flag(reading.forms, lambda form: form.isupper() and len(form) > 1)
    has_inner_capital = flag(reading.forms, lambda form: form[1:] != form[1:].lower())
    is_opener = among(reading.forms, _OPENERS)
    letters = np.array([len(form) for form in reading.forms], np.int32)
    may_be_named = (np.bincount(group_of_form, has_capital & ~spellings.is_stop) > 0)[group_of_form]

    def find(passage: Passage) -> _Capitals:
        written, bounds = reading.tokens[passage.tokens].astype(np.intp), passage.bounds
        word, stop = spellings.is_word[written], spellings.is_stop[written]
        capital, upper = has_capital[written], is_upper[written]

        words = row_sums(word, bounds)
        # Styles of headline differ in which short words they leave in lower case.
        allowed = reading.is_headline[passage.sentences] * (words // _HEADLINE_WORDS_PER_LOWER)
        title_case = passage.spread((row_sums(word & ~capital & ~stop, bounds) <= allowed) & (words > 2))
        shouted = title_case & passage.spread(2 * row_sums(upper, bounds) > words)
        shouted |= _in_shouted_stretch(upper, letters[written])
        title_case |= shouted
        free = word & ~title_case & passage.follows & ~shifted(is_opener[written], -1)
        open_case = capital & ~free & (shouted | ~has_inner_capital[written])

        def pairs(at: Ints) -> Ints:
            return group_of_form[written[at]].astype(np.int64) << 32 | group_of_form[written[at + 1]]

        def twice(flags: Flags) -> Flags:
            both: Flags = flags & shifted(flags, 1)
            return both

        naming, at = capital & ~stop, passage.where(open_case)
        doubtful = passage.where(twice(naming) & (open_case | shifted(open_case, 1)))
        return _Capitals(
            free_forms=written[passage.where(free & capital)].astype(np.int32),
            position=passage.in_story(at),
            shouted=shouted[at],
            before_name=(~title_case & shifted(naming & free, 1))[at],
            named=pairs(passage.where(twice(free & naming))),
            unnamed=pairs(passage.where(twice(free & ~naming & may_be_named[written]))),
            doubtful=pairs(doubtful),
            doubtful_position=passage.in_story(doubtful),
        )

    return _Capitals(*join_columns(find, reading.passages(_REACH)))


def restore_case(reading: Reading, spellings: Spellings, language: Language) -> Cased:
    lowered, group_of_form = number(form.lower() for form in reading.forms)
    has_capital = flag(reading.forms, lambda form: form[0].isupper())
    found = _find_capitals(reading, spellings, has_capital, group_of_form)
    uses, free_counts = tally(reading.tokens, len(reading.forms)), tally(found.free_forms, len(reading.forms))
    times_capital = np.bincount(group_of_form, free_counts)
    times_lower = np.bincount(group_of_form, uses * (spellings.is_word & ~has_capital))
    unseen = (times_capital + times_lower == 0) & ~among(lowered, language.light_words)

    written = reading.tokens[found.position]
    group, stop = group_of_form[written], spellings.is_stop[written]
    # "Who" opens a question, however often the story speaks of the WHO.
    keep = (times_capital > times_lower)[group] & (found.shouted | ~stop)
    keep |= _in_capitalised_pair(found) | (unseen[group] & ~stop & found.before_name)

    forms, ids = number([*reading.forms, *lowered])
    lower_form = ids[len(reading.forms) :]
    restored = found.shouted & (times_capital > 0)[group]
    kept = np.where(restored, _commonest_form(group_of_form, free_counts, len(lowered))[group], written)
    tokens = reading.tokens.copy()
    tokens[found.position] = np.where(keep, kept, lower_form[group])

    # A word that only ever opens a sentence may be a name, so it is shown as written.
    shown = list(forms)
    as_written = _commonest_form(group_of_form, uses, len(lowered))
    for index in np.flatnonzero(times_lower == 0).tolist():
        form = reading.forms[as_written[index]]
        shown[lower_form[index]] = form.capitalize() if form.isupper() and len(form) > _MAX_ACRONYM else form
    return Cased(tokens=tokens, forms=forms, folded=[language.fold(form) for form in forms], shown=shown)
