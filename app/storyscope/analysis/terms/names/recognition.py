"""What the model says about the frequent names: where they end, and of what kind they are."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator

import numpy as np

from storyscope.analysis.terms.names.cutting import Cutter, list_mentions
from storyscope.analysis.terms.names.runs import Run, Runs
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.corpus import Cased
from storyscope.model.language import Language
from storyscope.model.tags import Tag

_NAME_BUDGETS, _CUT_RUN_BUDGETS = (700, 250, 100), (300, 60)


def _entities(tags: dict[int, Tag], cased: Cased) -> Iterator[tuple[list[str], str]]:
    words: list[str] = []
    kind = ""
    for position, (place, next_kind) in tags.items():
        if place != "I" and words:
            yield words, kind
            words = []
        if place != "O":
            words.append(cased.folded[cased.tokens[position]])
            kind = next_kind
    if words:
        yield words, kind


def _trim(words: list[str], kind: str, language: Language) -> Run:
    leading = language.stop_words | language.titles if kind == "person" else language.stop_words
    trailing = language.company_suffixes | language.name_links | (language.titles & language.abbreviations)
    trailing |= language.stop_words - language.months.keys()
    kept = [index for index, word in enumerate(words) if word not in trailing]
    start = next((index for index, word in enumerate(words) if word not in leading), len(words))
    return tuple(words[start : kept[-1] + 1]) if kept else ()


def _is_one_name(run: Run, kind: str, language: Language) -> bool:
    """The model often takes a body, a title and the title's holder for one name."""
    titles = [index for index, word in enumerate(run[:-1]) if word in language.titles]
    has_holder = any(
        kind == "person"
        or language.capitalises_nouns
        or run[index] in language.abbreviations
        or 0 < index < len(run) - 2
        for index in titles
        if run[index + 1] not in language.name_links
    )
    is_several = "and" in run and kind != "organisation"
    return bool(run) and not (has_holder or is_several or not language.weekdays.keys().isdisjoint(run[1:]))


def ask_about_names(runs: Runs, sampler: Sampler, language: Language) -> Callable[[], dict[Run, str]]:
    """Sets the model to work. The result waits for it, and gives the kind of each name that it found."""
    cutter = Cutter(language, runs.ordinary, {})
    pieces = [cutter.cut(run) for run in runs.distinct]
    names, occurrence = list_mentions(runs, pieces)
    # A run that the rules cut may be one name after all: "Gulf of Mexico".
    uncovered = np.bincount(occurrence, names.stop - names.start, len(runs.run)) < runs.stop - runs.start
    cut = np.flatnonzero(uncovered & (runs.stop - runs.start > 1))
    chosen = np.concatenate(
        [
            occurrence[sampler.choose(names.name, names.start, _NAME_BUDGETS)],
            cut[sampler.choose(runs.run[cut], runs.start[cut], _CUT_RUN_BUDGETS)],
        ]
    )
    tags = sampler.tag("names", runs.start[chosen], runs.stop[chosen])

    def known() -> dict[Run, str]:
        votes: defaultdict[Run, Counter[str]] = defaultdict(Counter)
        for words, kind in _entities(tags(), sampler.cased):
            run = _trim(words, kind, language)
            if _is_one_name(run, kind, language):
                votes[run][kind] += 1
        return {run: max(kinds, key=lambda kind: (kinds[kind], kind)) for run, kinds in votes.items()}

    return known
