"""Variants of one person's full name: Bob and Robert Doe, Jane Q. Doe, Muammar and Moammar."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from storyscope.analysis.terms.names.usage import Usage
from storyscope.model.language import Language

# What transliterations disagree on.
_VOWELS = re.compile(r"(?<=.)[aeiouyh]")
_DOUBLED = re.compile(r"(.)\1")
_SIMILAR_CONSONANTS = str.maketrans("qgceiou", "kkkaaaa")
_MIN_SKELETON = 3
# "Ken" shortens "Kenneth", but "Paul" does not shorten "Paula".
_MIN_LETTERS_CUT = 3
# An article sticks to one spelling, so two that often meet are two people.
_MAX_SPELLING_OVERLAP = 0.3
_LONG_SURNAME = 7
_MIN_PART_OVERLAP = 0.3


class Person(NamedTuple):
    given: str
    middle: tuple[str, ...]
    surname: str
    generation: str


def parse_person(key: str, language: Language) -> Person:
    """A bare surname has no given name."""
    words = key.split()
    generation = words.pop() if len(words) > 1 and words[-1] in language.generations else ""
    *first, surname = words
    if first and first[0] in language.name_particles and len(first) > 1:
        first[1:] = [word for word in first[1:] if word not in language.name_particles]
    else:
        first = [word for word in first if word not in language.name_particles]
    return Person(first[0] if first else "", tuple(first[1:]), surname, generation)


@cache
def _skeleton(word: str) -> str:
    skeleton = _VOWELS.sub("", _DOUBLED.sub(r"\1", word)).translate(_SIMILAR_CONSONANTS)
    # A final vowel tells Daniel from Daniela.
    skeleton += "a" * word.endswith(("a", "ah"))
    return skeleton if len(skeleton) >= _MIN_SKELETON else word


def _is_short_for(short: str, long: str, language: Language) -> bool:
    is_cut = long.startswith(short) and 1 < len(short) <= len(long) - _MIN_LETTERS_CUT
    return is_cut or f"{short}:{long}" in language.nicknames


def _same_middle(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    short, long = sorted(("".join(one), "".join(other)), key=len)
    return long.startswith(short) or _skeleton(short) == _skeleton(long)


def _may_be_same(one: Person, other: Person, overlap: float, language: Language) -> bool:
    # A son is named beside his father. Otherwise "Jr" is only a fuller way to write the name.
    is_one_generation = one.generation == other.generation or (
        one.generation + other.generation == "jr" and overlap <= _MAX_SPELLING_OVERLAP
    )
    if not is_one_generation or not _same_middle(one.middle, other.middle):
        return False
    short, long = sorted((one.given, other.given), key=len)
    if one.surname == other.surname and (short == long or _is_short_for(short, long, language)):
        return True
    is_respelled = one.surname != other.surname and (short != long or len(one.surname) >= _LONG_SURNAME)
    return _skeleton(short) == _skeleton(long) and (is_respelled or overlap <= _MAX_SPELLING_OVERLAP)


def _filed_under(person: Person, given: str) -> list[tuple[str, ...]]:
    """Names that may be the same share a skeleton, or a surname and the first letters of a given name."""
    return [(_skeleton(person.surname), _skeleton(given)), (person.surname, given[:2], "")]


def same_people(people: list[int], usage: Usage) -> Iterator[tuple[int, int]]:
    """Pairs of names that mean one person. `people` is in order of falling frequency."""
    keys, language = usage.names.keys, usage.language
    parsed = {name: parse_person(keys[name], language) for name in people}
    full_names = {keys[name]: name for name in people if parsed[name].given}
    untaken = {key: name for name, key in enumerate(keys)}
    nicknames = [pair.split(":") for pair in language.nicknames]
    also_called = defaultdict(list)
    for one, other in (*nicknames, *(pair[::-1] for pair in nicknames)):
        also_called[one].append(other)
    groups: list[list[int]] = []
    # Comparing all who share a surname would take quadratic time.
    files: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for key, name in full_names.items():
        person = parsed[name]
        givens = [person.given, *also_called.get(person.given, ())]
        near = {
            index for given in givens for file in _filed_under(person, given) for index in files.get(file, ())
        }
        # A name must suit the whole group: George Bush cannot join both George W. and George H.W.
        for group in map(groups.__getitem__, sorted(near)):
            if all(_may_be_same(person, parsed[to], usage.overlap(name, to), language) for to in group):
                yield name, group[0]
                group.append(name)
                break
        else:
            for file in _filed_under(person, person.given):
                files[file].append(len(groups))
            groups.append([name])

        # "Abdel Jalil" for "Mustafa Abdel Jalil". The commonest long name takes the short one.
        words = key.split()
        for part in (words[1:], words[:-1]) if len(words) > 2 and not parsed[name].generation else ():
            short = untaken.get(" ".join(part))
            is_part = short is not None and parse_person(keys[short], language).given
            if (
                short is not None
                and is_part
                and (len(part) > 2 or usage.overlap(short, name) >= _MIN_PART_OVERLAP)
            ):
                yield name, untaken.pop(keys[short])
