"""Who did what to whom, when and where. The subject of a claim is its speaker, and its object the claim."""

from dataclasses import dataclass

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause
from storyscope.text.facts.grammar import children, in_order, is_date, is_time, is_verb, subtree

_OBJECTS = ("dobj", "dative", "attr", "acomp", "oprd", "ccomp", "xcomp", "agent")


@dataclass(frozen=True)
class Roles:
    subject: set[Token]
    predicate: set[Token]
    object: set[Token]
    time: set[Token]
    places: list[set[Token]]


def _is_time_phrase(head: Token) -> bool:
    if head.dep_ == "prep":
        nouns = children(head, "pobj")
        return head.lower_ in english.TIME_PREPOSITIONS and any(map(is_time, nouns))
    if head.dep_ == "advmod":
        return head.lower_ in ("ago", "overnight") or is_date(head)
    return head.dep_ == "npadvmod" and is_time(head) and is_verb(head.head) and not children(head, "compound")


def _phrase(head: Token) -> set[Token]:
    """Without the clauses and further phrases that the parser hangs on it."""
    rest = [
        token
        for token in head.subtree
        if token != head and token.dep_ in ("relcl", "acl", "advcl", "prep") and token.lower_ != "of"
    ]
    return subtree(head) - subtree(*rest)


def _in_clause(token: Token, verb: Token) -> bool:
    """Whether it belongs to the verb or its complements, and not to a side clause."""
    for above in token.ancestors:
        if above == verb:
            return True
        if above.dep_ in ("relcl", "advcl", "acl", "appos"):
            break
    return False


def roles_of(clause: Clause, tokens: list[Token]) -> Roles:
    verb, kept = clause.verb, set(tokens)
    own = [token for token in tokens if _in_clause(token, verb)]
    times = sorted(filter(_is_time_phrase, own), key=lambda head: head.head != verb)
    places = [
        head
        for head in own
        if head.dep_ == "prep" and head.lower_ in english.PLACE_PREPOSITIONS and not _is_time_phrase(head)
    ]
    qualifiers = [word for word in children(verb, "advmod") if word.i < verb.i and word.i > clause.subject.i]
    qualifiers += [word for word in children(verb, "advmod") if word.lower_ in english.HEDGES]
    predicate = {verb, *clause.auxiliaries, *children(verb, "neg", "prt"), *subtree(*qualifiers)}
    objects = [head for head in children(verb, *_OBJECTS) if head != clause.subject]
    if not objects:
        phrases = [head for head in children(verb, "prep") if head.i > verb.i and head not in times]
        objects = in_order(phrases)[:1]
    subject = subtree(clause.subject)
    time = _phrase(times[0]) if times else set()
    return Roles(
        subject=(subject - subtree(verb) if verb in subject else subject) & kept,
        predicate=predicate & kept,
        object=subtree(*objects) & kept,
        time=time & kept,
        places=[_phrase(head) & kept for head in places],
    )
