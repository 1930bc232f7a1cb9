"""Recurring phrases: words that usually stand together and act as one noun ("relief well")."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, among, flag, hashes_at, is_word
from storyscope.analysis.terms.names.runs import Runs
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Flags, Ints, firsts, ranges, shifted
from storyscope.model.corpus import Words
from storyscope.model.language import Language
from storyscope.model.reading import Passage
from storyscope.model.stretches import join, join_columns, stretches, tally

_MAX_TOKENS = 5
_MIN_ARTICLES = 3
# The share of its rarer end word's uses that a phrase must have, by its number of words.
_MIN_COHESION = {2: 0.2, 3: 0.4}
_SPACED_HYPHENS = 3
_MIN_LIFT = 8
_SAMPLE_BUDGETS = (500, 150, 150)
_MIN_DETERMINER_SHARE = 0.4
# The share of its occurrences that a phrase must have outside longer ones: "case scenario" has none.
_MIN_OWN_SHARE = 0.3
_MAX_CHECKED = 50
_NOUNS = {"NOUN", "PROPN"}


@dataclass(frozen=True)
class _Candidate:
    keys: list[str]
    starts: Ints
    cohesion: float
    is_compound: bool


def _recurring(size: int, starts: Ints, words: Words, sampler: Sampler, uses: Ints) -> list[_Candidate]:
    """The word sequences at `starts` that hold together, and stand in several articles."""
    hashes = join(lambda part: hashes_at(words.tokens, starts[part], size), stretches(0, len(starts)))
    order = np.argsort(hashes)
    hashes.sort()
    starts, bounds = starts[order], np.append(np.flatnonzero(firsts(hashes)), len(starts))
    del hashes, order
    recurring = np.flatnonzero(np.diff(bounds) >= _MIN_ARTICLES)
    first, stop = bounds[recurring], bounds[recurring + 1]
    ids = words.tokens[starts[first, None] + np.arange(size)]

    is_stroke = np.isin(ids, [words.ids[key] for key in (HYPHEN, DASH) if key in words.ids])
    is_compound = np.logical_and(is_stroke[:, 1::2].all(axis=1), size % 2 == 1)
    rarer, commoner = np.sort(uses[ids[:, [0, -1]]]).T
    cohesion = (stop - first) / rarer
    is_chance = cohesion * uses.sum() < _MIN_LIFT * commoner
    least = np.where(size - is_stroke.sum(axis=1) == 2, _MIN_COHESION[2], _MIN_COHESION[3])
    is_doubled = (ids[:, 0] == ids[:, -1]) & (size == 2)
    candidates = []
    for at in np.flatnonzero((is_compound | (cohesion >= least) & ~is_chance) & ~is_doubled).tolist():
        found = np.sort(starts[first[at] : stop[at]])
        if (
            np.count_nonzero(firsts(sampler.reading.token_bounds.searchsorted(found, "right")))
            >= _MIN_ARTICLES
        ):
            keys = [words.keys[word] for word in ids[at].tolist()]
            candidates.append(_Candidate(keys, found, float(cohesion[at]), bool(is_compound[at])))
    return candidates


def _candidates(words: Words, free: Flags, sampler: Sampler, language: Language) -> list[_Candidate]:
    uses = tally(words.tokens, len(words.keys), free)
    is_any_word, is_digits = flag(words.keys, is_word), flag(words.keys, str.isdigit)
    is_hyphen, is_dash = among(words.keys, {HYPHEN}), among(words.keys, {DASH})
    # Some archives put spaces around every hyphen.
    if uses[is_dash].sum() > _SPACED_HYPHENS * uses[is_hyphen].sum():
        is_hyphen |= is_dash
    is_content = is_any_word & flag(words.keys, lambda key: len(key) > 1)
    is_content &= ~among(words.keys, language.stop_words | language.clock_words)
    is_weighty = is_content & ~among(words.keys, language.light_words)
    is_inner = is_content | is_hyphen | among(words.keys, language.phrase_links)
    sizes = range(2, _MAX_TOKENS + 1)

    def find(passage: Passage) -> list[Ints]:
        tokens, follows = words.tokens[passage.tokens].astype(np.intp), passage.follows
        word, hyphen, weighty, digits, inner = (
            flags[tokens] & free[passage.tokens]
            for flags in (is_any_word, is_hyphen, is_weighty, is_digits, is_inner)
        )
        before_hyphen, after_hyphen = shifted(hyphen, 1), shifted(hyphen, -1)
        # Any word may be part of a hyphenated one: "no-fly", "clean-up".
        opens = (weighty | word & before_hyphen) & ~after_hyphen
        closes = (weighty | word & after_hyphen | digits) & ~before_hyphen & follows
        inner = (inner | word & (before_hyphen | after_hyphen)) & follows
        starts = []
        for size in sizes:
            starts.append(passage.in_story(passage.where(opens & shifted(closes, size - 1))))
            opens &= shifted(inner, size - 1)
        return starts

    found = zip(sizes, join_columns(find, sampler.reading.passages(_MAX_TOKENS)), strict=True)
    return [one for size, starts in found for one in _recurring(size, starts, words, sampler, uses)]


def _is_noun_phrase(keys: list[str], parts_of_speech: list[str]) -> bool:
    if keys[-1].isdigit():
        return len(keys) == 2 and parts_of_speech[0] in _NOUNS
    if parts_of_speech[-1] not in _NOUNS:
        return False
    if "ADP" in parts_of_speech:
        return parts_of_speech[0] in _NOUNS
    return HYPHEN in keys or DASH in keys or set(parts_of_speech) <= {*_NOUNS, "ADJ", "PUNCT"}


def _is_determined(candidate: _Candidate, words: Words, sampler: Sampler, language: Language) -> bool:
    """The tagger takes "well" for an adverb and "kill" for a verb. "The ... well" shows a noun."""
    tokens, folded = sampler.cased.tokens, sampler.cased.folded
    starts = candidate.starts[:: 1 + len(candidate.starts) // _MAX_CHECKED]
    nominal = sum(
        folded[before] in language.determiners
        and folded[last] == candidate.keys[-1]
        and words.part_of_speech[last] not in ("ADJ", "ADP")
        for before, last in zip(
            tokens[starts - 1].tolist(), tokens[starts + len(candidate.keys) - 1].tolist(), strict=True
        )
    )
    return candidate.keys[-1].isalpha() and nominal >= _MIN_DETERMINER_SHARE * len(starts)


def _standing_alone(candidates: list[_Candidate], tokens: int) -> list[list[str]]:
    """Strongest first, without those that are only ever part of a stronger one."""
    taken = np.zeros(tokens, dtype=bool)
    phrases = []
    for candidate in sorted(candidates, key=lambda one: (-len(one.keys), -one.cohesion, one.keys)):
        places = candidate.starts[:, None] + np.arange(len(candidate.keys))
        own = places[~taken[places].any(axis=1)]
        if len(own) >= _MIN_OWN_SHARE * len(places) or len(own) >= _MAX_CHECKED:
            taken[own] = True
            phrases.append(candidate.keys)
    return phrases


def ask_about_phrases(
    words: Words, runs: Runs, sampler: Sampler, language: Language
) -> Callable[[], list[list[str]]]:
    """Sets the model to work. The result waits for it, and gives each phrase as its words' keys."""
    free = sampler.reading.spread(sampler.is_content)
    free[ranges(runs.start, runs.stop)] = False
    candidates = _candidates(words, free, sampler, language)
    accepted: list[_Candidate] = []
    doubtful: list[_Candidate] = []
    for one in candidates:
        is_certain = one.is_compound or _is_determined(one, words, sampler, language)
        (accepted if is_certain else doubtful).append(one)
    target = np.repeat(np.arange(len(doubtful)), [len(candidate.starts) for candidate in doubtful])
    start = np.concatenate([target[:0], *(candidate.starts for candidate in doubtful)])
    stop = start + np.array([len(candidate.keys) for candidate in doubtful], dtype=np.int64)[target]
    chosen = sampler.choose(target, start, _SAMPLE_BUDGETS)
    pending = sampler.tag("words", start[chosen], stop[chosen])

    def accept() -> list[list[str]]:
        tags = pending()
        verdicts = defaultdict(list)
        for index in chosen.tolist():
            parts = [tags[position][0] for position in range(start[index], stop[index])]
            verdicts[target[index]].append(_is_noun_phrase(doubtful[target[index]].keys, parts))
        nominal = [doubtful[index] for index, votes in verdicts.items() if 2 * sum(votes) > len(votes)]
        return _standing_alone(accepted + nominal, len(free))

    return accept
