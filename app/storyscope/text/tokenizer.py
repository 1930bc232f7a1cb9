"""Sentences and tokens by regular expression, several times faster than spaCy's tokenizer."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count

import numpy as np

from storyscope.model.arrays import bounds_of
from storyscope.model.article import Article
from storyscope.model.language import plain
from storyscope.model.reading import Reading
from storyscope.text.language import load_language

Span = tuple[int, int]

_LETTERS = r"[\w\u0300-\u036f]+"
# The end of a line, or final punctuation with whatever closes after it.
_BREAK = re.compile(r"""\n\s*|(?<![.!?…])([.!?…]+["”')\]]*)(?:[^\S\n]+|(?=[A-Z][a-z]+ ))""")
_NEXT_WORD = re.compile(r"""["“‘'(\[¿¡ ]{0,4}(\w*)""")
_LAST_WORD = re.compile(r"[\w.]*$")
_INITIALS = re.compile(r"(?:[^\W\d_]\.)*[^\W\d_]")


@cache
def _token_pattern(code: str) -> re.Pattern[str]:
    language = load_language(code)
    abbreviation = "|".join(sorted(word.capitalize() for word in language.abbreviations))
    clitic = rf"(?i:{'|'.join(sorted(language.clitics))})\b"
    return re.compile(
        rf"""[a-z]++(?=[ ,])                                  # most tokens, so it comes first
        | (?:https?://|www\.)\S*\w
        | (?:[^\W\d_]\.){{2,}}                                # U.S.
        | (?=[A-Z][a-z]{{0,5}}\.)(?:{abbreviation}|[A-Z])\.(?=[ ,])
        | [$£€]?\d++(?:[.,:]\d+)*\w*%?
        | {_LETTERS}(?:'(?!{clitic}){_LETTERS}|&[A-Z]+\b|-\d+\b|@\w+(?:\.\w+)+|\.(?:com|org|net|gov)\b)*
        | '{clitic}
        | [ ]-+                                               # a dash, as opposed to a hyphen
        | -+ | \.+ | [^\s\u200b-\u200f\ufeff\xad]""",
        re.VERBOSE,
    )


def _straighten(text: str) -> str:
    """One apostrophe, hyphen and space, without moving any character."""
    return text.replace("’", "'").replace("\u2011", "-").replace("\xa0", " ")


def _ends_sentence(text: str, mark: re.Match[str], code: str) -> bool:
    following = _NEXT_WORD.match(text, mark.end())
    next_word = following[1] if following else ""
    if mark[1] is None:
        is_wrapped_line = text[mark.end() : mark.end() + 1].islower() and mark[0].count("\n") == 1
        return not is_wrapped_line or text[max(0, mark.start() - 2) : mark.start()].rstrip().endswith(".")
    if next_word[:1].islower():
        return False
    previous = _LAST_WORD.search(text, max(0, mark.start() - 8), mark.start())
    last_word = previous[0] if previous else ""
    if mark[0] == mark[1] and not last_word[-2:].islower():
        return False
    language = load_language(code)
    is_abbreviation = last_word[:1].isupper() and last_word.lower() in language.abbreviations
    if mark[1] == "." and (is_abbreviation or _INITIALS.fullmatch(last_word)):
        return len(next_word) > 1 and next_word.istitle() and plain(next_word) in language.stop_words
    return True


def _sentence_spans(text: str, code: str) -> Iterator[Span]:
    start = 0
    for mark in _BREAK.finditer(text):
        if _ends_sentence(text, mark, code):
            yield start, mark.end(1) if mark[1] else mark.start()
            start = mark.end()
    yield start, len(text)


def token_spans(sentence: str, code: str) -> list[Span]:
    return [token.span() for token in _token_pattern(code).finditer(_straighten(sentence))]


def tokenize(sentence: str, code: str) -> list[str]:
    return _token_pattern(code).findall(_straighten(sentence))


def read_articles(articles: Sequence[Article], code: str) -> Reading:
    find_tokens = _token_pattern(code).findall
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    tokens: list[int] = []
    sentences: list[tuple[int, int, int, bool]] = []
    article_bounds = [0]
    for article in articles:
        title, body = _straighten(article.title), _straighten(article.text)
        for text, spans, is_headline in (
            (title, [(0, len(title))], True),
            (body, _sentence_spans(body, code), False),
        ):
            for start, stop in spans:
                if forms := find_tokens(text[start:stop]):
                    tokens.extend(map(numbers.__getitem__, forms))
                    sentences.append((start, stop, len(forms), is_headline))
        article_bounds.append(len(sentences))
    table = np.array(sentences, dtype=np.int32).reshape(-1, 4)
    return Reading(
        article_ids=[article.id for article in articles],
        article_bounds=np.array(article_bounds),
        sentence_bounds=bounds_of(table[:, 2]),
        sentence_spans=table[:, :2],
        is_headline=table[:, 3].astype(bool),
        tokens=np.array(tokens, dtype=np.int32),
        forms=list(numbers),
    )
