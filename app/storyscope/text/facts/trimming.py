"""Shortening a clause by the asides without which it is still true."""

from collections.abc import Iterator

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause
from storyscope.text.facts.grammar import BREAKS, children, hedges, in_order, is_name, reports

_OPENERS, _CLOSERS = ("(", "["), (")", "]")
# A clause longer than this also loses a closing circumstance that no comma sets off.
_LONG = 36


def _without_brackets(tokens: list[Token]) -> list[Token]:
    kept: list[Token] = []
    opened: list[int] = []
    for token in tokens:
        kept.append(token)
        if token.text in _OPENERS:
            opened.append(len(kept) - 1)
        elif token.text in _CLOSERS and opened:
            inside = kept[(start := opened.pop()) :]
            # Square brackets hold words that a quotation needs.
            if token.text != "]" and not (hedges(inside) or reports(inside)):
                del kept[start:]
    return kept


def _without_opening(tokens: list[Token]) -> list[Token]:
    """Drops "But", "However," and the like."""
    while len(tokens) > 2:
        comma = next((index for index, token in enumerate(tokens) if token.text == ","), 0)
        first, second = tokens[:2]
        is_adverb = first.dep_ == "advmod" and first.head.dep_ == "ROOT" and second.dep_ != "npadvmod"
        if " ".join(token.lower_ for token in tokens[:comma]) in english.CONNECTIVE_PHRASES:
            tokens = tokens[comma:]
        elif (
            first.text in BREAKS or first.dep_ == "cc" or (is_adverb and first.lower_ in english.CONNECTIVES)
        ):
            tokens = tokens[1:]
        else:
            break
    return tokens


def _is_also(token: Token, clause: Clause) -> bool:
    return token.lower_ == "also" and token.head == clause.verb


def _is_aside(head: Token, words: list[Token]) -> bool:
    if head.dep_ == "relcl":
        return any(word.lower_ in english.RELATIVES for word in words[:2])
    if head.dep_ == "appos":
        # What describes a name can go. A name cannot, nor the item of a list.
        is_list = children(head, "conj", "appos") or len(children(head.head, "appos", "conj")) > 1
        return head.head.pos_ == "PROPN" and not is_name(head) and not is_list and head.pos_ == "NOUN"
    if head.dep_ == "advmod":
        return len(words) == 1 and head.lower_ in english.CONNECTIVES
    return head.dep_ == "advcl" and head.i > head.head.i and words[0] == head and head.tag_ == "VBG"


def _is_circumstance(head: Token, words: list[Token]) -> bool:
    is_adjunct = head.dep_ in ("advcl", "prep") and head.head.i < head.i and head.head.pos_ == "VERB"
    return is_adjunct and words[0].lower_ in english.CIRCUMSTANCES


def _is_earlier_event(head: Token, words: list[Token]) -> bool:
    """A closing "after ..." that follows something which did happen."""
    verb = head.head
    is_past = verb.tag_ == "VBD" or (verb.tag_ == "VBN" and not any(word.tag_ == "MD" for word in verb.lefts))
    return (
        words[0].lower_ == "after"
        and verb.dep_ == "ROOT"
        and is_past
        and _is_circumstance(head, words)
        and verb.lemma_ != "come"
    )


def _cuts(tokens: list[Token], clause: Clause) -> Iterator[tuple[int, int]]:
    """The ranges that can go, with their commas."""
    for head in tokens:
        inside = [n for n, token in enumerate(tokens) if token == head or head.is_ancestor(token)]
        while inside and tokens[inside[0]].text in BREAKS:
            inside.pop(0)
        while inside and tokens[inside[-1]].text in BREAKS:
            inside.pop()
        if not inside or not inside[0] or inside[-1] - inside[0] >= len(inside):
            continue
        start, stop = inside[0], inside[-1] + 1
        words, before = tokens[start:stop], tokens[start - 1]
        if clause.verb in words or clause.subject in words or sum(word.text == '"' for word in words) % 2:
            continue
        is_set_off = before.text in BREAKS[:-1]
        is_minor = _is_aside(head, words) or _is_circumstance(head, words)
        if stop < len(tokens):
            if is_set_off and tokens[stop].text == before.text and _is_aside(head, words):
                # Between a subject and its verb no comma is left over.
                is_in_subject = _joins(head, tokens[stop + 1])
                yield start - 1, stop + is_in_subject
        # The parser may hang a closing "officials said" or "if" on the aside, though it covers the whole.
        elif is_set_off and is_minor and not (reports(words) or hedges(words)):
            yield start - 1, stop
        elif (
            len(tokens) > _LONG
            and _is_earlier_event(head, words)
            and not hedges(tokens)
            and not reports(words)
        ):
            yield start, stop


def _joins(aside: Token, following: Token) -> bool:
    """Whether the words on both sides of an aside belong to one clause."""
    if aside.dep_ == "advmod":
        return True
    subject = next((token for token in aside.ancestors if token.dep_.startswith("nsubj")), None)
    return subject is not None and subject.head.i >= following.i


def trim(clause: Clause, *, keep_asides: bool = False) -> list[Token]:
    tokens = _without_opening(_without_brackets(in_order(clause.tokens)))
    tokens = [token for token in tokens if not _is_also(token, clause)]
    while True:
        while tokens and tokens[-1].text in (*BREAKS, ".", ";", ":"):
            tokens.pop()
        cut = next(_cuts(tokens, clause), None)
        if cut is None or keep_asides:
            return tokens
        del tokens[slice(*cut)]
