"""Whom a bare surname means: the bearer named in that article, else the story's usual one."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Set
from functools import cache, partial
from itertools import pairwise

import numpy as np

from storyscope.analysis.terms.names.people import parse_person
from storyscope.analysis.terms.names.usage import Usage
from storyscope.model.arrays import Ints, firsts
from storyscope.model.stretches import places, row_stretches

# How many times more often one bearer is named than the next, to be the one meant.
_DOMINANCE = 4
# The share of a surname's articles that must name a bearer, for it to mean a person in the others.
# One passing "Dee Washington" does not make a person of the city.
_MIN_INTRODUCED = 0.3
# A first name alone means the story's usual bearer only if the story often calls them so.
_MIN_FAMILIAR = 20
_MIN_GENDER_LEAD = 2


People = frozenset[int]
# Its index, its name as written, that name's commonest variant, and whether it is a full name.
Mention = tuple[int, int, int, bool]


def _dominant(mentions: Counter[int], people: Set[int]) -> int | None:
    if len(people) < 2:
        return next(iter(people), None)
    counts = sorted((mentions[person], person) for person in people)
    return counts[-1][1] if counts[-1][0] >= _DOMINANCE * counts[-2][0] else None


def _without_gender(genders: dict[int, int], people: People, gender: int) -> People:
    return frozenset(person for person in people if genders.get(person) != gender)


def _holders(titles: set[tuple[int, str]], no_offices: Set[str], people: People, title: str) -> People:
    return frozenset(person for person in people if title not in no_offices and (person, title) in titles)


class _Bearers:
    """The people with full names, each under the number of their commonest variant."""

    def __init__(self, person_of: Ints, kinds: list[str], usage: Usage) -> None:
        self.usage, self.kinds = usage, kinds
        keys, language = usage.names.keys, usage.language
        parsed = [parse_person(key, language) for key in keys]
        is_full = np.array([bool(one.given) for one in parsed]) & (np.array(kinds)[person_of] == "person")
        by_word: dict[str, defaultdict[str, set[int]]] = {
            part: defaultdict(set) for part in ("surname", "given")
        }
        for name in np.flatnonzero(is_full).tolist():
            by_word["surname"][parsed[name].surname].add(int(person_of[name]))
            by_word["given"][parsed[name].given].add(int(person_of[name]))
        bare = {name: one.surname for name, one in enumerate(parsed) if not one.given and not one.generation}
        self.by_surname, self.by_given_name = (
            {name: frozenset(people[word]) for name, word in bare.items() if word in people}
            for people in by_word.values()
        )

        # "Doe Ltd" and "The Hague" are nobody, unlike the name in "the Doe government".
        self.is_thing = usage.suffixed | (usage.determined & usage.ends_phrase & ~usage.titled)
        self.is_full = is_full[usage.names.name]
        self.person = person_of[usage.names.name]
        mentions = np.flatnonzero(self.is_full)
        people = self.person[mentions]
        self.mentions = Counter(people.tolist())
        self.titles = {
            (int(self.person[at]), usage.title(at)) for at in mentions[usage.titled[mentions]].tolist()
        }
        self.gender, introduced = self._survey()
        # A common surname has thousands of bearers, too many to go through at each mention.
        # These must not refer to `self`: a cycle would keep the story's tokens in memory.
        self._dominant = partial(_dominant, self.mentions)
        self._usual, self._of_gender = cache(self._dominant), cache(partial(_without_gender, self.gender))
        self._holders = cache(partial(_holders, self.titles, language.male_words | language.female_words))
        # The bare words that mean a person even in an article which names no bearer.
        self.personal = {
            name
            for name in self.by_given_name | self.by_surname
            if introduced[name] >= _MIN_INTRODUCED * len(usage.articles(name))
            or (kinds[name] == "person" and name not in self.by_given_name)
        }

    def by_article(self) -> Iterator[tuple[list[Mention], set[int]]]:
        """Each article's mentions of full and of bare names, and the people whom it names in full."""
        name = self.usage.names.name
        relevant = places(self.is_full | np.isin(name, [*self.by_surname, *self.by_given_name]))
        bounds = np.append(np.flatnonzero(firsts(self.usage.article[relevant])), len(relevant))
        for rows in row_stretches(bounds):
            at = relevant[bounds[rows.start] : bounds[rows.stop]]
            columns = (column.tolist() for column in (at, name[at], self.person[at], self.is_full[at]))
            mentions = list(zip(*columns, strict=True))
            for start, stop in pairwise((bounds[rows.start : rows.stop + 1] - bounds[rows.start]).tolist()):
                yield (
                    mentions[start:stop],
                    {person for _, _, person, is_full in mentions[start:stop] if is_full},
                )

    def _survey(self) -> tuple[dict[int, int], Counter[int]]:
        """People's genders, from the words around full names, and around a surname where only one bearer
        is named. And for each bare name, how many of its articles name a bearer."""
        votes: defaultdict[int, list[int]] = defaultdict(list)
        introduced: Counter[int] = Counter()
        bearers = self.by_given_name | self.by_surname
        # A title or a close pronoun counts double.
        weights = (self.usage.likely_gender + self.usage.gender).data
        for mentions, named in self.by_article():
            bare = {name for _, name, _, is_full in mentions if not is_full}
            introduced.update(name for name in bare if not named.isdisjoint(bearers[name]))
            for place, name, person, is_full in mentions:
                if weights[place]:
                    meant = {person} if is_full else named & self.by_surname.get(name, frozenset())
                    if len(meant) == 1:
                        votes[meant.pop()].append(weights[place])
        genders = {
            person: 1 if sum(cast) > 0 else -1
            for person, cast in votes.items()
            if abs(sum(cast)) >= max(_MIN_GENDER_LEAD, sum(map(abs, cast)) / 3)
        }
        return genders, introduced

    def _suiting(self, people: People, mention: int, named: set[int]) -> People:
        """Those who can be "Mrs Doe" or "President Doe"."""
        if gender := self.usage.gender[mention]:
            people = self._of_gender(people, -gender)
        if len(people) > 1 and (title := self.usage.title(mention)):
            holders = self._holders(people, title)
            rival = max((self.mentions[person] for person in (named & people) - holders), default=0)
            if any(self.mentions[person] > rival for person in holders):
                return holders
        return people

    def _by_surname(self, mention: int, name: int, named: set[int], earlier: list[int]) -> int | None:
        usage = self.usage
        is_personal = name in self.personal or usage.titled[mention]
        if not is_personal and (
            usage.located[mention] or usage.determined[mention] or usage.has_acronym[mention]
        ):
            return None
        people = self._suiting(self.by_surname[name], mention, named)
        if before := [person for person in earlier if person in people]:
            dominant = self._dominant(set(before))
            return before[-1] if dominant is None else dominant
        # Readers are expected to know a bearer whom the report has not introduced.
        usual = self._usual(people) if is_personal else None
        if usual is not None and not usage.in_heading[mention]:
            return usual
        later = named & people
        return self._dominant(later) if later and (is_personal or self.kinds[name] != "place") else usual

    def _by_given_name(self, mention: int, name: int, named: set[int]) -> int | None:
        """A first name, or a family name that is written first: "Mr Ban" for Ban Ki-moon."""
        usage, people = self.usage, self.by_given_name[name]
        if usage.determined[mention] or usage.located[mention]:
            return None
        if not (usage.titled[mention] or self.kinds[name] == "person" or name in self.personal):
            return None
        if here := named & people:
            return (
                here.pop()
                if len(here) == 1 and (self.kinds[name] != "place" or usage.titled[mention])
                else None
            )
        is_known = name in self.personal and name not in self.by_surname and self.kinds[name] == "person"
        return self._usual(people) if is_known and usage.mentions[name] >= _MIN_FAMILIAR else None

    def meant(self, mention: int, name: int, named: set[int], earlier: list[int]) -> int | None:
        """The article has `named` people in full somewhere, and has mentioned the `earlier` ones so far."""
        if self.is_thing[mention]:
            return None
        is_named = name in self.by_surname and not named.isdisjoint(self.by_surname[name])
        if not is_named and name in self.by_given_name:
            person = self._by_given_name(mention, name, named)
            if person is not None:
                return person
        return self._by_surname(mention, name, named, earlier) if name in self.by_surname else None


def resolve_surnames(person_of: Ints, kinds: list[str], usage: Usage) -> Ints:
    """Each mention's name, given the commonest variant of each name as written."""
    bearers = _Bearers(person_of, kinds, usage)
    resolved = bearers.person.astype(np.int32)
    for mentions, named in bearers.by_article():
        earlier: list[int] = []
        for place, name, person, is_full in mentions:
            if is_full:
                earlier.append(person)
            elif (meant := bearers.meant(place, name, named, earlier)) is not None:
                resolved[place] = meant
                earlier.append(meant)
    return resolved
