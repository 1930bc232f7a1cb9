"""Recurring phrases: words that usually stand together and act as one noun ("relief well")."""

from collections import defaultdict
from collections.abc import Callable, Set
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, among, flag, is_word, ngram_hashes
from storyscope.analysis.terms.names.runs import Runs
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Flags, Ints, firsts, ranges, shifted
from storyscope.model.corpus import Words
from storyscope.model.language import Language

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


def _recurring(size: int, starts: Ints, words: Words, article: Ints, uses: Ints) -> list[_Candidate]:
    """The word sequences at `starts` that stand in several articles."""
    hashes = ngram_hashes(words.tokens.astype(np.uint64), size)[starts]
    order = np.argsort(hashes, kind="stable")
    starts, begins = starts[order], firsts(hashes[order])
    bounds = np.append(np.flatnonzero(begins), len(starts))
    articles = np.bincount(np.cumsum(begins)[begins | firsts(article[starts])] - 1)
    total = int(uses.sum())
    candidates = []
    for index in np.flatnonzero(articles >= _MIN_ARTICLES).tolist():
        found = starts[bounds[index] : bounds[index + 1]]
        ids = words.tokens[found[0] : found[0] + size].tolist()
        keys = [words.keys[word] for word in ids]
        rarer, commoner = sorted([int(uses[ids[0]]), int(uses[ids[-1]])])
        length = size - keys.count(HYPHEN) - keys.count(DASH)
        is_compound = size % 2 == 1 and set(keys[1::2]) <= {HYPHEN, DASH}
        cohesion = len(found) / rarer
        is_chance = cohesion * total < _MIN_LIFT * commoner
        if ids[0] == ids[-1] and size == 2:
            continue
        if is_compound or (cohesion >= _MIN_COHESION[min(length, 3)] and not is_chance):
            candidates.append(_Candidate(keys, found, cohesion, is_compound))
    return candidates


def _candidates(words: Words, free: Flags, sampler: Sampler, language: Language) -> list[_Candidate]:
    def tokens_of(keys: Set[str]) -> Flags:
        found: Flags = among(words.keys, keys)[words.tokens] & free
        return found

    sentence = sampler.reading.sentence_of_token
    word = flag(words.keys, is_word)[words.tokens] & free
    hyphen, dash = tokens_of({HYPHEN}), tokens_of({DASH})
    # Some archives put spaces around every hyphen.
    if dash.sum() > _SPACED_HYPHENS * hyphen.sum():
        hyphen |= dash
    before_hyphen, after_hyphen = shifted(hyphen, 1), shifted(hyphen, -1)
    is_letter = flag(words.keys, lambda key: len(key) == 1)[words.tokens]
    content = word & ~is_letter & ~tokens_of(language.stop_words | language.clock_words)
    weighty = content & ~tokens_of(language.light_words)
    # Any word may be part of a hyphenated one: "no-fly", "clean-up".
    opens = (weighty | word & before_hyphen) & ~after_hyphen
    closes = (
        weighty | word & after_hyphen | flag(words.keys, str.isdigit)[words.tokens] & free
    ) & ~before_hyphen
    inner = content | hyphen | word & (before_hyphen | after_hyphen) | tokens_of(language.phrase_links)
    uses = np.bincount(words.tokens[free], minlength=len(words.keys))
    article = sampler.reading.article_of_sentence[sentence]
    found = []
    for size in range(2, _MAX_TOKENS + 1):
        ends = shifted(closes, size - 1) & (sentence == shifted(sentence, size - 1))
        found += _recurring(size, np.flatnonzero(opens & ends), words, article, uses)
        opens = opens & shifted(inner, size - 1)
    return found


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
    free = sampler.is_content[sampler.reading.sentence_of_token]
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
