"""Truecasing: a capital marks a name only where the writer had a choice."""

import numpy as np

from storyscope.analysis.terms.forms import DASH, among, flag, number
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Flags, Ints, row_sums, shifted
from storyscope.model.corpus import Cased
from storyscope.model.language import Language
from storyscope.model.reading import Reading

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


def _commonest_form(group: Ints, counts: Ints, groups: int) -> Ints:
    order = np.argsort(counts, kind="stable")
    best = np.zeros(groups, dtype=np.int32)
    best[group[order]] = order
    return best


def _in_capitalised_pair(group: Ints, capital: Flags, free: Flags, open_case: Flags) -> Flags:
    """Tokens that form, with a neighbour, a pair which is usually written as a name: "White House"."""

    def pairs(where: Flags) -> Ints:
        at = np.flatnonzero(where[:-1])
        return group[at].astype(np.int64) << 32 | group[at + 1]

    both_capital = capital & shifted(capital, 1)
    both_free = free & shifted(free, 1)
    named, times_named = np.unique(pairs(both_capital & both_free), return_counts=True)
    others = np.sort(pairs(both_free & ~capital & ~shifted(capital, 1)))
    usual = named[times_named > np.searchsorted(others, named, "right") - np.searchsorted(others, named)]
    begins = np.zeros(len(group), dtype=bool)
    doubtful = both_capital & (open_case | shifted(open_case, 1))
    begins[doubtful] = np.isin(pairs(doubtful), usual)
    joined: Flags = begins | shifted(begins, -1)
    return joined


def _in_shouted_stretch(upper: Flags, letters: Ints) -> Flags:
    """Words in capitals that are too many or too long to be two acronyms: "WALL OF WATER"."""
    pair = upper & shifted(upper, 1)
    pair &= shifted(pair, 1) | shifted(pair, -1) | (letters + shifted(letters, 1) >= _MIN_SHOUTED_LETTERS)
    stretch: Flags = pair | shifted(pair, -1)
    return stretch


def restore_case(reading: Reading, spellings: Spellings, language: Language) -> Cased:
    written, bounds, sentence = reading.tokens, reading.sentence_bounds, reading.sentence_of_token
    lowered, group_of_form = number(form.lower() for form in reading.forms)
    group = group_of_form[written]
    word = spellings.is_word[written]
    capital = flag(reading.forms, lambda form: form[0].isupper())[written]
    upper = flag(reading.forms, lambda form: form.isupper() and len(form) > 1)[written]
    inner_capital = flag(reading.forms, lambda form: form[1:] != form[1:].lower())[written]
    stop = spellings.is_stop[written]

    words = row_sums(word, bounds)
    # Styles of headline differ in which short words they leave in lower case.
    allowed = reading.is_headline * (words // _HEADLINE_WORDS_PER_LOWER)
    title_case = ((row_sums(word & ~capital & ~stop, bounds) <= allowed) & (words > 2))[sentence]
    shouted = title_case & (2 * row_sums(upper, bounds) > words)[sentence]
    shouted |= _in_shouted_stretch(upper, np.array([len(form) for form in reading.forms], np.int32)[written])
    title_case |= shouted
    initial = shifted(among(reading.forms, _OPENERS)[written], -1)
    initial[bounds[:-1]] = True
    free = word & ~title_case & ~initial
    open_case = capital & ~free & (shouted | ~inner_capital)

    free_counts = np.bincount(written[free & capital], minlength=len(reading.forms))
    times_capital = np.bincount(group[free & capital], minlength=len(lowered))
    times_lower = np.bincount(group[word & ~capital], minlength=len(lowered))
    unseen = times_capital + times_lower == 0
    # "Who" opens a question, however often the story speaks of the WHO.
    keep = (times_capital > times_lower)[group] & (shouted | ~stop)
    keep |= _in_capitalised_pair(group, capital & ~stop, free, open_case)
    unseen &= ~among(lowered, language.light_words)
    keep |= unseen[group] & ~title_case & ~stop & shifted(capital & free & ~stop, 1)

    forms, ids = number([*reading.forms, *lowered])
    lower_form = ids[len(reading.forms) :]
    tokens = np.where(open_case & ~keep, lower_form[group], written)
    restored = open_case & keep & shouted & (times_capital > 0)[group]
    tokens[restored] = _commonest_form(group_of_form, free_counts, len(lowered))[group[restored]]

    # A word that only ever opens a sentence may be a name, so it is shown as written.
    shown = list(forms)
    as_written = _commonest_form(
        group_of_form, np.bincount(written, minlength=len(reading.forms)), len(lowered)
    )
    for index in np.flatnonzero(times_lower == 0).tolist():
        form = reading.forms[as_written[index]]
        shown[lower_form[index]] = form.capitalize() if form.isupper() and len(form) > _MAX_ACRONYM else form
    return Cased(tokens=tokens, forms=forms, folded=[language.fold(form) for form in forms], shown=shown)
