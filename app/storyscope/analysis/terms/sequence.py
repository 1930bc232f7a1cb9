"""Each article as a sequence of terms (Berendt and Subašić 2009, section III)."""

from collections.abc import Sequence

import numpy as np

from storyscope.analysis.terms.forms import flag, is_word, join_forms, join_key, number, row_hashes
from storyscope.model.arrays import Flags, Ints, bounds_of, firsts, ranges
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.postings import Postings
from storyscope.model.terms import Terms


def find_words(corpus: Corpus, words: Sequence[int], start: int, stop: int) -> Ints:
    """Where the words stand one after the other in one sentence, among the tokens start:stop."""
    found = [corpus.words.postings.between(word, start, stop) for word in words]
    rarest = min(range(len(words)), key=lambda index: len(found[index]))
    begins = found[rarest] - rarest
    begins = begins[(begins >= start) & (begins + len(words) <= stop)]
    for offset, word in enumerate(words):
        begins = begins[corpus.words.tokens[begins + offset] == word]
    sentence = corpus.reading.sentence_of_token
    whole: Ints = begins[sentence[begins] == sentence[begins + len(words) - 1]]
    return whole


def _claim_phrases(corpus: Corpus, phrases: list[list[str]], free: Flags) -> tuple[Ints, Ints, Ints]:
    """The starts, stops and indexes of the phrases' mentions. Earlier phrases take their tokens first."""
    found = [np.zeros((3, 0), dtype=np.int64)]
    for index, phrase in enumerate(phrases):
        start = find_words(corpus, [corpus.words.ids[key] for key in phrase], 0, len(free))
        start = start[np.diff(start, prepend=-len(phrase)) >= len(phrase)]
        tokens = start[:, None] + np.arange(len(phrase))
        start = start[available := free[tokens].all(axis=1)]
        free[tokens[available]] = False
        found.append(np.stack([start, start + len(phrase), np.full(len(start), index)]))
    start, stop, which = np.hstack(found)
    return start, stop, which


def _spell(corpus: Corpus, start: Ints, stop: Ints) -> tuple[list[str], list[str], Ints]:
    """The distinct spellings of the token ranges, each one's own key, and each range's spelling."""
    cased, words = corpus.cased, corpus.words
    longer = np.flatnonzero(stop - start > 1)
    scrambled = np.random.default_rng(0).integers(2**64, size=len(cased.forms), dtype=np.uint64)
    forms = scrambled[cased.tokens[ranges(start[longer], stop[longer])]]
    hashes = row_hashes(forms, bounds_of((stop - start)[longer]))
    _, examples, variant = np.unique(hashes, return_index=True, return_inverse=True)
    spans = [cased.tokens[start[index] : stop[index]].tolist() for index in longer[examples].tolist()]
    spelling = cased.tokens[start].copy()
    spelling[longer] = len(cased.forms) + variant
    spellings = [*cased.shown, *(join_forms(cased.shown[form] for form in span) for span in spans)]
    form_keys = [words.keys[word] for word in words.of_form.tolist()]
    return spellings, [*form_keys, *(join_key(form_keys[form] for form in span) for span in spans)], spelling


def _commonest(term: Ints, choice: Ints, terms: int, preferred: Flags | None = None) -> Ints:
    """Each term's most frequent choice, among the preferred occurrences if it has any."""
    packed = term.astype(np.int64) << 32 | choice
    if preferred is not None:
        has_preferred = np.bincount(term[preferred], minlength=terms) > 0
        packed = packed[preferred | ~has_preferred[term]]
    pairs, counts = np.unique(packed, return_counts=True)
    pairs = pairs[np.lexsort((-counts, pairs >> 32))]
    return pairs[firsts(pairs >> 32)] & 0xFFFFFFFF


def build_terms(corpus: Corpus, language: Language, *, paper: bool) -> Terms:
    """With `paper`, every article and sentence counts, there are no phrases, and any term can be drawn."""
    reading, names, words = corpus.reading, corpus.names, corpus.words
    is_counted = np.ones_like(corpus.is_counted) if paper else corpus.is_counted
    free = (np.ones_like(corpus.is_content) if paper else corpus.is_content)[reading.sentence_of_token]

    named = np.flatnonzero(free[names.start])
    free[ranges(names.outer_start, names.outer_stop)] = False
    phrase_start, phrase_stop, _ = _claim_phrases(corpus, [] if paper else corpus.phrases, free)
    is_term = flag(words.keys, lambda key: is_word(key) and len(key) > 1 and key not in language.stop_words)
    single = np.flatnonzero(free & is_term[words.tokens])
    start = np.concatenate([names.start[named], phrase_start, single])
    stop = np.concatenate([names.stop[named], phrase_stop, single + 1])

    spellings, spelling_keys, spelling = _spell(corpus, start, stop)
    keys, key_ids = number([*spelling_keys, *names.keys])
    as_spelled = key_ids[spelling]
    key = np.concatenate([key_ids[len(spellings) + names.name[named]], as_spelled[len(named) :]])
    kinds, kind_ids = number(["word", "phrase", *names.kinds])
    kind: Ints = np.concatenate([kind_ids[2 + names.name[named]], (stop - start > 1)[len(named) :]])

    counts = np.bincount(key, minlength=len(keys))
    undrawn = frozenset() if paper else language.light_words | language.clock_words
    is_drawable = flag(keys, lambda key: len(key) > 1 and not undrawn.issuperset(key.split()))
    is_drawable[key[: len(named)][np.array(kinds)[kind[: len(named)]] == "person"]] = True
    used = np.flatnonzero(counts).tolist()
    used.sort(key=lambda index: (not is_drawable[index], -counts[index], keys[index]))
    term_of_key = np.zeros(len(keys), dtype=np.int32)
    term_of_key[used] = np.arange(len(used))
    term = term_of_key[key]

    order = np.argsort(start, kind="stable")
    sentence = reading.sentence_of_token[start[order]]
    article = reading.article_of_sentence[sentence]
    return Terms(
        keys=[keys[index] for index in used],
        labels=[
            spellings[index] for index in _commonest(term, spelling, len(used), key == as_spelled).tolist()
        ],
        kinds=[kinds[index] for index in _commonest(term, kind, len(used)).tolist()],
        drawable=int(is_drawable[used].sum()),
        is_counted=is_counted,
        article_bounds=bounds_of(np.bincount(article, minlength=len(is_counted))),
        sequence=term[order],
        segment=2 * article + ~reading.is_headline[sentence],
        sentence=sentence,
        token_start=start[order].astype(np.int32),
        token_stop=stop[order].astype(np.int32),
        spelling=spelling[order],
        spellings=spellings,
        postings=Postings.of(term[order], len(used)),
    )
