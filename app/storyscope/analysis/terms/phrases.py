"""Recurring phrases: words that usually stand together and act as one noun ("relief well")."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import DASH, HYPHEN, flag, is_word, ngram_hashes
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Flags, Ints, firsts, ranges, shifted
from storyscope.model.corpus import Names, Words
from storyscope.model.language import Language

_MAX_TOKENS = 5
_MIN_ARTICLES = 3
# The share of its rarer end word's uses that a phrase must have, by its number of words.
_MIN_COHESION = {2: 0.2, 3: 0.4}
_MIN_LIFT = 8
_SAMPLE_BUDGETS = (600, 150, 150)
_MIN_DETERMINER_SHARE = 0.4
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
        is_compound = size % 2 == 1 and set(keys[1::2]) == {HYPHEN}
        cohesion = len(found) / rarer
        is_chance = cohesion * total < _MIN_LIFT * commoner
        if is_compound or (cohesion >= _MIN_COHESION[min(length, 3)] and not is_chance):
            candidates.append(_Candidate(keys, found, cohesion, is_compound))
    return candidates


def _candidates(words: Words, free: Flags, sampler: Sampler, language: Language) -> list[_Candidate]:
    def among(keys: set[str] | frozenset[str]) -> Flags:
        found: Flags = flag(words.keys, keys.__contains__)[words.tokens] & free
        return found

    sentence = sampler.reading.sentence_of_token
    word = flag(words.keys, is_word)[words.tokens] & free
    hyphen = among({HYPHEN})
    content = word & ~among(language.stop_words | language.clock_words)
    # Any word may be part of a hyphenated one: "no-fly", "clean-up".
    part = content | (word & (shifted(hyphen, 1) | shifted(hyphen, -1)))
    opens = (part & ~among(language.light_words) | word & shifted(hyphen, 1)) & ~shifted(hyphen, -1)
    closes = (part | flag(words.keys, str.isdigit)[words.tokens] & free) & ~shifted(hyphen, 1)
    inner = part | hyphen | among(language.phrase_links | {DASH})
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
    return HYPHEN in keys or set(parts_of_speech) <= {*_NOUNS, "ADJ", "PUNCT"}


def find_phrases(
    words: Words, names: Names, is_content: Flags, sampler: Sampler, language: Language
) -> list[list[str]]:
    free = is_content[sampler.reading.sentence_of_token]
    free[ranges(names.outer_start, names.outer_stop)] = False
    candidates = _candidates(words, free, sampler, language)
    accepted = [candidate for candidate in candidates if candidate.is_compound]
    doubtful = [candidate for candidate in candidates if not candidate.is_compound]
    if doubtful:
        target = np.repeat(np.arange(len(doubtful)), [len(candidate.starts) for candidate in doubtful])
        start = np.concatenate([candidate.starts for candidate in doubtful])
        size = np.array([len(candidate.keys) for candidate in doubtful])[target]
        chosen = sampler.choose(target, start, _SAMPLE_BUDGETS)
        tags = sampler.tag("words", start[chosen], start[chosen] + size[chosen])
        verdicts = defaultdict(list)
        for index in chosen.tolist():
            parts = [tags[position][0] for position in range(start[index], start[index] + size[index])]
            verdicts[target[index]].append(_is_noun_phrase(doubtful[target[index]].keys, parts))

        # The tagger takes "well" for an adverb and "kill" for a verb. "The ... well" shows a noun.
        is_determiner = flag(words.keys, language.determiners.__contains__)
        is_lemma = np.array([words.keys[word] for word in words.of_form.tolist()]) == np.array(
            sampler.cased.folded
        )
        is_adjective = flag(words.part_of_speech, "ADJ".__eq__)
        for index, votes in verdicts.items():
            candidate = doubtful[index]
            last = sampler.cased.tokens[candidate.starts + len(candidate.keys) - 1]
            nominal = is_determiner[words.tokens[candidate.starts - 1]] & is_lemma[last] & ~is_adjective[last]
            is_determined = candidate.keys[-1].isalpha() and nominal.mean() >= _MIN_DETERMINER_SHARE
            if is_determined or 2 * sum(votes) > len(votes):
                accepted.append(candidate)
    accepted.sort(key=lambda candidate: (-len(candidate.keys), -candidate.cohesion, candidate.keys))
    return [candidate.keys for candidate in accepted]
