"""Headlines are short already, and the parser errs on them, so one is kept whole or not at all."""

from spacy.tokens import Doc, Token

from storyscope.text.facts.clauses import Clause, subject_of
from storyscope.text.facts.grammar import AUXILIARIES, children, is_verb


def _verb_taken_for_a_modifier(noun: Token) -> Token | None:
    """Without its auxiliary, the parser reads "Dozens hurt in storm" as "dozens who were hurt"."""
    for verb in children(noun, "acl", "relcl"):
        is_elliptic = verb.tag_ == "VBN" or any(word.tag_ == "TO" for word in children(verb, "aux"))
        if is_elliptic and verb.n_rights and not subject_of(verb) and verb.left_edge.i == noun.i + 1:
            return verb
    return None


def headline_clause(doc: Doc) -> Clause | None:
    """The verb need not be finite: "Mayor to resign", "Dozens hurt in storm"."""
    root = doc[:].root
    verb, subject = (root, subject_of(root)) if is_verb(root) else (_verb_taken_for_a_modifier(root), root)
    if verb is None or subject is None:
        return None
    return Clause(verb, subject, children(verb, *AUXILIARIES), set(doc))
