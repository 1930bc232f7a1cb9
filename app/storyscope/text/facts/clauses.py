"""A sentence's main clauses. A subordinate clause is never taken out of what governs it."""

from dataclasses import dataclass

from spacy.tokens import Token

from storyscope.text.facts.grammar import (
    AUXILIARIES,
    SUBJECTS,
    children,
    hedges,
    in_order,
    is_finite,
    is_verb,
    reports,
    subtree,
)


@dataclass(frozen=True)
class Clause:
    verb: Token
    subject: Token
    # Its own, or those that it shares with the clause before.
    auxiliaries: list[Token]
    tokens: set[Token]


def subject_of(verb: Token) -> Token | None:
    subjects = children(verb, "attr") if children(verb, "expl") else children(verb, *SUBJECTS)
    return subjects[0] if len(subjects) == 1 else None


def _second_clause(first: Clause, verb: Token) -> Clause | None:
    """The clause of a conjoined verb, if the parse leaves no doubt about its subject."""
    own = children(verb, *AUXILIARIES)
    if subject := subject_of(verb):
        return Clause(verb, subject, own, subtree(verb)) if is_finite(verb) else None
    # With another verb in between, the parser often joins the wrong two.
    between = verb.doc[first.verb.i + 1 : verb.left_edge.i]
    if any(is_verb(token) and token.dep_ != "amod" for token in between):
        return None
    shared = [] if own or verb.tag_ != "VBN" else first.auxiliaries
    if not (own or verb.tag_ == first.verb.tag_) or not (shared or is_finite(verb)):
        return None
    # A word or two, as in "and promised revenge", lean on the first clause.
    if sum(not token.is_punct for token in verb.doc[verb.i + 1 : verb.right_edge.i + 1]) < 3:
        return None
    return Clause(verb, first.subject, own or shared, subtree(verb, first.subject, *shared))


def whole_clause(root: Token) -> Clause | None:
    subject = subject_of(root)
    if subject is None or not is_verb(root) or not is_finite(root):
        return None
    return Clause(root, subject, children(root, *AUXILIARIES), subtree(root))


def main_clauses(whole: Clause) -> list[Clause]:
    """Two for a plain "A and B". One where a claim, denial, modal or condition may cover both."""
    root, subject = whole.verb, whole.subject
    verbs, links = children(root, "conj"), children(root, "cc")
    links = [link for link in links if link.i > root.i]
    if len(verbs) != 1 or len(links) != 1 or not is_verb(verbs[0]):
        return [whole]
    is_modal = any(token.tag_ == "MD" for token in whole.tokens)
    if links[0].lower_ != "and" or children(root, "ccomp"):
        return [whole]
    if is_modal or reports(whole.tokens) or hedges(whole.tokens):
        return [whole]
    before = {token for token in whole.tokens if token.i < links[0].i}
    first = Clause(root, subject, whole.auxiliaries, before)
    second = _second_clause(first, verbs[0])
    if second is None or in_order(before)[-1] == root:
        return [whole]
    return [first, second]
