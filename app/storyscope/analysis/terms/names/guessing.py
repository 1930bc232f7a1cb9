"""Without a model: which runs are one name, and of what kind, from the story's usage alone."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from storyscope.analysis.terms.forms import join_key
from storyscope.analysis.terms.names.cutting import Cutter, Piece, list_mentions
from storyscope.analysis.terms.names.runs import Run, Runs
from storyscope.analysis.terms.names.usage import Usage
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.language import Language

# Shares of a part's mentions that are within the linked name.
_MOSTLY, _OFTEN = 0.5, 0.25
_MIN_MENTIONS = 2
_MAX_LINKS = 2
_MIN_INTRODUCED_SHARE = 0.1


def _linked(run: Run, pieces: list[Piece], language: Language) -> Iterator[tuple[Run, Run, Run]]:
    """Neighbouring parts with only links between them, and the two as a whole."""
    # A link can open a run only with a capital: "El Salvador".
    if pieces and pieces[0].start == 1 and run[0] in language.name_particles:
        yield run[:1], run[1 : pieces[0].stop], run[: pieces[0].stop]
    for head, tail in pairwise(pieces):
        if language.name_links.issuperset(run[head.stop : tail.start]):
            yield run[head.start : head.stop], run[tail.start : tail.stop], run[head.start : tail.stop]


def _linked_names(runs: Runs, pieces: list[list[Piece]], language: Language) -> Iterator[Run]:
    parts: Counter[Run] = Counter()
    links: Counter[tuple[Run, Run, Run]] = Counter()
    for run, found, times in zip(runs.distinct, pieces, np.bincount(runs.run).tolist(), strict=True):
        parts.update({run[piece.start : piece.stop]: times for piece in found})
        links.update(dict.fromkeys(_linked(run, found, language), times))
    heads = language.body_words | language.place_words
    for (head, tail, whole), times in links.items():
        is_bound = len(head) == 1 and times >= _MOSTLY * parts[head]
        is_mutual = times >= _OFTEN * max(parts[head], parts[tail])
        is_body = head[0] in heads and (len(head) == 1 or times >= _OFTEN * parts[head])
        # Unlike "de", a particle such as "al" seldom stands between two names by chance.
        has_particle = language.phrase_links.isdisjoint(whole) and whole[len(head)] in language.name_particles
        is_usual = has_particle and times >= _OFTEN * min(parts[head], parts[tail])
        if is_bound or is_mutual or ((is_body or is_usual) and times >= _MIN_MENTIONS):
            yield whole


def guess_names(runs: Runs, sampler: Sampler, language: Language) -> dict[Run, str]:
    """What `ask_about_names` would learn from a model."""
    known: dict[Run, str] = {}

    def cut() -> list[list[Piece]]:
        return list(map(Cutter(language, runs.ordinary, known).cut, runs.distinct))

    for _ in range(_MAX_LINKS):
        known |= dict.fromkeys(_linked_names(runs, cut(), language), "name")
    pieces = cut()
    names, _ = list_mentions(runs, pieces)
    usage = Usage(names, sampler.reading, sampler.cased, sampler.is_content, language)
    people = {
        key
        for key, mentions, introduced in zip(
            names.keys, usage.mentions, usage.count(usage.introduced), strict=True
        )
        if introduced >= max(1, _MIN_INTRODUCED_SHARE * mentions)
    }
    for run, found in zip(runs.distinct, pieces, strict=True):
        for name in (run[piece.start : piece.stop] for piece in found):
            if len(name) > 1 and name[0] in language.body_words:
                known[name] = "organisation"
            elif len(name) > 1 and name[0] in language.place_words:
                known[name] = "place"
            elif join_key(name) in people:
                known[name] = "person"
    return known
