"""Questions about a parse that several rules ask."""

from collections.abc import Iterable

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.language import load_language

SUBJECTS = ("nsubj", "nsubjpass")
AUXILIARIES = ("aux", "auxpass")
BREAKS = (",", "--", "—", "–", "-")
_FINITE = ("VBD", "VBZ", "VBP", "MD")


def children(token: Token, *relations: str) -> list[Token]:
    return [child for child in token.children if child.dep_ in relations]


def subtree(*heads: Token) -> set[Token]:
    return {token for head in heads for token in head.subtree}


def in_order(tokens: Iterable[Token]) -> list[Token]:
    return sorted(tokens, key=lambda token: token.i)


def is_verb(token: Token) -> bool:
    return token.pos_ in ("VERB", "AUX")


def is_finite(verb: Token) -> bool:
    return any(token.tag_ in _FINITE for token in (verb, *children(verb, *AUXILIARIES)))


def is_date(token: Token) -> bool:
    language = load_language("en")
    if token.lower_ in language.months:
        return token.tag_ != "MD" and token.text[0].isupper()
    is_year = len(token) == 4 and token.is_digit and token.text[:2] in ("18", "19", "20")
    return is_year or token.lower_ in language.weekdays or token.lower_ in language.relative_days


def is_time(token: Token) -> bool:
    return is_date(token) or token.lemma_.lower() in english.TIME_NOUNS


def is_name(token: Token) -> bool:
    return (
        token.pos_ in ("PROPN", "ADJ", "NOUN")
        and not is_date(token)
        and (token.pos_ == "PROPN" or (token.i > 0 and token.text[0].isupper()))
    )


def reports(tokens: Iterable[Token]) -> bool:
    return any(token.lemma_.lower() in english.REPORTING for token in tokens)


def hedges(tokens: Iterable[Token]) -> bool:
    return any(token.lower_ in english.HEDGES for token in tokens)
