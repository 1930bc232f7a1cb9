"""spaCy's parser, run on sentences in a worker process."""

import re
from collections.abc import Sequence
from pathlib import Path

from storyscope.model.fact import Passage, Statement
from storyscope.text.tagger import load_pipeline, load_tokenizer

# One character for another, so that no position moves.
_PLAIN_MARKS = str.maketrans("’‘“”\u2011\xa0", "''\"\"- ")
_WORDS = range(2, 61)
# Questions, exclamations, tables, addresses, stray marks and garbled bytes state nothing.
_NO_STATEMENT = re.compile(r"[?!|©•\ufffd]|â€|[ÂÃ][^\w\s]|\.\.\.|…|\s'\s|://|www\.|\S {4,}\S.* {4,}")
_FULL_STOP = re.compile(r"""\.[\s"'”’)]*$""")
# A stock's symbol after a company's name misleads the parser.
_TICKER = re.compile(r"(?<=[\w.])\s?<[A-Za-z]{1,6}(?:\.[A-Za-z]{1,2})?>|\s\([A-Z]+\.[A-Z]{1,2}\)")


def _plain(text: str) -> str:
    return _TICKER.sub(lambda ticker: " " * len(ticker[0]), text.translate(_PLAIN_MARKS))


def _is_worth_parsing(passage: Passage) -> bool:
    text = passage.text
    if len(text.split()) not in _WORDS or _NO_STATEMENT.search(text):
        return False
    return passage.is_headline or bool(_FULL_STOP.search(text))


def parse_passages(passages: Sequence[Passage], model: Path) -> list[list[Statement]]:
    from spacy.tokens import Doc

    from storyscope.text.facts.seams import last_seam
    from storyscope.text.facts.statements import statements_of

    pipeline, tokenize = load_pipeline(model), load_tokenizer(model)
    waiting = {
        index: [token for token in tokenize(_plain(passage.text)) if not token.is_space]
        for index, passage in enumerate(passages)
        if _is_worth_parsing(passage)
    }
    found: list[list[Statement]] = [[] for _ in passages]
    while waiting:
        sentences, waiting = waiting, {}
        docs = (
            Doc(pipeline.vocab, [word.text for word in words], sent_starts=[not n for n in range(len(words))])
            for words in sentences.values()
        )
        for (index, words), doc in zip(sentences.items(), pipeline.pipe(docs, disable=["ner"]), strict=True):
            is_headline = passages[index].is_headline
            if not is_headline and (seam := last_seam(doc)):
                # The heading spoilt the parse, so the sentence is parsed again without it.
                waiting[index] = words[seam:]
            else:
                found[index] = statements_of(doc, [word.idx for word in words], is_headline=is_headline)
    return found
