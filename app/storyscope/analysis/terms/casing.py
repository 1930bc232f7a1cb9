"""Truecasing: a capital marks a name only where the writer had a choice."""

import numpy as np

from storyscope.analysis.terms.forms import DASH, flag, is_word, number
from storyscope.model.arrays import Flags, Ints, row_sums, shifted
from storyscope.model.corpus import Cased
from storyscope.model.language import Language, plain
from storyscope.model.reading import Reading

_OPENERS = {'"', "“", "‘", "'", ":", "|", "—", "–", "--", " --", DASH, "•", "?", "!", "."}


def _commonest_form(group: Ints, counts: Ints, groups: int) -> Ints:
    order = np.argsort(counts, kind="stable")
    best = np.zeros(groups, dtype=np.int32)
    best[group[order]] = order
    return best


def _in_capitalised_pair(group: Ints, capital: Flags, free: Flags, open_case: Flags) -> Flags:
    """Tokens that form, with a neighbour, a pair which is usually written as a name: "White House"."""
    pair = group.astype(np.int64) << 32 | shifted(group, 1)
    both_capital = capital & shifted(capital, 1)
    both_free = free & shifted(free, 1)
    named, times_named = np.unique(pair[both_capital & both_free], return_counts=True)
    others = np.sort(pair[both_free & ~capital & ~shifted(capital, 1)])
    usual = named[times_named > np.searchsorted(others, named, "right") - np.searchsorted(others, named)]
    begins = np.zeros(len(group), dtype=bool)
    doubtful = both_capital & (open_case | shifted(open_case, 1))
    begins[doubtful] = np.isin(pair[doubtful], usual)
    joined: Flags = begins | shifted(begins, -1)
    return joined


def restore_case(reading: Reading, language: Language) -> Cased:
    written, bounds, sentence = reading.tokens, reading.sentence_bounds, reading.sentence_of_token
    lowered, group_of_form = number(form.lower() for form in reading.forms)
    group = group_of_form[written]
    word = flag(reading.forms, is_word)[written]
    capital = flag(reading.forms, lambda form: form[0].isupper())[written]
    upper = flag(reading.forms, lambda form: form.isupper() and len(form) > 1)[written]
    inner_capital = flag(reading.forms, lambda form: form[1:] != form[1:].lower())[written]
    stop = flag(reading.forms, lambda form: plain(form) in language.stop_words)[written]

    title_case = ((row_sums(word & ~capital & ~stop, bounds) == 0) & (row_sums(word, bounds) > 2))[sentence]
    shouted = title_case & (2 * row_sums(upper, bounds) > row_sums(word, bounds))[sentence]
    initial = shifted(flag(reading.forms, _OPENERS.__contains__)[written], -1)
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
        shown[lower_form[index]] = reading.forms[as_written[index]]
    return Cased(tokens=tokens, forms=forms, folded=[language.fold(form) for form in forms], shown=shown)
