"""Variants of the other names: acronyms, plurals, reorderings and a company's first word."""

import re
from collections.abc import Iterator

from storyscope.analysis.terms.names.usage import Usage
from storyscope.model.language import Language

_MIN_ACRONYM_OVERLAP = 0.2
# The share of the long name's articles that use one of its words alone too, and the reverse.
_MIN_SHORTENED = 0.3
_MAX_DETERMINED, _MAX_BARE = 0.2, 0.35
_LONG_NAME_LETTERS = 20
_MIN_PLURAL_LETTERS = 4


class _Bodies:
    def __init__(self, bodies: list[int], kinds: list[str], usage: Usage, ordinary: frozenset[str]) -> None:
        self.ids = {usage.names.keys[name]: name for name in bodies}
        self.kinds, self.usage, self.ordinary = kinds, usage, ordinary
        self.owning = usage.count(usage.possessive)
        self.as_acronym = usage.count(usage.has_acronym)
        self.bare = usage.count(usage.ends_phrase & ~usage.determined)
        self.determined = usage.count(usage.determined)

    def acronym(self, name: int, words: list[str]) -> int | None:
        language, usage = self.usage.language, self.usage
        content = [word for word in words if word not in language.name_links]
        # "Centers for Disease Control and Prevention (CDC)".
        if (defined := usage.bracketed.get(name)) is not None and usage.names.keys[defined] in self.ids:
            initials = iter("".join(word[0] for word in words).lower())
            if all(letter in initials for letter in usage.names.keys[defined].lower()):
                return defined
        for spelled in (content, words, content[1:] if len(content[0]) <= 2 else ()):
            short = self.ids.get(language.fold("".join(word[0] for word in spelled).upper()))
            if short is None or len(spelled) < 2:
                continue
            # Two letters match by chance too easily for one article to settle it.
            is_attested = len(spelled) > 2 or len(usage.articles(name) & usage.articles(short)) > 1
            overlap = max(usage.overlap(name, short), usage.overlap(short, name))
            if is_attested and overlap >= _MIN_ACRONYM_OVERLAP:
                return short
        return None

    def one_word(self, name: int, words: list[str]) -> int | None:
        """A company is called by its first word, or by its founder's surname."""
        usage = self.usage
        if self.kinds[name] != "organisation" or not usage.language.name_links.isdisjoint(words):
            return None
        for word in words if len(words) == 2 and words[0] not in self.ordinary else words[:1]:
            short = self.ids.get(word)
            # An acronym is a whole name already: the UN is not the UN Security Council.
            if short is None or word in self.ordinary or self.as_acronym[short]:
                continue
            # "British" owns nothing, so it is not short for "British Airways".
            is_body = self.kinds[short] == "organisation" or (
                self.kinds[short] == "name" and self.owning[short]
            )
            # "The Council" may be any council.
            is_own = word == words[0] or self.determined[short] < _MAX_DETERMINED * usage.mentions[short]
            if (
                is_body
                and is_own
                and min(usage.overlap(name, short), usage.overlap(short, name)) >= _MIN_SHORTENED
            ):
                return short
        return None

    def singular(self, name: int, key: str) -> int | None:
        short = self.ids.get(key[:-1]) if key.endswith("s") and len(key) >= _MIN_PLURAL_LETTERS else None
        if short is None or "place" in (self.kinds[name], self.kinds[short]):
            return None
        # What can be counted takes an article: "an American", but "Hama", of which Hamas is no plural.
        return short if self.bare[short] <= _MAX_BARE * self.usage.mentions[short] else None

    def without_country(self, name: int, words: list[str]) -> int | None:
        """ "US Coast Guard" is the story's "Coast Guard" if no other country has one."""
        country, short = self.ids.get(words[0]), self.ids.get(" ".join(words[1:]))
        if country is None or short is None or len(words) < 3 or len(words[0]) != 2:
            return None
        is_owner = self.kinds[country] == "place" or self.kinds[short] == "organisation"
        return short if is_owner and self.kinds[name] != "place" else None


def _spelling(key: str, kind: str, language: Language) -> str:
    """Alike for "ExxonMobil" and "Exxon Mobil", "Department of Justice" and "Justice Department",
    "al-Zawiyah" and "Zawiya"."""
    head, link, rest = key.partition(" of ")
    words = [rest, head] if link and " " not in head and kind == "organisation" else [key]
    first, *others = " ".join(words).split()
    words = others if others and first in language.name_particles and len(first) == 2 else [first, *others]
    joined = "".join(word for word in words if word not in language.name_links)
    # In a long name the vowels tell nothing, and British and American spelling differ in them.
    return (
        re.sub("[aeiou]", "", joined.replace("z", "s"))
        if len(joined) >= _LONG_NAME_LETTERS
        else re.sub("ah$", "a", joined)
    )


def same_bodies(
    bodies: list[int], kinds: list[str], usage: Usage, ordinary: frozenset[str]
) -> Iterator[tuple[int, int]]:
    """Pairs of names that mean one thing. `bodies` is in order of falling frequency, and the
    commonest long name takes a short one."""
    rules = _Bodies(bodies, kinds, usage, ordinary)
    shortenings = (rules.acronym, rules.one_word, rules.without_country)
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
