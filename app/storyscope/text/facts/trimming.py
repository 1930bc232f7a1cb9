"""Shortening a clause by the asides without which it is still true."""

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause, subject_of
from storyscope.text.facts.grammar import (
    BREAKS,
    SUBJECTS,
    children,
    hedges,
    in_order,
    is_date,
    is_name,
    is_time,
    is_verb,
    reports,
    subtree,
)

_OPENERS, _CLOSERS = ("(", "["), (")", "]")
# A clause longer than this also loses a closing circumstance that no comma sets off.
_LONG = 20
_REMOVABLE = ("relcl", "appos", "advmod", "advcl", "prep", "conj")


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
        is_adverb = first.dep_ == "advmod" and is_verb(first.head) and second.dep_ != "npadvmod"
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


def _has_happened(verb: Token) -> bool:
    return verb.tag_ == "VBD" or (verb.tag_ == "VBN" and not any(word.tag_ == "MD" for word in verb.lefts))


def _covers_the_rest(words: list[Token]) -> bool:
    """The parser may hang a closing "officials said" or "if" on an aside, though it covers the whole."""
    return any(
        word.lower_ in english.HEDGES - english.NEGATIONS
        or (reports([word]) and not {"ccomp", "xcomp", "dobj"} & {child.dep_ for child in word.rights})
        for word in words
    )


def _is_circumstance(head: Token, words: list[Token]) -> bool:
    """As in "after the dam broke". Before something still to come, that would be a condition."""
    verb, first = head.head, words[0].lower_
    if head.dep_ not in ("advcl", "prep") or not is_verb(verb) or first not in english.CIRCUMSTANCES:
        return False
    if first in english.CONCESSIONS or first == "because":
        return True
    # "Served as mayor", "as long as" and "named after her" need their ends.
    if first == "as" and (words[0].dep_ != "mark" or not children(head, *SUBJECTS)):
        return False
    is_complete = verb.lemma_ not in ("come", "be") and words[0].i != verb.i + 1
    # "Two days after" would leave "two days".
    previous = verb.doc[max(0, words[0].i - 1)]
    is_measured = previous.dep_ in ("npadvmod", "advmod") and not is_date(previous)
    return is_complete and _has_happened(verb) and not is_measured


def _is_further_clause(head: Token, words: list[Token]) -> bool:
    """The "and B" of "A and B", unless A and B are one act, as in "go and see"."""
    is_joined = head.dep_ == "conj" and is_verb(head) and words[0].lower_ in ("and", "but")
    # The parser takes the "and elsewhere" of a subject for the start of a clause.
    is_joined = is_joined and not (words[1].dep_ == "advmod" and not subject_of(head))
    return is_joined and words[0].i > head.head.i + 2 and head.head.dep_ in ("ROOT", "ccomp")


def _extent(head: Token, tokens: list[Token]) -> tuple[int, int] | None:
    """Where the head's phrase stands, with its conjunction and without its commas."""
    own = subtree(head)
    inside = [n for n, token in enumerate(tokens) if token in own]
    for end in (0, -1):
        while inside and tokens[inside[end]].text in BREAKS:
            inside.pop(end)
    if not inside or inside[-1] - inside[0] >= len(inside):
        return None
    start = inside[0]
    return start - (head.dep_ == "conj" and start > 0 and tokens[start - 1].dep_ == "cc"), inside[-1] + 1


def _opening_cut(head: Token, tokens: list[Token], stop: int) -> tuple[int, int] | None:
    words = tokens[:stop]
    is_participle = head.dep_ == "advcl" and words[0] == head and head.tag_ == "VBG"
    is_minor = words[0].lower_ in english.CONCESSIONS or (
        _has_happened(head.head) and (is_participle or _is_circumstance(head, words))
    )
    is_set_off = stop < len(tokens) and tokens[stop].text == ","
    return (0, stop + 1) if is_minor and is_set_off and not _covers_the_rest(words) else None


def _closing_cut(head: Token, tokens: list[Token], start: int, stop: int) -> tuple[int, int] | None:
    words = tokens[start:stop]
    if _covers_the_rest(words) or head.i < head.head.i:
        return None
    is_minor = _is_circumstance(head, words) or _is_further_clause(head, words)
    if tokens[start - 1].text in BREAKS and (tokens[start - 1].text != "-" or is_verb(head)):
        # ", two days after the dam broke"
        is_dated = len(words) > 2 and is_time(words[1]) and words[2].lower_ == "after"
        is_addition = head.dep_ in ("prep", "advcl") and (is_dated or words[0].lower_ in english.ADDITIONS)
        is_addition = is_addition and (_has_happened(head.head) or words[0].lower_ in ("with", "including"))
        return (start - 1, stop) if is_minor or is_addition or _is_aside(head, words) else None
    # Without a comma, a denial reaches over it: "did not resign because of the report".
    is_denied = hedges(tokens[:start]) or any(word.lemma_ == "deny" for word in tokens[:start])
    return (start, stop) if is_minor and len(tokens) > _LONG and not is_denied else None


def _cut(head: Token, tokens: list[Token], clause: Clause) -> tuple[int, int] | None:
    """The range that can go with this head, commas included."""
    if head.dep_ not in _REMOVABLE or not (extent := _extent(head, tokens)):
        return None
    start, stop = extent
    words = tokens[start:stop]
    if clause.verb in words or clause.subject in words or sum(word.text == '"' for word in words) % 2:
        return None
    if not start:
        return _opening_cut(head, tokens, stop)
    if stop == len(tokens):
        return _closing_cut(head, tokens, start, stop)
    before, after = tokens[start - 1].text, tokens[stop].text
    if before in BREAKS[:-1] and after == before and _is_aside(head, words):
        # Between a subject and its verb no comma is left over.
        return start - 1, stop + _joins(head, tokens[stop + 1])
    # The end of a claim, before ", officials said".
    is_claim = reports([clause.verb]) and clause.subject.i > head.i and clause.verb.i > head.i
    if is_claim and after == "," and tokens[stop + 1] in (clause.verb, clause.subject.left_edge):
        return _closing_cut(head, tokens, start, stop)
    return None


def _joins(aside: Token, following: Token) -> bool:
    """Whether the words on both sides of an aside belong to one clause."""
    if aside.dep_ == "advmod":
        return True
    subject = next((token for token in aside.ancestors if token.dep_.startswith("nsubj")), None)
    return subject is not None and subject.head.i >= following.i


def _tidy(tokens: list[Token]) -> list[Token]:
    while tokens and tokens[-1].text in (*BREAKS, ".", ";", ":"):
        tokens = tokens[:-1]
    return _without_opening(tokens)


def _shortest(tokens: list[Token], clause: Clause, spared: Token | None) -> tuple[list[Token], list[Token]]:
    """The tokens after every cut that leaves `spared`, and the heads of what was cut."""
    heads: list[Token] = []
    while True:
        cuts = ((head, _cut(head, tokens, clause)) for head in tokens)
        found = next(((head, cut) for head, cut in cuts if cut and spared not in tokens[slice(*cut)]), None)
        if found is None:
            return tokens, heads
        head, (start, stop) = found
        heads.append(head)
        tokens = _tidy(tokens[:start] + tokens[stop:])


def wordings(clause: Clause) -> list[list[Token]]:
    """Shortest first: without any aside, with each one of them, and with all."""
    whole = _tidy([word for word in _without_brackets(in_order(clause.tokens)) if not _is_also(word, clause)])
    shortest, heads = _shortest(whole, clause, None)
    found = [shortest, *(_shortest(whole, clause, head)[0] for head in heads), whole]
    return sorted(map(list, dict.fromkeys(map(tuple, found))), key=len)
