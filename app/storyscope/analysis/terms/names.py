"""Names: runs of capitalised words, cut at titles and links, with the model judging the frequent ones."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.aliases import resolve_aliases
from storyscope.analysis.terms.forms import DASH, HYPHEN, flag, is_word, join_key, number
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Ints, bounds_of, ranges, shifted
from storyscope.model.corpus import Names
from storyscope.model.language import Language

Run = tuple[str, ...]

_MAX_NAME_TOKENS = 8
_NAME_BUDGETS, _LINKED_BUDGETS = (700, 300, 100), (200, 60)
# The share of a capitalised word's uses that must have a hyphenated tail, as in "Ban Ki-moon".
_MIN_TAIL_SHARE = 0.4
_PART_DOMINANCE = 3


@dataclass(frozen=True)
class _Piece:
    """A name within a run, and its reach over titles before it and a company suffix after it."""

    outer_start: int
    start: int
    stop: int
    outer_stop: int


def _capitalised_runs(sampler: Sampler, language: Language) -> tuple[Ints, Ints]:
    cased, sentence = sampler.cased, sampler.reading.sentence_of_token
    tokens = cased.tokens
    capital_form = flag(
        cased.forms, lambda form: is_word(form) and not form.islower() and form != form.lower()
    )
    is_stop = flag(cased.folded, lambda form: form in language.stop_words)
    is_kept = flag(cased.folded, lambda form: form in language.titles or form in language.months)
    is_initial = flag(cased.forms, lambda form: len(form) == 2 and form[1] == ".")
    capital = (capital_form & (~is_stop | is_kept | is_initial))[tokens]
    hyphen = flag(cased.forms, HYPHEN.__eq__)[tokens]
    dash = hyphen | flag(cased.forms, DASH.__eq__)[tokens]
    particle = flag(cased.folded, language.name_particles.__contains__)[tokens]

    short = flag(cased.forms, lambda form: form.islower() and len(form) <= 4 and not form.endswith("ed"))
    has_tail = capital & shifted(hyphen, 1) & shifted(short[tokens], 2)
    tails, uses = (np.bincount(tokens[among], minlength=len(cased.forms)) for among in (has_tail, capital))
    has_tail &= (tails >= np.maximum(2, _MIN_TAIL_SHARE * uses))[tokens]
    prefix = particle & shifted(dash, 1) & shifted(capital, 2)
    inside = capital | shifted(has_tail, -1) | shifted(has_tail, -2) | prefix | shifted(prefix, -1)

    link = particle | flag(cased.folded, language.name_links.__contains__)[tokens]
    two_links = shifted(inside, -1) & link & shifted(link, 1) & shifted(inside, 2)
    inside |= (
        (shifted(inside, -1) & (link | hyphen) & shifted(inside, 1)) | two_links | shifted(two_links, -1)
    )
    continues = inside & shifted(inside, -1) & (sentence == shifted(sentence, -1))
    return np.flatnonzero(inside & ~continues), np.flatnonzero(inside & ~shifted(continues, 1)) + 1


def _cut(run: Run, known: dict[Run, str], language: Language) -> list[_Piece]:
    """Cuts at links, titles and clock words, except within a name that the model knows."""
    pieces: list[_Piece] = []
    outer = at = 0

    def is_break(index: int) -> bool:
        word = run[index]
        is_title = word in language.titles and (index + 1 < len(run) or index == outer or index > at)
        is_surname = word in language.months and index > 0 and run[index - 1] in language.titles
        is_clock = word in language.clock_words and not is_surname
        return is_title or is_clock or word in language.name_links or word in language.company_suffixes

    while at < len(run):
        longest = range(min(len(run), at + _MAX_NAME_TOKENS), at + 1, -1)
        stop = next((stop for stop in longest if run[at:stop] in known), at)
        while stop < len(run) and not is_break(stop):
            stop += 1
        if stop == at:
            at += 1
            outer = outer if run[at - 1] in language.titles else at
            continue
        end = stop + (stop < len(run) and run[stop] in language.company_suffixes)
        start = at + (run[at] == HYPHEN)
        stop -= run[stop - 1] == HYPHEN
        if 0 < stop - start <= _MAX_NAME_TOKENS:
            pieces.append(_Piece(outer, start, stop, end))
        outer = at = end
    return pieces


def _ask_model(sampler: Sampler, start: Ints, stop: Ints, language: Language) -> dict[Run, str]:
    """The kind of each name that the model finds in and around the given runs."""
    spans: list[tuple[list[str], str]] = []
    for position, (place, kind) in sampler.tag("names", start, stop).items():
        if place == "B":
            spans.append(([], kind))
        if place != "O":
            spans[-1][0].append(sampler.cased.folded[sampler.cased.tokens[position]])
    votes: defaultdict[Run, Counter[str]] = defaultdict(Counter)
    for words, kind in spans:
        while words and (
            words[0] in language.stop_words or (kind == "person" and words[0] in language.titles)
        ):
            del words[0]
        while words and (
            words[-1] in language.company_suffixes or words[-1] in language.stop_words - set(language.months)
        ):
            del words[-1]
        is_several = "and" in words and kind != "organisation"
        has_title = any(word in language.titles for word in words[1:-1]) and kind == "person"
        has_day = any(word in language.weekdays for word in words[1:])
        if words and not (is_several or has_title or has_day):
            votes[tuple(words)][kind] += 1
    return {run: max(kinds, key=lambda kind: (kinds[kind], kind)) for run, kinds in votes.items()}


def _separate(piece: _Piece, run: Run, counts: Counter[Run], known: dict[Run, str]) -> list[_Piece]:
    """Parts two names that only happen to touch: "the Arizona Republican John Doe"."""
    whole = run[piece.start : piece.stop]
    if len(whole) > 2 and whole not in known:
        for at in range(piece.start + 1, piece.stop):
            rarer_part = min(counts[run[piece.start : at]], counts[run[at : piece.stop]])
            if rarer_part >= _PART_DOMINANCE * counts[whole]:
                return [
                    _Piece(piece.outer_start, piece.start, at, at),
                    _Piece(at, at, piece.stop, piece.outer_stop),
                ]
    return [piece]


def _mentions(pieces: list[list[_Piece]], run_of: Ints) -> tuple[Ints, Ints]:
    """For every mention: the occurrence of the run that holds it, and its index among all pieces."""
    bounds = bounds_of(np.array([len(found) for found in pieces], dtype=np.int64))
    occurrence = np.repeat(np.arange(len(run_of)), np.diff(bounds)[run_of])
    return occurrence, ranges(bounds[run_of], bounds[run_of + 1])


def find_names(sampler: Sampler, language: Language) -> Names:
    cased = sampler.cased
    start, stop = _capitalised_runs(sampler, language)
    folded = np.array(cased.folded, dtype=object)[cased.tokens[ranges(start, stop)]].tolist()
    bounds = bounds_of(stop - start).tolist()
    runs, run_of = number(tuple(folded[bounds[index] : bounds[index + 1]]) for index in range(len(start)))

    pieces = [_cut(run, {}, language) for run in runs]
    occurrence, piece_of = _mentions(pieces, run_of)
    _, name_of = number(run[p.start : p.stop] for run, found in zip(runs, pieces, strict=True) for p in found)
    readable = (stop - start <= 2 * _MAX_NAME_TOKENS)[occurrence]
    is_cut = np.array(
        [len(run) > sum(p.stop - p.start for p in found) for run, found in zip(runs, pieces, strict=True)],
        dtype=bool,
    )
    occurrence, piece_of = occurrence[readable], piece_of[readable]
    linked = np.unique(occurrence[is_cut[run_of[occurrence]]])
    chosen = np.concatenate(
        [
            occurrence[sampler.choose(name_of[piece_of], start[occurrence], _NAME_BUDGETS)],
            linked[sampler.choose(run_of[linked], start[linked], _LINKED_BUDGETS)],
        ]
    )
    known = _ask_model(sampler, start[chosen], stop[chosen], language)

    pieces = [_cut(run, known, language) for run in runs]
    counts: Counter[Run] = Counter()
    for run, found, times in zip(runs, pieces, np.bincount(run_of).tolist(), strict=True):
        for piece in found:
            counts[run[piece.start : piece.stop]] += times
    pieces = [
        [part for piece in found for part in _separate(piece, run, counts, known)]
        for run, found in zip(runs, pieces, strict=True)
    ]
    occurrence, piece_of = _mentions(pieces, run_of)
    flat = [(run, piece) for run, found in zip(runs, pieces, strict=True) for piece in found]
    keys, name_of = number(join_key(run[piece.start : piece.stop]) for run, piece in flat)
    offsets = np.array([(p.outer_start, p.start, p.stop, p.outer_stop) for _, p in flat], dtype=np.int64)
    outer_start, inner_start, inner_stop, outer_stop = offsets.reshape(-1, 4)[piece_of].T + start[occurrence]
    kind_of = {join_key(run): kind for run, kind in known.items()}
    written = Names(
        keys=keys,
        kinds=[kind_of.get(key, "name") for key in keys],
        name=name_of[piece_of],
        start=inner_start,
        stop=inner_stop,
        outer_start=outer_start,
        outer_stop=outer_stop,
    )
    return resolve_aliases(written, sampler.reading, language)
