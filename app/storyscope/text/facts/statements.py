"""The steps from a parse to statements."""

from collections.abc import Iterable, Sequence

from spacy.tokens import Doc, Token

from storyscope.model.fact import Spans, Statement
from storyscope.text.facts.clauses import Clause, main_clauses, whole_clause
from storyscope.text.facts.embedded import embedded_clauses
from storyscope.text.facts.grammar import BREAKS, in_order
from storyscope.text.facts.headlines import headline_clause
from storyscope.text.facts.roles import roles_of
from storyscope.text.facts.seams import is_run_on
from storyscope.text.facts.standalone import stands_alone, unexplained
from storyscope.text.facts.trimming import wordings

_MOST_WORDS, _MOST_WORDS_FOR_EDGES = 30, 35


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
        presumed=[[starts[noun.i], starts[noun.i] + len(noun)] for noun in unexplained(tokens)],
        is_fallback=is_fallback,
    )


def _readable(clause: Clause) -> list[list[Token]]:
    """The clause's wordings that stand alone, shortest first."""
    return [
        tokens
        for tokens in wordings(clause)
        if _length(tokens) <= _MOST_WORDS_FOR_EDGES and stands_alone(tokens, clause, is_headline=False)
    ]


def _length(tokens: list[Token]) -> int:
    return sum(not token.is_punct and token.tag_ != "POS" for token in tokens)


def statements_of(doc: Doc, starts: Sequence[int], *, is_headline: bool) -> list[Statement]:
    """Those to list, then the others by length. `starts` holds each token's position as it was written."""
    if is_headline:
        clause, words = headline_clause(doc), list(doc)
        if clause and _length(words) <= _MOST_WORDS and stands_alone(words, clause, is_headline=True):
            return [_statement(clause, words, starts, is_fallback=False)]
        return []
    if is_run_on(doc):
        return []
    whole = whole_clause(doc[:].root)
    main = main_clauses(whole) if whole else []
    others = [*([whole] if whole and len(main) > 1 else []), *embedded_clauses(doc[:].root)]
    found: dict[tuple[Token, ...], Statement] = {}
    for clause in (*main, *others):
        for rank, tokens in enumerate(_readable(clause)):
            is_listed = clause in main and not rank and _length(tokens) <= _MOST_WORDS
            found.setdefault(tuple(tokens), _statement(clause, tokens, starts, is_fallback=not is_listed))
    return [found[key] for key in sorted(found, key=lambda key: found[key].is_fallback * len(key))]
