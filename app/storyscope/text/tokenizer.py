"""Tokens by regular expression, several times faster than spaCy's tokenizer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count

import numpy as np

from storyscope.model.arrays import bounds_of
from storyscope.model.article import Article
from storyscope.model.reading import Reading
from storyscope.text.language import load_language
from storyscope.text.layout import Sentence, lay_out
from storyscope.text.page_parts import Span, any_of, page_patterns
from storyscope.text.sentences import unwrap

# With the accents and vowel signs that are characters of their own.
_LETTERS = r"[\w\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670\u0900-\u0963\u0980-\u0dff]++"


@cache
def _token_pattern(code: str) -> re.Pattern[str]:
    language = load_language(code)
    abbreviation = any_of(sorted(word.capitalize() for word in language.abbreviations))
    clitic = rf"(?i:{any_of(sorted(language.clitics))})\b"
    own = [*language.token_patterns, *(rf"(?i:{word})'(?=\w)" for word in sorted(language.elisions))]
    return re.compile(
        rf"""(?:[ ](?!-))?+ (                                 # or every space would try all that follows
        [A-Za-z][a-z]*+(?=[ ,]) | ,                           # most tokens, so they come first
        {"".join(f"|{pattern}" for pattern in own)}
        | (?:https?://|www\.)\S*\w
        | (?:[^\W\d_]\.){{2,}}                                # U.S.
        | (?=[A-Z][a-z]{{0,5}}\.)(?:{abbreviation}|[A-Z])\.(?=[ ,])
        | [$£€]?\d++(?:[.,:]\d+)*\w*%?
        | {_LETTERS}(?:'(?!{clitic}){_LETTERS}|&[A-Z]+\b|-\d+\b|@\w+(?:\.\w+)+|\.(?:com|org|net|gov)\b)*
        | '{clitic}
        | [ ]-+                                               # a dash, as opposed to a hyphen
        | -+ | \.+ | [^\s\u200b-\u200f\ufeff\xad] )""",
        re.VERBOSE,
    )


def _straighten(text: str) -> str:
    """One apostrophe, hyphen and space, without moving any character."""
    return text.replace("’", "'").replace("\u2011", "-").replace("\xa0", " ")


def _one_line(sentence: str) -> str:
    return _straighten(sentence).replace("\n", " ")


def token_spans(sentence: str, code: str) -> list[Span]:
    return [token.span(1) for token in _token_pattern(code).finditer(_one_line(sentence))]


def tokenize(sentence: str, code: str) -> list[str]:
    return _token_pattern(code).findall(_one_line(sentence))


def read_articles(articles: Sequence[Article], code: str) -> Reading:
    find_tokens = _token_pattern(code).findall
    numbers: defaultdict[str, int] = defaultdict(count().__next__)
    tokens: list[int] = []
    rows: list[tuple[int, int, int, bool, bool, bool]] = []
    article_bounds = [0]
    for article in articles:
        title, body = _straighten(article.title), unwrap(_straighten(article.text))
        headline = Sentence(len(title) - len(title.lstrip()), len(title.rstrip()))
        headline.is_correction = bool(page_patterns(code).corrections(title, len(title)))
        for text, sentences, is_headline in ((title, [headline], True), (body, lay_out(body, code), False)):
            for one in sentences:
                if forms := find_tokens(text[one.start : one.stop].replace("\n", " ")):
                    tokens.extend(map(numbers.__getitem__, forms))
                    rows.append(
                        (one.start, one.stop, len(forms), is_headline, one.is_page_part, one.is_correction)
                    )
        article_bounds.append(len(rows))
    table = np.array(rows, dtype=np.int32).reshape(-1, 6)
    return Reading(
        article_ids=[article.id for article in articles],
        article_bounds=np.array(article_bounds),
        sentence_bounds=bounds_of(table[:, 2]),
        sentence_spans=table[:, :2],
        is_headline=table[:, 3].astype(bool),
        is_page_part=table[:, 4].astype(bool),
        is_correction=table[:, 5].astype(bool),
        tokens=np.array(tokens, dtype=np.int32),
        forms=list(numbers),
    )
