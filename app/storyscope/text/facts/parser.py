"""spaCy's parser, run on sentences in a worker process."""

import re
from collections.abc import Sequence
from pathlib import Path

from storyscope.model.fact import Passage, Statement
from storyscope.text.tagger import load_pipeline

# One character for another, so that no position moves.
_PLAIN_MARKS = str.maketrans("’‘“”\u2011\xa0", "''\"\"- ")
_WORDS = range(2, 61)
# Questions, exclamations, tables, addresses and garbled bytes state nothing.
_NO_STATEMENT = re.compile(r"[?!|©•\ufffd]|â€|[ÂÃ][^\w\s]|\.\.\.|…|://|www\.|\S {4,}\S.* {4,}")
# Outside a headline, what the rules would drop in any case is not worth the parser's time.
_NOT_ALONE = re.compile(
    r"^\W*(?:(?:But|And) )?(?i:he|she|they|it|his|her|their|its|these|that)\b"
    r"|[:;] |\b(?:I|[Ww]e|[Oo]ur|[Yy]ou)\b"
)
_FULL_STOP = re.compile(r"""\.[\s"'”’)]*$""")
# A stock's symbol after a company's name misleads the parser.
_TICKER = re.compile(r"(?<=[\w.])\s?<[A-Za-z]{1,6}(?:\.[A-Za-z]{1,2})?>|\s\([A-Z]+\.[A-Z]{1,2}\)")


def _plain(text: str) -> str:
    return _TICKER.sub(lambda ticker: " " * len(ticker[0]), text.translate(_PLAIN_MARKS))


def _is_worth_parsing(passage: Passage) -> bool:
    text = passage.text
    if len(text.split()) not in _WORDS or _NO_STATEMENT.search(text):
        return False
    return passage.is_headline or bool(_FULL_STOP.search(text) and not _NOT_ALONE.search(text))


def parse_passages(passages: Sequence[Passage], model: Path) -> list[list[Statement]]:
    from spacy.tokens import Doc

    from storyscope.text.facts.statements import statements_of

    pipeline = load_pipeline(model)
    wanted = [index for index, passage in enumerate(passages) if _is_worth_parsing(passage)]
    docs, starts = [], []
    for index in wanted:
        tokens = pipeline.make_doc(_plain(passages[index].text))
        words = [token for token in tokens if not token.is_space]
        starts.append([word.idx for word in words])
        docs.append(
            Doc(pipeline.vocab, [word.text for word in words], sent_starts=[not n for n in range(len(words))])
        )
    found: list[list[Statement]] = [[] for _ in passages]
    for index, doc, offsets in zip(wanted, pipeline.pipe(docs, disable=["ner"]), starts, strict=True):
        found[index] = statements_of(doc, offsets, is_headline=passages[index].is_headline)
    return found
