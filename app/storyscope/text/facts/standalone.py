"""Whether a statement can be read without the sentences around it."""

from itertools import pairwise

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause
from storyscope.text.facts.grammar import SUBJECTS, children, is_name, is_time, is_verb, subtree

_WORDS = range(4, 37)
_HEADLINE_WORDS = range(2, 25)
_FUNCTION_WORDS = ("DET", "ADP", "SCONJ", "PRON", "CCONJ", "AUX")


def _is_dummy(pronoun: Token) -> bool:
    """As in "it is too early to say"."""
    verb = pronoun.head
    return pronoun.dep_ == "nsubj" and bool(children(verb, "acomp") and children(verb, "xcomp", "ccomp"))


def _lacks_antecedent(token: Token, before: list[Token]) -> bool:
    word = token.lower_
    nouns = [noun for noun in before if noun.pos_ in ("NOUN", "PROPN") and not is_time(noun)]
    if word in english.SINGULAR_PERSONS:
        return not any(noun.pos_ == "PROPN" or noun.dep_ in SUBJECTS for noun in nouns)
    if word in english.PLURALS:
        return not any(noun.tag_ in ("NNS", "NNPS") or noun.conjuncts for noun in nouns)
    return (
        word in english.NEUTERS
        and not any(noun.tag_ in ("NN", "NNP", "NNPS") for noun in nouns)
        and not _is_dummy(token)
    )


def _points_outside(token: Token) -> bool:
    if token.lower_ in english.SPEAKERS:
        return token.pos_ == "PRON" and token.text != "US"
    if token.lower_ not in english.POINTERS or token.dep_ in ("mark", "expl") or token.tag_ in ("WDT", "IN"):
        return False
    if token.lower_ == "such":
        return token.head.lower_ != "as"
    # "This week" is anchored by the date, and "those who fled" by itself.
    return not ((token.lower_ == "this" and is_time(token.head)) or children(token, "relcl", "acl", "prep"))


def _is_bare_definite(noun: Token, kept: set[Token]) -> bool:
    """As in "the company": nothing says which."""
    if noun.pos_ not in ("NOUN", "NUM") or not any(child.lower_ == "the" for child in noun.lefts):
        return False
    phrase = subtree(noun) & kept
    has_complement = any(
        child in kept for child in children(noun, "prep", "relcl", "acl", "appos", "compound")
    )
    return not has_complement and not any(map(is_name, phrase))


def _is_run_on(tokens: list[Token]) -> bool:
    """A heading or caption that ran into the next sentence leaves a capital in the middle."""
    return any(
        token.is_title
        and token.pos_ in _FUNCTION_WORDS
        and not previous.is_punct
        and not (previous.is_title and token.text == "A")
        for previous, token in pairwise(tokens)
    )


def _is_well_formed(tokens: list[Token], clause: Clause) -> bool:
    marks = [token.text for token in tokens]
    if marks.count('"') % 2 or marks.count("(") != marks.count(")") or ";" in marks or ":" in marks:
        return False
    if tokens[-1].pos_ in ("DET", "CCONJ", "SCONJ") or children(clause.verb, "mark", "dep"):
        return False
    # A second main clause that no reporting verb governs is another sentence, run on.
    return not any(
        is_verb(child) and child.i < clause.verb.i and clause.verb.lemma_ not in english.REPORTING
        for child in children(clause.verb, "ccomp")
    )


def stands_alone(tokens: list[Token], clause: Clause, *, is_headline: bool) -> bool:
    words, kept = [token for token in tokens if not token.is_punct], set(tokens)
    if (
        len(words) not in (_HEADLINE_WORDS if is_headline else _WORDS)
        or not {clause.verb, clause.subject} <= kept
    ):
        return False
    subject = clause.subject
    if subject.pos_ not in ("NOUN", "PROPN", "NUM") and not (
        children(subject, "prep") and subject.tag_[0] != "W"
    ):
        return False
    if any(_points_outside(token) or _lacks_antecedent(token, tokens[:n]) for n, token in enumerate(tokens)):
        return False
    if is_headline:
        return not any(token.tag_ == "WRB" for token in words[:1])
    if _is_run_on(tokens) or not _is_well_formed(tokens, clause):
        return False
    if subject.left_edge.lower_ in english.CONTINUATIONS:
        return False
    names = [token for token in tokens if is_name(token)]
    for noun in tokens:
        if _is_bare_definite(noun, kept):
            is_introduced = any(name.i < noun.i for name in names) and noun.lemma_ in english.BODIES
            if noun.lemma_ in english.STAND_INS | english.BODIES and not is_introduced:
                return False
            if noun.dep_ in SUBJECTS and not names:
                return False
    return bool(names) or any(token.like_num for token in tokens) or len(words) >= 8
