"""A date or a heading that a source put before a sentence: "June 2 - Divers raise the ferry"."""

import re
from itertools import takewhile

from storyscope.model.language import Language

_DATE = r"(?:([^\W\d]+)\.? \d{1,2}|\d{1,2}\.? ([^\W\d]+)\.?)"
# Without a dash or a colon, only a year marks the date's end.
_DATE_LABEL = re.compile(rf"{_DATE}(?:(?:,? \d{{4}})? ?(?:-+|[\u2013\u2014:])|,? \d{{4}})\s+(?=[^\W\d])")
_LEAST_HEADING_WORDS = 3


def label_length(text: str, language: Language) -> int:
    """In characters, or 0. A timeline quotes what follows."""
    date = _DATE_LABEL.match(text)
    if date and language.fold(date[1] or date[2]) in language.months and text[date.end()].isupper():
        return date.end()
    words = text.split(" ")
    heading = list(takewhile(str.isupper, words[:-1]))
    # Before a name, words in capitals may belong to the sentence: "US FBI HQ Director Voss said".
    opener = words[len(heading)]
    if (
        len(heading) >= _LEAST_HEADING_WORDS
        and opener.istitle()
        and opener.lower() in language.sentence_openers
    ):
        return len(" ".join(heading)) + 1
    return 0
