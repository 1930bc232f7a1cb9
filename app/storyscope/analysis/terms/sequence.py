"""Each article as a sequence of terms (Berendt and Subašić 2009, section III)."""

from collections.abc import Sequence

import numpy as np

from storyscope.analysis.retrieval.lookup import Lookup, find_words
from storyscope.analysis.terms.editing import regroup
from storyscope.analysis.terms.forms import flag, is_word, join_forms, join_key, number, row_hashes
from storyscope.analysis.terms.labels import commonest, label_keys
from storyscope.model.arrays import Flags, Hashes, Ints, bounds_of, owners_of, ranges, row_sums
from storyscope.model.corpus import Corpus, Names
from storyscope.model.edits import TermEdit
from storyscope.model.postings import Postings
from storyscope.model.stretches import join, places, renumber, stretches, tally
from storyscope.model.terms import Terms


def _claim_phrases(corpus: Corpus, phrases: Sequence[Sequence[int]], free: Flags) -> tuple[Ints, Ints]:
    """The token ranges of the phrases' mentions. Earlier phrases take their tokens from `free` first."""
    found = [np.zeros((2, 0), dtype=np.int64)]
    for phrase in phrases:
        start = find_words(corpus, phrase, 0, len(free))
        start = start[np.diff(start, prepend=-len(phrase)) >= len(phrase)]
        tokens = start[:, None] + np.arange(len(phrase))
        start = start[available := free[tokens].all(axis=1)]
        free[tokens[available]] = False
        found.append(np.stack([start, start + len(phrase)]))
    start, stop = np.hstack(found)
    return start, stop


def _joined_and_separated(
    lookup: Lookup, edits: Sequence[TermEdit]
) -> tuple[list[tuple[int, ...]], set[tuple[int, ...]]]:
    """The word sequences that the user has joined, newest first, and those that the user has separated."""
    is_joined = {
        words: edit.action == "phrase"
        for edit in edits
        if edit.action in ("phrase", "separate")
        for words in lookup.readings(edit.term)
    }
    joined = [words for words in reversed(is_joined) if is_joined[words]]
    return joined, is_joined.keys() - joined


def _lie_within(names: Names, allowed: Flags) -> Flags:
    """Per name mention: all its tokens are allowed."""
    return ~row_sums(~allowed[ranges(names.start, names.stop)], bounds_of(names.stop - names.start)).astype(
        bool
    )


def _mentions_of(corpus: Corpus, words: Sequence[int]) -> Flags:
    """Per name mention: it is written with these words, or is that name cut short to some of them."""
    names, tokens = corpus.names, corpus.words.tokens
    in_full = np.isin(names.start, find_words(corpus, words, 0, len(tokens)))
    in_full &= names.stop - names.start == len(words)
    return np.isin(names.name, names.name[in_full]) & _lie_within(
        names, np.isin(np.arange(len(corpus.words.keys)), words)[tokens]
    )


def _find_spans(lookup: Lookup, edits: Sequence[TermEdit], paper: bool) -> tuple[Ints, Ints, Ints, Ints]:
    """The token ranges of all terms, in text order. The user's phrases take their tokens first, then names,
    other phrases and single words. Also returns which of the corpus's name mentions are terms, and where
    the user's phrases start."""
    corpus = lookup.corpus
    names, words = corpus.names, corpus.words
    free = corpus.reading.spread(np.ones_like(corpus.is_content) if paper else corpus.is_content)
    joined, separated = _joined_and_separated(lookup, edits)
    own_start, own_stop = _claim_phrases(corpus, joined, free)

    is_whole = _lie_within(names, free)
    for sequence in separated:
        is_whole &= ~_mentions_of(corpus, sequence)
    named = np.flatnonzero(is_whole)
    free[ranges(names.outer_start[named], names.outer_stop[named])] = False

    mined = [] if paper else [tuple(words.ids[key] for key in phrase) for phrase in corpus.phrases]
    phrase_start, phrase_stop = _claim_phrases(
        corpus, [found for found in mined if found not in separated], free
    )
    stop_words = lookup.language.stop_words
    is_term = flag(words.keys, lambda key: is_word(key) and len(key) > 1 and key not in stop_words)
    free &= is_term[words.tokens]
    longer = (names.start[named], names.stop[named]), (own_start, own_stop), (phrase_start, phrase_stop)
    for first, _ in longer:
        free[first] = True
    start = places(free)
    stop = start + 1
    for first, last in longer:
        stop[start.searchsorted(first.astype(start.dtype))] = last
    return start, stop, named, own_start.astype(start.dtype)


def _spell(corpus: Corpus, start: Ints, stop: Ints) -> tuple[list[str], list[str], Ints]:
    """The distinct spellings of the token ranges, each one's own key, and each range's spelling."""
    cased, words = corpus.cased, corpus.words
    longer = places(stop > start + 1)
    scrambled = np.random.default_rng(0).integers(2**64, size=len(cased.forms), dtype=np.uint64)

    def hashed(part: slice) -> Hashes:
        first, last = start[longer[part]], stop[longer[part]]
        return row_hashes(scrambled[cased.tokens[ranges(first, last)]], bounds_of(last - first))

    hashes = join(hashed, stretches(0, len(longer)))
    _, examples, variant = np.unique(hashes, return_index=True, return_inverse=True)
    spans = [cased.tokens[start[index] : stop[index]].tolist() for index in longer[examples].tolist()]
    spelling = cased.tokens[start]
    spelling[longer] = len(cased.forms) + variant
    spellings = [*cased.shown, *(join_forms(cased.shown[form] for form in span) for span in spans)]
    form_keys = [words.keys[word] for word in words.of_form.tolist()]
    return spellings, [*form_keys, *(join_key(form_keys[form] for form in span) for span in spans)], spelling


def build_terms(lookup: Lookup, *, paper: bool, edits: Sequence[TermEdit] = ()) -> Terms:
    """With `paper`, every article and sentence counts, there are no phrases, and any term can be drawn."""
    corpus, language = lookup.corpus, lookup.language
    reading, names = corpus.reading, corpus.names
    is_counted = np.ones_like(corpus.is_counted) if paper else corpus.is_counted
    start, stop, named, own_start = _find_spans(lookup, edits, paper)
    at_name, name = start.searchsorted(names.start[named]), names.name[named]

    spellings, spelling_keys, spelling = _spell(corpus, start, stop)
    keys, key_ids = number([*spelling_keys, *names.keys])
    as_spelled = key_ids[spelling]
    key = as_spelled.copy()
    key[at_name] = key_ids[len(spellings) + name]
    kinds, kind_ids = number(["word", "phrase", *names.kinds])
    kind = (stop > start + 1).astype(np.int8)
    kind[at_name] = kind_ids[2 + name]

    # The user's own terms take part in the graph however rare they are.
    pinned = regroup(edits, keys, key, as_spelled, spellings, spelling)
    pinned |= set(key[start.searchsorted(own_start)].tolist())
    labels, kind_of = label_keys(keys, key, spellings, spelling, key == as_spelled), commonest(key, kind)
    del as_spelled

    counts = tally(key, len(keys))
    undrawn = frozenset() if paper else language.light_words | language.clock_words
    is_drawable = flag(keys, lambda key: len(key) > 1 and not undrawn.issuperset(key.split()))
    is_drawable[key[at_name[flag(names.kinds, "person".__eq__)[name]]]] = True
    is_drawable[list(pinned)] = True
    ordered = np.array(sorted(np.flatnonzero(counts).tolist(), key=keys.__getitem__), dtype=np.int64)
    is_pinned = np.isin(ordered, list(pinned))
    used = ordered[np.lexsort((-counts[ordered], ~is_drawable[ordered], ~is_pinned))].tolist()
    term_of_key = np.zeros(len(keys), dtype=np.int32)
    term_of_key[used] = np.arange(len(used))
    renumber(key, term_of_key)

    sentence_bounds = start.searchsorted(reading.sentence_bounds.astype(start.dtype))
    segment = 2 * reading.article_of_sentence + ~reading.is_headline
    return Terms(
        keys=[keys[index] for index in used],
        labels=[labels[index] for index in used],
        kinds=[kinds[kind_of[index]] for index in used],
        pinned=len(pinned.intersection(used)),
        drawable=int(is_drawable[used].sum()),
        is_counted=is_counted,
        article_bounds=sentence_bounds[reading.article_bounds],
        sequence=key,
        segment=np.repeat(segment, np.diff(sentence_bounds)),
        sentence=owners_of(sentence_bounds),
        token_start=start,
        token_stop=stop,
        spelling=spelling,
        spellings=spellings,
        postings=Postings.of(key, len(used)),
    )
