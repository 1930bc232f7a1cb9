"""Figures in sentences: "5,000 barrels", "$2 billion", "35 to 60 percent". Dates and times are none."""

import re
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, flag, is_figure, is_word
from storyscope.analysis.timeline.expressions import CLOCK, YEAR
from storyscope.model.arrays import Flags, Ints, ranges, shifted
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_DAY = re.compile(r"(?:0?[1-9]|[12]\d|3[01])\.?")
_ORDINAL_OR_TIME = re.compile(r"[\d.]+(?:st|nd|rd|th|[ap]m)|\d\d\d0s")
DASHES = {HYPHEN, DASH, "–"}


@dataclass(frozen=True)
class Figures:
    """Ranges of the story's tokens, in order. The amount is start:stop, and its unit runs to `end`."""

    start: Ints
    stop: Ints
    end: Ints

    def amount(self, corpus: Corpus, language: Language, index: int) -> tuple[str, ...]:
        """Its numbers and scales, without the word or dash that makes a range of them."""
        tokens = corpus.cased.tokens[self.start[index] : self.stop[index]].tolist()
        forms = (corpus.cased.folded[token] for token in tokens)
        return tuple(form for form in forms if form not in DASHES and form not in language.range_links)

    def unit(self, corpus: Corpus, index: int) -> str:
        has_unit = self.end[index] > self.stop[index]
        return corpus.words.keys[corpus.words.tokens[self.end[index] - 1]] if has_unit else ""


def _is_amount(form: str) -> bool:
    is_time = CLOCK.match(form) or YEAR.fullmatch(form) or _ORDINAL_OR_TIME.fullmatch(form)
    return is_figure(form) and not is_time


def find_figures(corpus: Corpus, language: Language, sentences: Ints) -> Figures:
    """The sentences are in order."""
    bounds = corpus.reading.sentence_bounds
    positions = ranges(bounds[sentences], bounds[sentences + 1])
    used, form = np.unique(corpus.cased.tokens[positions], return_inverse=True)
    folded = [corpus.cased.folded[index] for index in used.tolist()]
    sentence = corpus.reading.sentences_at(positions) + 1

    def among(wanted: frozenset[str] | set[str]) -> Flags:
        return flag(folded, wanted.__contains__)[form]

    def at(offset: int, flags: Flags) -> Flags:
        there: Flags = shifted(flags, offset) & (shifted(sentence, offset) == sentence)
        return there

    is_month, is_dash, is_stop = among(set(language.months)), among(DASHES), among(language.stop_words)
    is_link = is_dash | among(language.range_links)
    is_small = flag(folded, _DAY.fullmatch)[form]
    # "5 May", "May 5", "5 de mayo", and the other end of "May 5-7".
    is_day = is_small & (
        at(1, is_month) | at(-1, is_month) | (at(2, is_month) & at(1, is_stop | among({"."})))
    )
    is_day |= is_small & ((at(-2, is_day) & at(-1, is_link)) | (at(2, is_day) & at(1, is_link)))
    is_day |= is_small & (at(1, slash := among({"/"})) | at(-1, slash) | at(1, among({"pm", "am"})))
    is_number = (flag(folded, _is_amount)[form] & ~is_day) | among(language.number_words)
    is_scale = among(language.scale_words)
    inside = is_number | is_scale
    joins = is_link & at(-1, inside) & at(1, is_number)
    continues = joins | at(-1, joins) | (is_scale & at(-1, inside))
    inside |= joins

    first, last = np.flatnonzero(inside & ~continues), np.flatnonzero(inside & ~at(1, continues))
    is_unit = flag(folded, is_word)[form] & ~is_stop & ~inside
    reach = np.where(at(1, is_unit), 1, np.where(at(1, among({HYPHEN})) & at(2, is_unit), 2, 0))
    return Figures(positions[first], positions[last] + 1, positions[last] + 1 + reach[last])
