"""From a run to the names in it: "Coast Guard Adm. Thad Allen" holds two, and a title."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, join_key, number
from storyscope.analysis.terms.names.runs import Run, Runs
from storyscope.model.arrays import Ints, bounds_of, ranges
from storyscope.model.corpus import Names
from storyscope.model.language import Language

_MAX_NAME_TOKENS = 8
# How many times more often both parts of a name stand alone, for it to be two names.
_PART_DOMINANCE = 3


class Piece(NamedTuple):
    """A name within a run, and its reach over titles before it and a company suffix after it."""

    outer_start: int
    start: int
    stop: int
    outer_stop: int


@dataclass(frozen=True)
class Cutter:
    language: Language
    ordinary: frozenset[str]
    # The kinds of the names that the model has seen.
    known: Mapping[Run, str]

    @cached_property
    def _breaks(self) -> frozenset[str]:
        language = self.language
        return language.titles | language.clock_words | language.name_links | language.company_suffixes

    @cached_property
    def given_names(self) -> frozenset[str]:
        """An ordinary word, such as "Mark", has to open two people's names to be one."""
        bearers = Counter(run[0] for run, kind in self.known.items() if kind == "person" and len(run) > 1)
        learned = {name for name, times in bearers.items() if times > 1 or name not in self.ordinary}
        listed = {name for pair in self.language.nicknames for name in pair.split(":")}
        return frozenset(learned | listed) - self.language.name_particles - self.language.abbreviations

    @cached_property
    def _name_openers(self) -> frozenset[str]:
        """Words that stand before many unrelated names: "George Allen", "West Texas"."""
        return self.given_names | self.ordinary

    @cached_property
    def _usual_links(self) -> set[Run]:
        """Openings such as "University of", which several names that the model saw have in common."""
        links = self.language.name_links
        openings = Counter(run[:2] for run in self.known if len(run) > 2 and run[1] in links)
        return {
            pair for pair, names in openings.items() if names > 1 and pair[1] in self.language.phrase_links
        }

    def _is_break(self, run: Run, index: int) -> bool:
        word, language = run[index], self.language
        if word not in self._breaks:
            return False
        if word in language.name_links:
            is_followed = index + 1 < len(run) and run[index + 1] not in self._breaks
            return not (
                is_followed
                and run[index - 1 : index + 1] in self._usual_links
                and run[index - 1] not in self._breaks
            )
        if word in language.months:
            before, after = run[max(0, index - 1) : index], run[index + 1 : index + 2]
            is_surname = not language.titles.isdisjoint(before) or not self.given_names.isdisjoint(before)
            return not (is_surname or (after and (word, *after) in self.known))
        if word in language.clock_words and word not in language.weekdays:
            # "Memorial Day".
            return index == 0 or run[index - 1] in self._breaks or word in language.relative_days
        # At the very end, a title can be a surname: "Mr Major".
        is_last = word in language.titles and index + 1 == len(run) > 1 and word not in self.ordinary
        return not (is_last and run[index - 1] in self.given_names | language.male_words)

    def _name_end(self, run: Run, start: int) -> int:
        """A name that the model knows may hold links and titles: "Department of Justice"."""
        longest_first = range(min(len(run), start + _MAX_NAME_TOKENS), start + 1, -1)
        stop = next((stop for stop in longest_first if run[start:stop] in self.known), start)
        # "Chief" in "Coast Guard Chief Jane Doe" is hers, whatever the model saw elsewhere.
        stop -= start < stop < len(run) and run[stop - 1] in self.language.titles
        while stop < len(run) and not self._is_break(run, stop):
            stop += 1
        return stop

    def cut(self, run: Run) -> list[Piece]:
        if self._breaks.isdisjoint(run) and HYPHEN not in run:
            return [Piece(0, 0, len(run), len(run))] if len(run) <= _MAX_NAME_TOKENS else []
        titles = self.language.titles
        pieces = []
        outer = at = 0
        while at < len(run):
            stop = self._name_end(run, at)
            # "Operating" in "Chief Operating Officer".
            within_titles = outer < at and stop == at + 1 < len(run) and run[stop] in titles
            if stop == at or within_titles:
                at += 1
                outer = outer if within_titles or run[at - 1] in titles else at
                continue
            end = stop + (stop < len(run) and run[stop] in self.language.company_suffixes)
            start = at + (run[at] == HYPHEN)
            stop -= run[stop - 1] in (HYPHEN, DASH)
            if 0 < stop - start <= _MAX_NAME_TOKENS:
                pieces.append(Piece(outer if start == at else start, start, stop, end))
            outer = at = end
        return pieces

    def _is_described_person(self, head: Run, tail: Run, counts: Counter[Run]) -> bool:
        whole = head + tail
        if len(tail) < 2 or head[0] in self.given_names or HYPHEN in (head[-1], tail[0]):
            return False
        if self.known.get(tail) == "person":
            commoner = max(counts[head], counts[tail] * (counts[whole] == 1))
            return self.ordinary.issuperset(head) or commoner >= _PART_DOMINANCE * counts[whole]
        if whole in self.known or tail[-1] in self.ordinary:
            return False
        if self.ordinary.issuperset(head):
            return tail[0] in self.given_names or (len(tail) == 2 and tail[0] not in self.ordinary)
        return tail[0] in self.given_names and counts[head] >= _PART_DOMINANCE * counts[whole]

    def _joint(self, name: Run, is_before_title: bool, counts: Counter[Run]) -> int | None:
        """Where two names only happen to touch: "the Arizona Republican John Doe"."""
        common = _PART_DOMINANCE * counts[name]
        for at in range(1, len(name)):
            head, tail = name[:at], name[at + (name[at] == HYPHEN) :]
            if not tail or head[-1] == HYPHEN or not self.language.name_links.isdisjoint((head[-1], tail[0])):
                continue
            # "French Foreign Minister".
            opens_title = is_before_title and len(tail) == 1 and counts[head] >= common
            may_be_one = name in self.known or (at == 1 and name[0] in self._name_openers)
            both_commoner = min(counts[head], counts[tail]) >= common and not may_be_one
            if opens_title or both_commoner or self._is_described_person(head, name[at:], counts):
                return at
        return None

    def separate(self, run: Run, piece: Piece, counts: Counter[Run]) -> list[Piece]:
        if piece.stop - piece.start == 1:
            return [piece]
        is_before_title = piece.stop < len(run) and run[piece.stop] in self.language.titles
        joint = self._joint(run[piece.start : piece.stop], is_before_title, counts)
        if joint is None:
            return [piece]
        stop = piece.start + joint
        start = stop + (run[stop] == HYPHEN)
        return [
            Piece(piece.outer_start, piece.start, stop, stop),
            *self.separate(run, Piece(start, start, piece.stop, piece.outer_stop), counts),
        ]


def cut_and_separate(runs: Runs, cutter: Cutter) -> list[list[Piece]]:
    """The pieces of each distinct run."""
    pieces = [cutter.cut(run) for run in runs.distinct]
    counts: Counter[Run] = Counter()
    for run, found, times in zip(runs.distinct, pieces, np.bincount(runs.run).tolist(), strict=True):
        for piece in found:
            counts[run[piece.start : piece.stop]] += times
    return [
        [part for piece in found for part in cutter.separate(run, piece, counts)]
        for run, found in zip(runs.distinct, pieces, strict=True)
    ]


def list_mentions(runs: Runs, pieces: list[list[Piece]]) -> tuple[Names, Ints]:
    """The names as they are written, still without kinds, and the occurrence of each mention's run."""
    bounds = bounds_of(np.array([len(found) for found in pieces], dtype=np.int64))
    occurrence = np.repeat(np.arange(len(runs.run)), np.diff(bounds)[runs.run])
    piece_of = ranges(bounds[runs.run], bounds[runs.run + 1])
    keys, name_of = number(
        join_key(run[piece.start : piece.stop])
        for run, found in zip(runs.distinct, pieces, strict=True)
        for piece in found
    )
    offsets = np.fromiter(chain.from_iterable(chain.from_iterable(pieces)), np.int32).reshape(-1, 4)
    outer_start, start, stop, outer_stop = (end[piece_of] + runs.start[occurrence] for end in offsets.T)
    return Names(
        keys, ["name"] * len(keys), name_of[piece_of], start, stop, outer_start, outer_stop
    ), occurrence
