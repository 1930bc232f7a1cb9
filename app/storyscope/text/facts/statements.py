"""The steps from a parse to statements."""

from collections.abc import Iterable, Sequence

from spacy.tokens import Doc, Token

from storyscope.model.fact import Spans, Statement
from storyscope.text.facts.clauses import Clause, main_clauses, whole_clause
from storyscope.text.facts.grammar import BREAKS, in_order
from storyscope.text.facts.headlines import headline_clause
from storyscope.text.facts.roles import roles_of
from storyscope.text.facts.standalone import stands_alone
from storyscope.text.facts.trimming import trim

# For a fact, and for an edge's fallback.
_MOST_WORDS = {False: 38, True: 50}


def _spans(tokens: Iterable[Token], starts: Sequence[int]) -> Spans:
    """Runs of neighbouring tokens as character ranges, without loose commas at the ends."""
    words = in_order(tokens)
    for end in (0, -1):
        while words and words[end].text in (*BREAKS, "."):
            words.pop(end)
    spans: Spans = []
    for index, word in enumerate(words):
        if not index or word.i != words[index - 1].i + 1:
            spans.append([starts[word.i], 0])
        spans[-1][1] = starts[word.i] + len(word)
    return spans


def _statement(clause: Clause, tokens: list[Token], starts: Sequence[int], is_fallback: bool) -> Statement:
    roles = roles_of(clause, tokens)
    return Statement(
        text=_spans(tokens, starts),
        subject=_spans(roles.subject, starts),
        predicate=_spans(roles.predicate, starts),
        object=_spans(roles.object, starts),
        time=_spans(roles.time, starts),
        places=[_spans(place, starts) for place in roles.places],
        is_fallback=is_fallback,
    )


def statements_of(doc: Doc, starts: Sequence[int], *, is_headline: bool) -> list[Statement]:
    """`starts` holds each token's position in the sentence as it was written."""
    clause = headline_clause(doc) if is_headline else whole_clause(doc[:].root)
    if clause is None:
        return []
    if is_headline:
        found = [(clause, in_order(clause.tokens), False)]
    else:
        found = [(part, trim(part), False) for part in main_clauses(clause)]
        found.append((clause, trim(clause, keep_asides=True), True))
    return [
        _statement(part, tokens, starts, is_fallback)
        for part, tokens, is_fallback in found
        if stands_alone(tokens, part, is_headline=is_headline, most_words=_MOST_WORDS[is_fallback])
    ]
