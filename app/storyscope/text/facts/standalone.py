"""Whether a statement can be read without the sentences around it."""

from spacy.tokens import Token

from storyscope.text.facts import english
from storyscope.text.facts.clauses import Clause
from storyscope.text.facts.grammar import (
    SUBJECTS,
    children,
    is_date,
    is_finite,
    is_name,
    is_time,
    is_verb,
    reports,
    subtree,
)
from storyscope.text.facts.seams import has_odd_capital

# By how many of these it holds: a name, a date, a figure.
_FEWEST_WORDS = (11, 6, 4, 4)


def _is_dummy(pronoun: Token) -> bool:
    """As in "it is too early to say"."""
    verb = pronoun.head
    return pronoun.dep_ == "nsubj" and bool(children(verb, "acomp") and children(verb, "xcomp", "ccomp"))


def _may_be_a_person(noun: Token) -> bool:
    if noun.pos_ != "PROPN":
        return noun.tag_ == "NN" and noun.dep_ in SUBJECTS
    return noun.dep_ != "compound" and noun.head.lower_ not in english.PLACE_PREPOSITIONS


def _doer(token: Token) -> set[Token]:
    """The subject of the token's own verb, which an object cannot stand for."""
    return subtree(*children(next(filter(is_verb, token.ancestors), token), *SUBJECTS))


def _lacks_antecedent(token: Token, before: list[Token]) -> bool:
    word = token.lower_
    nouns = [noun for noun in before if noun.pos_ in ("NOUN", "PROPN") and not is_time(noun)]
    if word in ("him", "them") or (word == "her" and token.dep_ != "poss"):
        nouns = list(set(nouns) - _doer(token))
    if word in english.SINGULAR_PERSONS:
        return not any(map(_may_be_a_person, nouns))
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
    if token.lower_ == "one" and [word.lower_ for word in token.lefts] == ["the"]:
        return True
    if token.lower_ in ("both", "each") and token.dep_ == "det":
        return token.head.pos_ == "NOUN" and not (is_time(token.head) or token.head.conjuncts)
    if token.i == 0 and token.lower_ in english.BODIES:
        return token.dep_ == "poss"
    if token.lower_ in ("later", "following", "afterwards"):
        return token.dep_ == "amod" or (token.dep_ == "advmod" and token.i < token.doc[:].root.i)
    if token.lower_ not in english.POINTERS or token.dep_ in ("mark", "expl") or token.tag_ in ("WDT", "IN"):
        return False
    if token.lower_ == "such":
        return token.head.lower_ != "as"
    # "This week" is anchored by the date, and "those who fled" by itself.
    return not ((token.lower_ == "this" and is_time(token.head)) or children(token, "relcl", "acl", "prep"))


def _is_unexplained(noun: Token, tokens: list[Token]) -> bool:
    """As in "the company" or "the move", when nothing in the statement says which."""
    if noun.pos_ not in ("NOUN", "NUM") or not any(child.lower_ == "the" for child in noun.lefts):
        return False
    # What a comma sets off describes the noun, but does not say which one is meant.
    is_set_off = noun.doc[noun.i : noun.i + 2][-1].text == ","
    defining = ("appos",) if is_set_off else ("prep", "relcl", "acl", "appos")
    if any(child in tokens for child in children(noun, *defining)):
        return False
    # "The largest mine" picks out its own.
    if any(word.tag_ == "JJS" for word in noun.lefts) and noun.dep_ not in SUBJECTS:
        return False
    lemma, is_subject = noun.lemma_.lower(), noun.dep_ in SUBJECTS
    has_name = any(map(is_name, tokens))
    candidates = set(tokens) - _doer(noun) if noun.dep_ == "dobj" else tokens
    follows_a_name = any(is_name(token) and token.i < noun.left_edge.i for token in candidates)
    if lemma in english.BODIES:
        is_named = not is_subject and any(map(is_name, noun.doc[noun.i - 1 : noun.i]))
        return not follows_a_name and not is_named
    if (
        any(is_name(token) and token in tokens for token in noun.subtree)
        or lemma in english.UNIQUE
        or is_time(noun)
    ):
        return False
    if children(noun, "compound"):
        return is_subject and lemma in english.STAND_INS and not follows_a_name
    if any(token.lemma_ == noun.lemma_ and token.i < noun.i for token in tokens):
        return False
    is_described = bool(children(noun, "amod"))
    if is_subject:
        return not (is_described and follows_a_name) or lemma in english.STAND_INS
    is_object = noun.dep_ == "dobj" or not has_name
    return lemma in english.STAND_INS or (is_object and not (is_described and has_name))


def unexplained(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if _is_unexplained(token, tokens)]


def _is_cut_off(clause: Clause) -> bool:
    """A sentence that was split too soon starts in lower case, or has lost half of a plural subject."""
    first, subject = clause.verb.doc[0], clause.subject
    is_one = subject.tag_ == "NNP" and not subject.conjuncts and subject.left_edge == subject == first
    is_plural = any(word.lower_ in ("were", "are") for word in (clause.verb, *clause.auxiliaries))
    return (
        (is_one and is_plural)
        or first.is_lower
        or not (first.text[0].isalnum() or first.text[0] in "\"'($£€<")
    )


def _is_loose_clause(verb: Token) -> bool:
    """A full clause that nothing ties to the rest is another sentence, run on."""
    if verb.dep_ == "relcl":
        # "The ship Orvana sold" lacks its object. A clause that has one is no relative clause.
        is_complete = children(verb, *SUBJECTS) and children(verb, "dobj", "attr", "acomp")
        return bool(is_complete) and verb.left_edge.pos_ == "PROPN"
    if verb.dep_ not in ("ccomp", "advcl", "conj", "parataxis", "dep") or not is_verb(verb):
        return False
    if not (is_finite(verb) and children(verb, *SUBJECTS)):
        return False
    if verb.dep_ == "ccomp" and verb.i < verb.head.i:
        return not (reports([verb.head]) and any(word.text == "," for word in verb.doc[verb.i : verb.head.i]))
    opening = verb.doc[max(0, verb.left_edge.i - 1) : verb.left_edge.i + 2]
    if children(verb, "mark") or any(
        word.pos_ in ("CCONJ", "SCONJ") or word.tag_[0] == "W" for word in opening
    ):
        return False
    if verb.dep_ == "ccomp":
        return not (reports([verb.head]) or verb.head.lemma_ in english.TAKING_CLAUSES)
    return not any(word.is_punct for word in opening)


def _is_whole(tokens: list[Token], clause: Clause) -> bool:
    marks, verb = [token.text for token in tokens], clause.verb
    if marks.count('"') % 2 or marks.count("(") != marks.count(")") or ";" in marks or ":" in marks:
        return False
    if tokens[-1].pos_ in ("DET", "CCONJ", "SCONJ"):
        return False
    if any(word in tokens for word in children(verb, "mark", "dep")):
        return False
    if _is_cut_off(clause):
        return False
    # A main verb inside quotation marks is a claim without its speaker.
    if marks[: tokens.index(verb)].count('"') % 2 or (marks[0] == "'" and not reports([verb])):
        return False
    return not any(_is_loose_clause(token) for token in tokens if token != verb)


def _agrees(clause: Clause) -> bool:
    """A verb that does not fit its subject is a misread noun, or stands in a table's footnote."""
    subject, verb = clause.subject, clause.verb
    if clause.auxiliaries or children(verb, "expl"):
        return True
    if verb.tag_ == "VBZ":
        return not any(other.tag_ == "NNS" for other in (subject, *subject.conjuncts))
    is_plural = subject.tag_ in ("NNS", "NNPS") or bool(subject.conjuncts or children(subject, "prep"))
    return is_plural or verb.tag_ not in ("VB", "VBP")


def _has_own_subject(clause: Clause) -> bool:
    subject = clause.subject
    is_noun = subject.pos_ in ("NOUN", "PROPN") or (children(subject, "prep") and subject.tag_[0] != "W")
    first = subject.left_edge
    opening = first.nbor() if first.lower_ == "the" and first != subject else first
    return bool(is_noun) and opening.lower_ not in english.CONTINUATIONS


def _refers_outside(tokens: list[Token]) -> bool:
    return any(
        _points_outside(token) or _lacks_antecedent(token, tokens[:n]) for n, token in enumerate(tokens)
    )


def _has_substance(words: list[Token], clause: Clause) -> bool:
    """Without a name, date or figure, a short sentence is mostly a remark or a page's furniture."""
    anchors = sum(any(map(test, words)) for test in (is_name, is_date, lambda word: word.like_num))
    anchors -= anchors > 0 and clause.verb.lemma_ == "be"
    return _FEWEST_WORDS[anchors] <= len(words)


def stands_alone(tokens: list[Token], clause: Clause, *, is_headline: bool) -> bool:
    words = [token for token in tokens if not token.is_punct]
    if not {clause.verb, clause.subject} <= set(tokens) or _refers_outside(tokens):
        return False
    if not _agrees(clause):
        return False
    if any(noun.lemma_.lower() in english.BODIES | english.STAND_INS for noun in unexplained(tokens)):
        return False
    if is_headline:
        is_noun = _has_own_subject(clause) or clause.subject.pos_ == "NUM"
        # "Why the dam broke" promises a statement, and makes none.
        return is_noun and len(words) > 1 and not words[0].tag_.startswith("W")
    return (
        _has_own_subject(clause)
        and _has_substance(words, clause)
        and _is_whole(tokens, clause)
        and not any(map(has_odd_capital, tokens[1:]))
    )
