"""Headlines are short already, and the parser errs on them, so one is kept whole or not at all."""

from spacy.tokens import Doc

from storyscope.text.facts.clauses import Clause, subject_of
from storyscope.text.facts.grammar import AUXILIARIES, children, is_verb


def headline_clause(doc: Doc) -> Clause | None:
    """The verb need not be finite: "Mayor to resign", "Dozens hurt in storm"."""
    root = doc[:].root
    subject = subject_of(root)
    if subject is None or not is_verb(root):
        return None
    return Clause(root, subject, children(root, *AUXILIARIES), set(doc))
