"""Sentences that are on the page but not of the story: page parts, tables and boilerplate."""

import re

import numpy as np

from storyscope.analysis.terms.forms import among, flag
from storyscope.analysis.terms.spellings import Spellings
from storyscope.model.arrays import Flags, Hashes, Ints, firsts, row_sums
from storyscope.model.reading import Reading

_CLOCK = re.compile(r"\d{1,2}:\d\d")
_TABLE_FIGURE_SHARE, _TABLE_STOP_SHARE = 0.25, 0.2
_MIN_CLOSED_FIGURES = 4
_MAX_STAMP_WORDS = 12
_MIN_REPEATS = 4
# A quotation is repeated for some days. A standing line is repeated for weeks, or in most of an outlet.
_STANDING_DAYS = 21
_STANDING_OUTLET_SHARE = 0.5


def find_non_prose(reading: Reading, spellings: Spellings) -> Flags:
    """Page parts, table rows, and the stamps between a live blog's entries."""

    def per_sentence(flags: Flags) -> Ints:
        return reading.count_in_sentences(flags, reading.tokens)

    words, figures = per_sentence(spellings.is_word), per_sentence(spellings.is_figure)
    stops = per_sentence(spellings.is_stop & ~among(reading.forms, {"vs", "VS"}))
    last_form = reading.tokens[reading.sentence_bounds[1:] - 1]
    closed = flag(reading.forms, lambda form: form[-1] in ".!?\"”'")[last_form]
    size = words + figures
    # A sentence of prose can be full of figures, but not also without function words.
    is_table = (figures >= _TABLE_FIGURE_SHARE * size) & (
        np.where(closed, (figures >= _MIN_CLOSED_FIGURES) & (stops == 0), stops <= _TABLE_STOP_SHARE * size)
    )
    is_stamp = ~closed & (per_sentence(flag(reading.forms, _CLOCK.match)) > 0) & (words <= _MAX_STAMP_WORDS)
    non_prose: Flags = (reading.is_page_part | is_table | is_stamp | (words == 0)) & ~reading.is_headline
    return non_prose


def find_boilerplate(reading: Reading, hashes: Hashes, days: Ints, outlet: Ints, original: Ints) -> Flags:
    """Sentences that stand word for word in several articles which are not copies of each other."""
    article = reading.article_of_sentence
    wordings, wording = np.unique(hashes, return_inverse=True)
    uses = np.sort(wording.astype(np.int64) << 32 | original[article])
    uses = uses[firsts(uses)]
    used, user = uses >> 32, uses & 0xFFFFFFFF
    repeats = np.bincount(used, minlength=len(wordings))
    first_use = np.cumsum(repeats) - repeats
    lasting = days[user[first_use + repeats - 1]] - days[user[first_use]] >= _STANDING_DAYS

    by_outlet, times = np.unique(used << 32 | outlet[user], return_counts=True)
    outlet_size = np.bincount(outlet[original == np.arange(len(original))], minlength=len(outlet))
    usual = (times >= _MIN_REPEATS) & (times >= _STANDING_OUTLET_SHARE * outlet_size[by_outlet & 0xFFFFFFFF])
    standing = (repeats >= _MIN_REPEATS) & lasting
    standing[by_outlet[usual] >> 32] = True

    in_body = ~reading.is_headline & ~reading.is_page_part
    boilerplate = standing[wording] & in_body
    # An article with nothing else to say is a recurring notice, which may be the story itself.
    has_more = row_sums(in_body & ~boilerplate, reading.article_bounds) > 0
    kept: Flags = boilerplate & has_more[article]
    return kept
