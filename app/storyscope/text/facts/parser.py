"""spaCy's parser, run on sentences in a worker process."""

import re
from collections.abc import Sequence
from pathlib import Path

from storyscope.model.fact import Passage, Statement
from storyscope.text.tagger import load_pipeline

# One character for another, so that no position moves.
_PLAIN_MARKS = str.maketrans("’‘“”\u2011\xa0", "''\"\"- ")
_WORDS = range(2, 71)
# Questions, exclamations, tables, addresses and garbled bytes state nothing.
_NO_STATEMENT = re.compile(r"[?!|©•\ufffd]|â€|\.\.\.|…|://|www\.|\S {4,}\S.* {4,}")


def _is_worth_parsing(passage: Passage) -> bool:
    return len(passage.text.split()) in _WORDS and not _NO_STATEMENT.search(passage.text)


def parse_passages(passages: Sequence[Passage], model: Path) -> list[list[Statement]]:
    from spacy.tokens import Doc

    from storyscope.text.facts.statements import statements_of

    pipeline = load_pipeline(model)
    wanted = [index for index, passage in enumerate(passages) if _is_worth_parsing(passage)]
    docs, starts = [], []
    for index in wanted:
        tokens = pipeline.make_doc(passages[index].text.translate(_PLAIN_MARKS))
        words = [token for token in tokens if not token.is_space]
        starts.append([word.idx for word in words])
        docs.append(
            Doc(pipeline.vocab, [word.text for word in words], sent_starts=[not n for n in range(len(words))])
        )
    found: list[list[Statement]] = [[] for _ in passages]
    for index, doc, offsets in zip(wanted, pipeline.pipe(docs, disable=["ner"]), starts, strict=True):
        found[index] = statements_of(doc, offsets, is_headline=passages[index].is_headline)
    return found
