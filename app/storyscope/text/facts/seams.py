"""Where a heading, caption or time stamp ends, and the sentence that it ran into begins."""

import re
from itertools import pairwise

from spacy.tokens import Doc, Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import subject_of
from storyscope.text.facts.grammar import SUBJECTS, children, is_date, is_finite, is_verb, reports

_COMMON_TAGS = ("NNS", "RB", "CD", "VBG", "VBD", "VBZ")
_FUNCTION_WORDS = ("DET", "ADP", "SCONJ", "PRON", "CCONJ", "AUX")
_CLOCK = re.compile(r"\d\d?:\d\d")


def _is_surely_no_name(token: Token) -> bool:
    previous = token.nbor(-1)
    if previous.is_title and token.text == "A":
        return False
    return token.pos_ in _FUNCTION_WORDS or (
        (previous.is_lower or previous.is_digit) and token.tag_ in _COMMON_TAGS
    )


def _precedes_lower_case(token: Token) -> bool:
    return token.doc[token.i : token.i + 2][-1].is_lower


def has_odd_capital(token: Token) -> bool:
    """In mid-sentence, on a word that is not a name."""
    if not token.i or not token.is_title or token.text == "I" or (previous := token.nbor(-1)).is_punct:
        return False
    # "... at the hospital Medical help has come"
    is_common = previous.is_lower and previous.pos_ == "NOUN" and token.pos_ in ("ADJ", "NOUN")
    return _is_surely_no_name(token) or (is_common and _precedes_lower_case(token))


def _after_a_stamp(doc: Doc) -> list[Token]:
    """The "Rain" of "Updated 09:30 GMT Rain has ..."."""
    return [
        word
        for clock, zone, word in zip(doc, doc[1:], doc[2:], strict=False)
        if _CLOCK.fullmatch(clock.text) and zone.is_upper and word.text[0].isupper() and not is_date(word)
    ]


def _is_opener(head: Token) -> bool:
    """Whether a sentence can have this before its subject."""
    if head.dep_ == "advcl":
        is_set_off = any(word.is_punct for word in head.doc[head.right_edge.i : head.right_edge.i + 2])
        return is_set_off or head.left_edge.pos_ == "SCONJ"
    if head.dep_ == "ccomp":
        return any(word.is_punct for word in head.doc[head.i : head.head.i])
    if head.dep_ == "npadvmod":
        return len(list(head.subtree)) < 5
    return head.dep_ not in ("dep", "meta", "nummod", "nmod", "compound", "intj", *SUBJECTS)


def _subject_after_a_heading(doc: Doc) -> Token | None:
    root = doc[:].root
    subjects = [word for word in children(root, *SUBJECTS) if word.i < root.i]
    if not subjects or all(_is_opener(word) for word in root.lefts if word.i < subjects[-1].i):
        return None
    return subjects[-1].left_edge


def _repeats_a_name(doc: Doc) -> bool:
    """A sentence gives a name in full once. A caption and the lead that it ran into do so twice."""
    pairs = [(one.text, other.text) for one, other in pairwise(doc) if one.pos_ == other.pos_ == "PROPN"]
    return len(set(pairs)) < len(pairs)


def is_run_on(doc: Doc) -> bool:
    return bool(_after_a_stamp(doc)) or _repeats_a_name(doc) or _subject_after_a_heading(doc) is not None


def _may_open_a_sentence(word: Token) -> bool:
    """What stands before it must be able to end there, and must not be the source of what follows."""
    before, previous = word.doc[: word.i], word.nbor(-1)
    if not word.text[0].isupper() or sum(mark.text == '"' for mark in before) % 2:
        return False
    if previous.pos_ in _FUNCTION_WORDS or previous.tag_ in ("POS", "TO") or previous.text in ",:;-(":
        return False
    if reports([previous]) or previous.lemma_ in english.TAKING_CLAUSES:
        return False
    if word.is_title and _is_surely_no_name(word) and _precedes_lower_case(word):
        return True
    # A name may belong to the words before it: "the band The Gulls", "the capital Lima".
    is_clause = any(is_verb(verb) and is_finite(verb) and subject_of(verb) for verb in before)
    is_common = word.pos_ != "PROPN" and (word.pos_ == "DET" or _precedes_lower_case(word))
    ends_plainly = is_common or (previous.tag_ not in ("NN", "JJ", "NNP", "NNPS") or is_date(previous))
    is_governed = reports(before) or any(verb.lemma_ in english.TAKING_CLAUSES for verb in before)
    return is_clause and ends_plainly and not is_governed


def last_seam(doc: Doc) -> int | None:
    """The token with which the last sentence begins, if another text ran into it."""
    seams = [word for word in doc if has_odd_capital(word)]
    if subject := _subject_after_a_heading(doc):
        seams.append(subject)
    seams = [*filter(_may_open_a_sentence, seams), *_after_a_stamp(doc)]
    return max((word.i for word in seams), default=None)
