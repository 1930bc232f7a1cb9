"""One term for each person, body or place, however the articles write its name."""

from itertools import chain

import numpy as np

from storyscope.analysis.terms.components import representatives
from storyscope.analysis.terms.forms import among
from storyscope.analysis.terms.names.bodies import same_bodies
from storyscope.analysis.terms.names.cutting import Cutter, cut_and_separate, list_mentions
from storyscope.analysis.terms.names.kinds import settle_kinds
from storyscope.analysis.terms.names.people import same_people
from storyscope.analysis.terms.names.runs import Run, Runs
from storyscope.analysis.terms.names.surnames import resolve_surnames
from storyscope.analysis.terms.names.usage import Usage
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Names
from storyscope.model.language import Language


def _commonest_variants(kinds: list[str], usage: Usage, ordinary: frozenset[str]) -> Ints:
    by_frequency = np.argsort(-np.array(usage.mentions), kind="stable")
    is_person = among(kinds, {"person"})[by_frequency]
    pairs = chain(
        same_people(by_frequency[is_person].tolist(), usage),
        same_bodies(by_frequency[~is_person].tolist(), kinds, usage, ordinary),
    )
    return representatives(by_frequency, *np.array(list(pairs), dtype=np.int64).reshape(-1, 2).T)


def resolve_names(runs: Runs, known: dict[Run, str], sampler: Sampler, language: Language) -> Names:
    cutter = Cutter(language, runs.ordinary, known)
    written, _ = list_mentions(runs, cut_and_separate(runs, cutter))
    if not written.keys:
        return written
    usage = Usage(written, sampler.reading, sampler.cased, sampler.is_content, language)
    kinds = settle_kinds(usage, cutter)
    name = resolve_surnames(_commonest_variants(kinds, usage, runs.ordinary), kinds, usage)
    # A capital alone does not make a name of "Engineers" in a story that is full of engineers.
    kept = ~(among(written.keys, runs.ordinary) & ~among(kinds, {"person"}))[name] | usage.suffixed
    ends = (written.start, written.stop, written.outer_start, written.outer_stop)
    return Names(written.keys, kinds, name[kept], *(end[kept] for end in ends))
