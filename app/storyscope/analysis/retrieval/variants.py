"""Other ways to write what was typed: 5000 and $5,000, clean-up and cleanup, Covid and Covid-19."""

import re
from collections import defaultdict

from storyscope.model.corpus import Corpus

# A hyphen after a letter, or a mark between groups of thousands.
_SEPARATOR = re.compile(r"(?<=[^\W\d])-|(?<=\d)[,.](?=\d{3}(?!\d))")
_DIGIT = re.compile(r"\d")
# What follows a currency's sign, and a word before its number.
_CORE = re.compile(r"[^\w\s](\d.*)|([^\W\d]{3,})-\d+")
_SHORTEST_PART, _LONGEST_WORD = 2, 40


def closed_up(folded: str) -> str:
    return _SEPARATOR.sub("", folded)


def index_numbered(corpus: Corpus) -> dict[str, list[int]]:
    """The words that hold a digit, under each closed-up spelling that should find them."""
    found = defaultdict(list)
    for folded, word in zip(corpus.cased.folded, corpus.words.of_form.tolist(), strict=True):
        if _DIGIT.search(folded):
            found[closed_up(folded)].append(word)
            if core := _CORE.fullmatch(folded):
                found[closed_up(core[1] or core[2])].append(word)
    return dict(found)


def respellings(text: str) -> list[str]:
    """A single word without its dots or hyphens, or else with a hyphen at each place."""
    if "." in text and text.isupper():
        return [text.replace(".", ""), text.replace(".", " ")] if text.replace(".", "").isalpha() else []
    if len(text) > _LONGEST_WORD or not text.replace("-", "").isalpha():
        return []
    if "-" in text:
        return [text.replace("-", "")]
    return [f"{text[:at]}-{text[at:]}" for at in range(_SHORTEST_PART, len(text) - _SHORTEST_PART + 1)]
