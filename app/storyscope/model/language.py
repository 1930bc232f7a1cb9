"""What the rules need to know about a language, and how spellings are compared."""

import re
import unicodedata
from dataclasses import dataclass, field

_ACCENTS = re.compile("[\u0300-\u036f]")


def plain(form: str) -> str:
    """A spelling without case, accents or an abbreviation's dots."""
    # Only in words: "™" must not become one.
    if not form.isascii() and form[:1].isalnum():
        form = _ACCENTS.sub("", unicodedata.normalize("NFKD", form))
    return form.casefold().replace(".", "") if form[:1].isalpha() else form.casefold()


@dataclass(frozen=True)
class Language:
    """Word lists hold `plain` spellings. Their meanings are explained in the language's file."""

    code: str
    name: str
    abbreviations: frozenset[str]
    short_forms: frozenset[str]
    number_abbreviations: frozenset[str]
    sentence_openers: frozenset[str]
    lettered: frozenset[str]
    clitics: frozenset[str]
    elisions: frozenset[str]
    case_endings: frozenset[str]
    noun_endings: frozenset[str]
    verb_endings: frozenset[str]
    stop_words: frozenset[str]
    light_words: frozenset[str]
    clock_words: frozenset[str]
    number_words: frozenset[str]
    scale_words: frozenset[str]
    range_links: frozenset[str]
    determiners: frozenset[str]
    indefinites: frozenset[str]
    phrase_links: frozenset[str]
    titles: frozenset[str]
    male_words: frozenset[str]
    female_words: frozenset[str]
    nicknames: frozenset[str]
    place_prepositions: frozenset[str]
    place_words: frozenset[str]
    body_words: frozenset[str]
    generations: frozenset[str]
    name_modifiers: frozenset[str]
    name_links: frozenset[str]
    name_particles: frozenset[str]
    company_suffixes: frozenset[str]
    months: dict[str, int]
    weekdays: dict[str, int]
    relative_days: dict[str, int]
    page_shapes: dict[str, str]
    page_parts: dict[str, list[str]]
    token_patterns: list[str] = field(default_factory=list)
    model: str = ""
    other_full_stops: str = ""
    closing_quotes: str = ""
    accents_tell_words: bool = False
    capitalises_nouns: bool = False
    has_lower_case_titles: bool = False
    has_ordinal_dot: bool = False

    def fold(self, form: str) -> str:
        """`plain`, except that an acronym stays apart from the function word it spells (US, WHO)."""
        folded = plain(form)
        is_acronym = folded in self.stop_words and len(folded) > 1 and form.isupper()
        return folded.upper() if is_acronym else folded
