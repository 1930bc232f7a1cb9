"""Variants of the other names: acronyms, plurals, reorderings and a company's first word."""

import re
from collections.abc import Iterator

from storyscope.analysis.terms.names.usage import Usage
from storyscope.model.language import Language

_MIN_ACRONYM_OVERLAP = 0.3
# The share of the long name's articles that use its first word alone too, and the reverse.
_MIN_SHORTENED = 0.3
_MIN_PLURAL_LETTERS = 4


class _Bodies:
    def __init__(self, bodies: list[int], kinds: list[str], usage: Usage, ordinary: frozenset[str]) -> None:
        self.ids = {usage.names.keys[name]: name for name in bodies}
        self.kinds, self.usage, self.ordinary = kinds, usage, ordinary
        self.owning = usage.count(usage.possessive)

    def acronym(self, name: int, words: list[str]) -> int | None:
        language, usage = self.usage.language, self.usage
        content = [word for word in words if word not in language.name_links]
        for spelled in (content, words, content[1:] if len(content[0]) <= 2 else ()):
            short = self.ids.get(language.fold("".join(word[0] for word in spelled).upper()))
            if short is None or len(spelled) < 2:
                continue
            # Two letters match by chance too easily for one article to settle it.
            is_attested = len(spelled) > 2 or len(usage.articles[name] & usage.articles[short]) > 1
            overlap = max(usage.overlap(name, short), usage.overlap(short, name))
            if is_attested and overlap >= _MIN_ACRONYM_OVERLAP:
                return short
        return None

    def first_word(self, name: int, words: list[str]) -> int | None:
        usage, short = self.usage, self.ids.get(words[0])
        if short is None or words[0] in self.ordinary or self.kinds[name] != "organisation":
            return None
        # "British" owns nothing, so it is not short for "British Airways".
        is_body = self.kinds[short] == "organisation" or (self.kinds[short] == "name" and self.owning[short])
        is_used_so = min(usage.overlap(name, short), usage.overlap(short, name)) >= _MIN_SHORTENED
        return short if is_used_so and is_body and usage.language.name_links.isdisjoint(words) else None

    def singular(self, name: int, key: str) -> int | None:
        short = self.ids.get(key[:-1]) if key.endswith("s") and len(key) >= _MIN_PLURAL_LETTERS else None
        return None if short is None or "place" in (self.kinds[name], self.kinds[short]) else short

    def without_country(self, name: int, words: list[str]) -> int | None:
        """ "US Coast Guard" is the story's "Coast Guard" if no other country has one."""
        country, short = self.ids.get(words[0]), self.ids.get(" ".join(words[1:]))
        if country is None or short is None or len(words) < 3 or len(words[0]) != 2:
            return None
        return short if self.kinds[country] == "place" and self.kinds[name] != "place" else None


def _spelling(key: str, kind: str, language: Language) -> str:
    """Alike for "ExxonMobil" and "Exxon Mobil", "Department of Justice" and "Justice Department",
    "al-Zawiyah" and "Zawiya"."""
    head, link, rest = key.partition(" of ")
    words = [rest, head] if link and " " not in head and kind == "organisation" else [key]
    first, *others = " ".join(words).split()
    words = others if others and first in language.name_particles and len(first) == 2 else [first, *others]
    return re.sub("ah$", "a", "".join(word for word in words if word not in language.name_links))


def same_bodies(
    bodies: list[int], kinds: list[str], usage: Usage, ordinary: frozenset[str]
) -> Iterator[tuple[int, int]]:
    """Pairs of names that mean one thing. `bodies` is in order of falling frequency, and the
    commonest long name takes a short one."""
    rules = _Bodies(bodies, kinds, usage, ordinary)
    shortenings = (rules.acronym, rules.first_word, rules.without_country)
    taken: set[int] = set()
    spellings: dict[str, int] = {}
    for key, name in rules.ids.items():
        words = key.split()
        if usage.language.name_links.issuperset(words):
            continue
        yield name, spellings.setdefault(_spelling(key, kinds[name], usage.language), name)
        if (singular := rules.singular(name, key)) is not None:
            yield name, singular
        for rule in shortenings if len(words) > 1 else ():
            if (short := rule(name, words)) is not None and short not in taken:
                taken.add(short)
                yield name, short
