"""Queries such as `flood AND (dam OR "river wall") NOT outlet:Courier`, as trees.

Words side by side mean AND, which binds more tightly than OR.
"""

import re
from dataclasses import dataclass
from itertools import chain
from typing import Literal, TypeAlias

from storyscope.errors import QueryError

FIELDS = ("title", "outlet", "article", "from", "to", "saved")
MAX_QUERY_LENGTH = 8000

_MAX_DEPTH = 20
_OPERATORS = ("AND", "OR", "NOT")
_QUOTES = '"“”„«»'
_TOKEN = re.compile(
    rf"""(?P<bracket>[()])
    | (?P<minus>[-–−](?=[^\s\d)-]))
    | (?:(?P<field>[^\W\d]+):(?!//)\s*)?
      (?: [{_QUOTES}] (?P<quoted>(?:""|[^{_QUOTES}])*) (?P<closed>[{_QUOTES}])?
        | ['‘‚] (?P<single>\w[^(){_QUOTES}]*?) ['’‘] (?!\w)
        | (?P<bare>[^\s(){_QUOTES}]+) )""",
    re.VERBOSE,
)
_WORD_FIELDS = ("", "title")
_PUNCTUATION = ",;:!?¡¿…+'‘’‚ "
_WILDCARD = re.compile(r"\*\w|\w\?\w")
_INITIALS = re.compile(r"\b[^\W\d]{1,2}\.[^\W\d]{1,2}$")
_PLAIN = re.compile(r"\w[\w.'&-]*\*?")


@dataclass(frozen=True)
class Atom:
    """A word or phrase, or the value of a field."""

    field: str
    text: str
    # The characters of the query that it was read from.
    place: range = range(0)

    def __str__(self) -> str:
        is_plain = _PLAIN.fullmatch(self.text) and self.text.upper() not in _OPERATORS
        text = self.text if is_plain else '"{}"'.format(re.sub(f"[{_QUOTES}]", '""', self.text))
        return f"{self.field}:{text}" if self.field else text


@dataclass(frozen=True)
class Operation:
    operator: Literal["AND", "OR", "NOT"]
    parts: tuple["Node", ...]

    def __str__(self) -> str:
        parts = [
            f"({part})" if isinstance(part, Operation) and part.operator != "NOT" else str(part)
            for part in self.parts
        ]
        return f"NOT {parts[0]}" if self.operator == "NOT" else f" {self.operator} ".join(parts)


Node: TypeAlias = Atom | Operation


def _joined(operator: Literal["AND", "OR"], parts: list[Node]) -> Node:
    """Brackets that change nothing are dropped, so adding conditions one by one does not deepen a query."""
    groups = (
        one.parts if isinstance(one, Operation) and one.operator == operator else (one,) for one in parts
    )
    return parts[0] if len(parts) == 1 else Operation(operator, tuple(chain.from_iterable(groups)))


def _token(query: str, found: re.Match[str]) -> Atom:
    """An operator or bracket is an atom of the field "syntax"."""
    place, name, bare = range(*found.span()), (found["field"] or "").lower(), found["bare"]
    if found["bracket"] or found["minus"]:
        return Atom("syntax", found["bracket"] or "NOT", place)
    if bare and not name and bare.upper() in _OPERATORS:
        return Atom("syntax", bare.upper(), place)
    if bare and not name and bare.endswith(":"):
        raise QueryError(f"{bare} needs one word or a quoted phrase after it.", query, place)
    if name and name not in FIELDS:
        known = ", ".join(f"{each}:" for each in FIELDS)
        problem = f"{name}: is not a field. Use one of {known}, or put the words in quotation marks."
        raise QueryError(problem, query, range(*found.span("field")))
    if found["quoted"] is not None and not found["closed"]:
        start = found.start("quoted")
        raise QueryError("This quotation mark is never closed.", query, range(start - 1, start))
    text = bare or " ".join((found["single"] or found["quoted"]).replace('""', '"').split())
    if name in _WORD_FIELDS:
        if not re.search(r"\w", text):
            problem = "There is no word here to look for. Words are joined by AND, OR and NOT."
            raise QueryError(problem, query, place)
        if _WILDCARD.search(text):
            raise QueryError("The only wildcard is a * at the end of a word.", query, place)
        # As in "Harker, Oduya." The last dot of "U.S." is put back.
        text = text.lstrip(_PUNCTUATION).rstrip(f"{_PUNCTUATION}.")
        text += "." * bool(_INITIALS.search(text))
    return Atom(name, text, place)


class _Parser:
    def __init__(self, query: str) -> None:
        self._query = query
        self._tokens = [_token(query, found) for found in _TOKEN.finditer(query)]
        self._next = 0

    def _at(self, *syntax: str) -> bool:
        ahead = self._tokens[self._next : self._next + 1]
        return any(token.field == "syntax" and token.text in syntax for token in ahead)

    def _take(self, syntax: str) -> bool:
        self._next += (is_there := self._at(syntax))
        return is_there

    def _fault(self, problem: str, token: int) -> QueryError:
        return QueryError(problem, self._query, self._tokens[token].place)

    def whole(self) -> Node:
        node = self._any(0)
        if self._at(")"):
            raise self._fault("This bracket was never opened.", self._next)
        return node

    def _any(self, depth: int) -> Node:
        parts = [self._all(depth)]
        while self._take("OR"):
            parts.append(self._all(depth))
        return _joined("OR", parts)

    def _all(self, depth: int) -> Node:
        parts = [self._one(depth)]
        while self._take("AND") or not (self._next == len(self._tokens) or self._at("OR", ")")):
            parts.append(self._one(depth))
        return _joined("AND", parts)

    def _one(self, depth: int) -> Node:
        here = self._next
        if here == len(self._tokens) or (here and self._at(")")):
            before = self._tokens[here - 1].text
            raise self._fault(
                f"{'This bracket' if before == '(' else before} needs a word after it.", here - 1
            )
        if self._at("AND", "OR"):
            raise self._fault(f"{self._tokens[here].text} needs a word before it.", here)
        if self._at(")"):
            raise self._fault("This bracket was never opened.", here)
        if depth > _MAX_DEPTH:
            raise self._fault(f"A query can be nested at most {_MAX_DEPTH} deep.", here)
        if self._take("NOT"):
            return Operation("NOT", (self._one(depth + 1),))
        if self._take("("):
            node = self._any(depth + 1)
            if not self._take(")"):
                raise self._fault("This bracket is never closed.", here)
            return node
        self._next += 1
        return self._tokens[here]


def parse_query(query: str) -> Node:
    if not query.strip():
        raise QueryError("The query is empty.", query, range(0))
    if len(query) > MAX_QUERY_LENGTH:
        problem = f"A query can have at most {MAX_QUERY_LENGTH:,} characters."
        raise QueryError(problem, query, range(MAX_QUERY_LENGTH, len(query)))
    return _Parser(query).whole()


def wanted_atoms(node: Node, *, negated: bool = False) -> list[Atom]:
    """The words and phrases that a match may hold, which are the ones to mark in it."""
    if isinstance(node, Atom):
        return [node] if node.field in _WORD_FIELDS and not negated else []
    negated ^= node.operator == "NOT"
    return [atom for part in node.parts for atom in wanted_atoms(part, negated=negated)]
