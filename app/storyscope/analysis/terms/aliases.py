"""One term for each person or body, however the articles shorten its name."""

from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from storyscope.model.arrays import Ints
from storyscope.model.corpus import Names
from storyscope.model.language import Language
from storyscope.model.reading import Reading

# The share of its mentions with a title or a company suffix that settles a name's kind.
_MIN_MARKED_SHARE = 0.2
# How many times more often one bearer of a surname is named than the next, to be the one meant.
_DOMINANCE = 4
_MIN_ACRONYM_ARTICLES = 2


def _settle_kinds(names: Names, counts: Ints) -> list[str]:
    kinds = list(names.kinds)
    for kind, marked in (
        ("person", names.outer_start < names.start),
        ("organisation", names.outer_stop > names.stop),
    ):
        share = np.bincount(names.name[marked], minlength=len(kinds)) / np.maximum(counts, 1)
        for name in np.flatnonzero(share >= _MIN_MARKED_SHARE).tolist():
            kinds[name] = kind
    return kinds


def _merge_variants(names: Names, kinds: list[str], counts: Ints, article: Ints, language: Language) -> Ints:
    """Maps a name with a middle name, a national prefix or an acronym to its commonest variant."""
    ids = {key: name for name, key in enumerate(names.keys)}
    articles: defaultdict[int, set[int]] = defaultdict(set)
    for name, row in zip(names.name.tolist(), article.tolist(), strict=True):
        articles[name].add(row)
    merged = np.arange(len(names.keys))
    claimed: set[tuple[str, int]] = set()
    # The commonest long form claims the short one: George W. Bush is not George H.W. Bush.
    for long in np.argsort(-counts, kind="stable").tolist():
        words = names.keys[long].split()
        shorter = {}
        if kinds[long] == "person" and len(words) > 2:
            shorter["middle"] = f"{words[0]} {words[-1]}"
        elif kinds[long] != "person" and len(words) > 1:
            initials = "".join(word[0] for word in words if word not in language.name_links)
            shorter["acronym"] = language.fold(initials.upper())
            if len(words) > 2 and len(words[0]) == 2 and kinds[ids.get(words[0], long)] == "place":
                shorter["prefix"] = " ".join(words[1:])
        for rule, key in shorter.items():
            short = ids.get(key)
            if short is None or (rule, short) in claimed:
                continue
            together = len(articles[long] & articles[short])
            needed = max(_MIN_ACRONYM_ARTICLES, 0.3 * min(len(articles[long]), len(articles[short])))
            if rule != "acronym" or together >= needed:
                claimed.add((rule, short))
                rarer, commoner = sorted([merged[long], merged[short]], key=lambda name: counts[name])
                merged[merged == rarer] = commoner
    return merged


def _resolve_surnames(
    keys: list[str], kinds: list[str], name: Ints, article: Ints, language: Language
) -> Ints:
    """A bare surname means the bearer named in that article, else the story's usual one."""
    ids = {key: index for index, key in enumerate(keys)}
    counts = np.bincount(name, minlength=len(keys))
    surname_of: dict[int, int] = {}
    bearers: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for full in np.flatnonzero(counts).tolist():
        words = keys[full].split()
        if not 1 < len(words) <= 4 or words[0] in language.name_particles:
            continue
        bare = ids.get(words[-1])
        if bare is not None and (kinds[full] == "person" or (kinds[full], kinds[bare]) == ("name", "person")):
            surname_of[full] = bare
            bearers[bare][full] = int(counts[full])
    for key, short in ids.items():
        particle, _, rest = key.partition(" ")
        if particle in language.name_particles:
            if rest in ids and ids[rest] in bearers:
                name = np.where(name == short, ids[rest], name)
                continue
            for full in (index for other, index in ids.items() if other.endswith(f" {key}")):
                if kinds[full] == "person" and counts[full]:
                    surname_of[full] = short
                    bearers[short][full] = int(counts[full])

    def dominant(among: list[int], surname: int) -> int | None:
        first, *others = sorted(among, key=lambda full: -bearers[surname][full])
        clear = not others or bearers[surname][first] >= _DOMINANCE * bearers[surname][others[0]]
        return first if clear else None

    usual = {
        surname: dominant(list(people), surname)
        for surname, people in bearers.items()
        # One passing "Dee Washington" does not make a person of the city.
        if kinds[surname] == "person"
        or (kinds[surname] != "place" and 10 * people.total() >= counts[surname])
    }
    resolved = name.copy()
    named: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for index in np.flatnonzero(np.isin(name, [*surname_of, *bearers])).tolist():
        mention, row = int(name[index]), int(article[index])
        if mention in surname_of:
            named[row, surname_of[mention]].append(mention)
            continue
        earlier = named[row, mention]
        if not earlier and (bearer := usual.get(mention)) is not None:
            earlier.append(bearer)
        if earlier:
            bearer = dominant(sorted(set(earlier)), mention)
            resolved[index] = earlier[-1] if bearer is None else bearer
    return resolved


def resolve_aliases(names: Names, reading: Reading, language: Language) -> Names:
    article = reading.article_of_sentence[reading.sentence_of_token[names.start]]
    counts = np.bincount(names.name, minlength=len(names.keys))
    kinds = _settle_kinds(names, counts)
    merged = _merge_variants(names, kinds, counts, article, language)[names.name]
    resolved = _resolve_surnames(names.keys, kinds, merged, article, language)
    return replace(names, kinds=kinds, name=resolved)
