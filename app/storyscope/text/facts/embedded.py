"""The clauses inside a sentence that its writer asserts as much as the whole."""

from collections.abc import Iterator

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause, subject_of
from storyscope.text.facts.grammar import (
    AUXILIARIES,
    BREAKS,
    SUBJECTS,
    children,
    hedges,
    is_finite,
    is_name,
    is_verb,
    subtree,
)


def _avows(verb: Token) -> bool:
    """As in "I can confirm that", where the writer is the speaker. "I said" and "I cannot say" do not."""
    if verb.lemma_ not in english.AVOWING or verb.tag_ not in ("VB", "VBP"):
        return False
    top = verb
    while top.dep_ in ("xcomp", "acomp") and top.head.lemma_ in english.LEADING_TO_AVOWALS:
        top = top.head
    is_asking_leave = top.head.lower_ == "let"
    speakers = [word.lower_ for word in children(top, *SUBJECTS)]
    words = verb.doc[top.left_edge.i : verb.i]
    is_doubtful = hedges(words) or any(word.lower_ in ("could", "may", "might") for word in words)
    return (
        speakers in ([["me"]] if is_asking_leave else [["i"], ["we"]])
        and top.tag_ != "VBD"
        and not is_doubtful
    )


def _is_the_writers(root: Token) -> bool:
    """Nothing in the sentence is quoted, supposed or someone else's claim."""
    return not any(
        word.text in ('"', ":")
        or word.lower_ in english.HEDGES - english.NEGATIONS
        or (word.lemma_.lower() in english.REPORTING and is_verb(word) and not _avows(word))
        for word in root.doc
    )


def _is_asserted(verb: Token) -> bool:
    head, marks = verb.head, [word.lower_ for word in children(verb, "mark")]
    if verb.dep_ == "ROOT":
        return True
    if not _is_asserted(head):
        return False
    if verb.dep_ in ("xcomp", "acomp"):
        return any(map(_avows, verb.subtree)) and head.lemma_ in english.LEADING_TO_AVOWALS
    if verb.dep_ == "ccomp" and verb.i > head.i:
        return _avows(head) or (head.lower_ == "let" and _avows(verb))
    # "In the north, shops close and pubs shut" says nothing of pubs elsewhere.
    is_framed = any(word.i < head.i for word in children(head, "prep", "advcl", "npadvmod"))
    if verb.dep_ == "conj":
        links = {word.lower_ for word in children(head, "cc") if word.i > head.i}
        return is_finite(head) and bool(subject_of(head)) and links <= {"and", "but"} and not is_framed
    if verb.dep_ == "ccomp":
        # The parser hangs the first of two joined sentences on the second.
        after = verb.doc[verb.right_edge.i : verb.right_edge.i + 3]
        is_joined = any(word.lower_ in (";", "so") for word in after)
        return is_joined and not marks and not verb.left_edge.i
    if verb.dep_ != "advcl" or len(marks) != 1:
        return False
    # "He did not go because it rained" may deny the rain, and "will go after it ends" foretells nothing.
    is_denied = hedges(word for word in head.subtree if word.i < verb.left_edge.i)
    is_past = verb.tag_ == "VBD" and not any(word.tag_ == "MD" for word in head.lefts)
    return marks[0] in english.CONCESSIONS or (
        not is_denied and not is_framed and (marks[0] == "because" or (marks[0] == "after" and is_past))
    )


def _about_a_name(verb: Token) -> Clause | None:
    """From "Ann Lee, who owns the mill, said ..." comes "Ann Lee owns the mill"."""
    name, pronoun, doc = verb.head, subject_of(verb), verb.doc
    if pronoun is None or pronoun.lower_ not in ("who", "which") or not is_name(name) or name.conjuncts:
        return None
    # Only the sentence's own subject is surely both outside any claim and what the pronoun means.
    if name.dep_ not in SUBJECTS or name.head.dep_ != "ROOT" or pronoun.i != name.i + 2:
        return None
    before = {word for word in name.subtree if word.i <= name.i}
    if doc[name.i + 1].text not in BREAKS or any(word.text == '"' for word in doc[: name.i]):
        return None
    return Clause(verb, name, children(verb, *AUXILIARIES), before | subtree(verb) - {pronoun, name.nbor()})


def embedded_clauses(root: Token) -> Iterator[Clause]:
    is_the_writers = _is_the_writers(root)
    for verb in root.doc:
        if verb == root or not is_verb(verb) or not is_finite(verb):
            continue
        if verb.dep_ == "relcl" and (clause := _about_a_name(verb)):
            yield clause
        elif is_the_writers and (subject := subject_of(verb)) and _is_asserted(verb):
            tokens = subtree(verb) - set(children(verb, "mark"))
            yield Clause(verb, subject, children(verb, *AUXILIARIES), tokens)
