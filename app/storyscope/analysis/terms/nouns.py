"""Where every noun has a capital, as in German: which capitals do not mark a name."""

from collections.abc import Set
from dataclasses import replace

import numpy as np

from storyscope.analysis.terms.forms import HYPHEN, among, flag, is_word
from storyscope.model.arrays import Flags, Floats, Ints, shifted
from storyscope.model.corpus import Cased, Words
from storyscope.model.language import Language
from storyscope.model.reading import Reading
from storyscope.model.stretches import tally

_MIN_HEAD_LETTERS, _LONG_HEAD_LETTERS, _MIN_MODIFIER_LETTERS = 4, 6, 3
# Shares of a form's uses.
_RARELY, _SURNAME, _DETERMINED, _BESIDE_NAME = 0.05, 0.25, 0.3, 0.5
_MAX_COMPOUND_PARTS = 4


def _is_compound_of(word: str, heads: Set[str]) -> bool:
    return any(word[at:] in heads for at in range(_MIN_MODIFIER_LETTERS, len(word) - _MIN_HEAD_LETTERS + 1))


def with_compound_titles(language: Language, cased: Cased) -> Language:
    compounds = {word for word in cased.folded if _is_compound_of(word, language.titles)}
    return replace(language, titles=language.titles | compounds)


def _share(cased: Cased, where: Flags) -> Floats:
    """Per form: the share of its tokens that are flagged."""
    uses = tally(cased.tokens, len(cased.forms))
    shares: Floats = tally(cased.tokens, len(uses), where) / np.maximum(1, uses)
    return shares


def has_initial_capital(cased: Cased) -> Flags:
    return flag(cased.forms, lambda form: form[0].isupper() and form[1:].islower() and is_word(form))


def noun_forms(cased: Cased, parts_of_speech: list[str], language: Language) -> Flags:
    """Per form. The model decides for those it saw, unless the story's usage is plainly against it.
    A rare one is a noun if it takes an article, or if it ends as nouns do."""
    has_capital, seen = has_initial_capital(cased), flag(parts_of_speech, bool)
    is_noun = has_capital & seen & ~among(parts_of_speech, {"PROPN", "ADJ", "X"})
    heads = {cased.folded[form] for form in np.flatnonzero(is_noun).tolist()}
    endings = tuple(language.noun_endings)
    inflected = flag(cased.forms, lambda form: form.islower() and form.endswith(("e", "en", "er", "es")))
    after_adjective = shifted(inflected[cased.tokens], -1)
    # "Anna von der Heide".
    particle = among(cased.folded, language.name_particles)[cased.tokens]
    link = among(cased.folded, language.name_links)[cased.tokens]
    after_particle = shifted(link, -1) & shifted(particle, -2)

    def share_after(articles: Set[str]) -> Floats:
        article = among(cased.folded, articles)[cased.tokens]
        return _share(
            cased, (shifted(article, -1) | (shifted(article, -2) & after_adjective)) & ~after_particle
        )

    determined = share_after(language.determiners)
    takes_article = determined >= _DETERMINED
    for form in np.flatnonzero(has_capital & ~seen).tolist():
        word = cased.folded[form]
        is_noun[form] = takes_article[form] or word.endswith(endings) or _is_compound_of(word, heads)
    # Places end in short nouns ("-land", "-stadt"), but hardly in long ones.
    long_heads = {head for head in heads if len(head) >= _LONG_HEAD_LETTERS}
    is_noun |= has_capital & seen & flag(cased.folded, lambda word: _is_compound_of(word, long_heads))
    is_noun |= has_capital & takes_article & (share_after(language.indefinites) >= _RARELY)
    is_noun &= ~among(parts_of_speech, {"ADJ"})
    opens_name = (has_capital & ~is_noun) | among(cased.folded, language.titles)
    after_name = _share(cased, shifted(opens_name[cased.tokens], -1) | after_particle)
    is_noun &= ~((determined < _RARELY) & (after_name >= _SURNAME))
    listed: Flags = has_capital & among(cased.folded, language.titles | language.clock_words)
    return is_noun | listed


def common_nouns(cased: Cased, words: Words, reading: Reading, language: Language) -> Flags:
    """Per token: a capitalised word that is no part of a name."""
    tokens = cased.tokens
    noun = noun_forms(cased, words.part_of_speech, language)[tokens]
    capital = flag(cased.forms, lambda form: form[0].isupper())[tokens]
    capital &= ~among(cased.folded, language.stop_words)[tokens]
    title = among(cased.folded, language.titles)[tokens]
    follows = np.concatenate([passage.follows for passage in reading.passages()])
    # An adjective has its capital from the name that it opens: "Rotes Kreuz".
    adjective = capital & among(words.part_of_speech, {"ADJ"})[tokens]
    # "Berliner" has one anyway.
    adjective &= ~flag(cased.forms, lambda form: form.endswith("er"))[tokens]
    named = shifted(adjective, -1) & follows
    # A surname can be a noun too, but then it is what usually follows the given name: "Anna Koch".
    after_name = noun & ~title & shifted(capital & ~noun, -1) & follows
    named |= after_name & (_share(cased, after_name) >= _BESIDE_NAME)[tokens] & _recurs(tokens, after_name)
    noun &= ~named

    # A compound is what its last part is: "Nato-Gipfel" is a summit, and "Goethe-Institut" a name.
    hyphen = among(cased.forms, {HYPHEN})[tokens]
    is_last = capital & shifted(hyphen, -1) & shifted(capital, -2) & ~shifted(hyphen, 1)
    names_body = among(words.keys, language.body_words | language.place_words)[words.tokens]
    noun &= ~(is_last & names_body)
    part = is_last & ~title
    for _ in range(_MAX_COMPOUND_PARTS - 1):
        earlier = shifted(part, 2) & shifted(hyphen, 1)
        noun[earlier] = shifted(noun, 2)[earlier]
        part = earlier
    return noun


def _recurs(tokens: Ints, where: Flags) -> Flags:
    """The flagged tokens that stand after the same form more than once."""
    at = np.flatnonzero(where)
    _, pair, times = np.unique(
        tokens[at - 1].astype(np.int64) << 32 | tokens[at], return_inverse=True, return_counts=True
    )
    recurs = np.zeros(len(tokens), dtype=bool)
    recurs[at] = times[pair] > 1
    return recurs
