"""Whom a bare surname means: the bearer named in that article, else the story's usual one."""

from collections import Counter, defaultdict
from itertools import groupby

import numpy as np

from storyscope.analysis.terms.names.people import parse_person
from storyscope.analysis.terms.names.usage import Usage
from storyscope.model.arrays import Ints

# How many times more often one bearer is named than the next, to be the one meant.
_DOMINANCE = 4
# The share of a surname's articles that must name a bearer, for it to mean a person in the others.
# One passing "Dee Washington" does not make a person of the city.
_MIN_INTRODUCED = 0.3
# A first name alone means the story's usual bearer only if the story often calls them so.
_MIN_FAMILIAR = 20
_MIN_GENDER_LEAD = 2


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
            {name: people[word] for name, word in bare.items() if word in people}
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
        self.named_in: defaultdict[int, set[int]] = defaultdict(set)
        for person, row in zip(people.tolist(), usage.article[mentions].tolist(), strict=True):
            self.named_in[person].add(row)
        self.gender = self._genders()
        # The bare words that mean a person even in an article which names no bearer.
        self.personal = {
            name
            for name, people in (self.by_given_name | self.by_surname).items()
            if self._is_introduced(name, people)
            or (kinds[name] == "person" and name not in self.by_given_name)
        }

    def _genders(self) -> dict[int, int]:
        """From the words around full names, and around a surname where only one bearer is named."""
        usage = self.usage
        votes: defaultdict[int, list[int]] = defaultdict(list)
        # A title or a close pronoun counts double.
        weight = usage.likely_gender + usage.gender
        for mention in np.flatnonzero(weight).tolist():
            bearers = self.by_surname.get(int(usage.names.name[mention]), ())
            row = int(usage.article[mention])
            meant = [person for person in bearers if row in self.named_in[person]]
            meant = [int(self.person[mention])] if self.is_full[mention] else meant
            if len(meant) == 1:
                votes[meant[0]].append(int(weight[mention]))
        return {
            person: 1 if sum(cast) > 0 else -1
            for person, cast in votes.items()
            if abs(sum(cast)) >= max(_MIN_GENDER_LEAD, sum(map(abs, cast)) / 3)
        }

    def _is_introduced(self, name: int, people: set[int]) -> bool:
        rows = self.usage.articles[name]
        introduced = rows & set().union(*(self.named_in[person] for person in people))
        return len(introduced) >= _MIN_INTRODUCED * len(rows)

    def _dominant(self, people: set[int]) -> int | None:
        counts = sorted((self.mentions[person], person) for person in people)
        is_clear = len(counts) == 1 or (counts and counts[-1][0] >= _DOMINANCE * counts[-2][0])
        return counts[-1][1] if is_clear else None

    def _suiting(self, people: set[int], mention: int, row: int) -> set[int]:
        """Those who can be "Mrs Doe" or "President Doe"."""
        if gender := self.usage.gender[mention]:
            people = {person for person in people if self.gender.get(person) != -gender}
        if len(people) > 1 and (title := self.usage.title(mention)):
            holders = {person for person in people if (person, title) in self.titles}
            rivals = [self.mentions[person] for person in people - holders if row in self.named_in[person]]
            is_office = title not in self.usage.language.male_words | self.usage.language.female_words
            if is_office and any(self.mentions[person] > max(rivals, default=0) for person in holders):
                return holders
        return people

    def _by_surname(self, mention: int, name: int, row: int, earlier: list[int]) -> int | None:
        usage = self.usage
        people = self._suiting(self.by_surname[name], mention, row)
        before = [person for person in earlier if person in people]
        is_personal = name in self.personal or usage.titled[mention]
        if not is_personal and (
            usage.located[mention] or usage.determined[mention] or usage.has_acronym[mention]
        ):
            return None
        if before:
            dominant = self._dominant(set(before))
            return before[-1] if dominant is None else dominant
        # Readers are expected to know a bearer whom the report has not introduced.
        usual = self._dominant(people) if is_personal else None
        if usual is not None and not usage.in_heading[mention]:
            return usual
        later = {person for person in people if row in self.named_in[person]}
        return self._dominant(later) if later and (is_personal or self.kinds[name] != "place") else usual

    def _by_given_name(self, mention: int, name: int, row: int) -> int | None:
        """A first name, or a family name that is written first: "Mr Ban" for Ban Ki-moon."""
        usage, people = self.usage, self.by_given_name[name]
        if usage.determined[mention] or usage.located[mention]:
            return None
        if not (usage.titled[mention] or self.kinds[name] == "person" or name in self.personal):
            return None
        here = {person for person in people if row in self.named_in[person]}
        if here:
            return (
                here.pop()
                if len(here) == 1 and (self.kinds[name] != "place" or usage.titled[mention])
                else None
            )
        is_known = name in self.personal and name not in self.by_surname and self.kinds[name] == "person"
        return self._dominant(people) if is_known and usage.mentions[name] >= _MIN_FAMILIAR else None

    def meant(self, mention: int, name: int, row: int, earlier: list[int]) -> int | None:
        """`earlier` are the people whom the article has mentioned so far."""
        if self.is_thing[mention]:
            return None
        is_named = name in self.by_surname and any(row in self.named_in[one] for one in self.by_surname[name])
        if not is_named and name in self.by_given_name:
            person = self._by_given_name(mention, name, row)
            if person is not None:
                return person
        return self._by_surname(mention, name, row, earlier) if name in self.by_surname else None


def resolve_surnames(person_of: Ints, kinds: list[str], usage: Usage) -> Ints:
    """Each mention's name, given the commonest variant of each name as written."""
    bearers = _Bearers(person_of, kinds, usage)
    written, resolved = usage.names.name, bearers.person.copy()
    relevant = np.flatnonzero(
        bearers.is_full | np.isin(written, [*bearers.by_surname, *bearers.by_given_name])
    )
    mentions = zip(
        usage.article[relevant].tolist(), relevant.tolist(), written[relevant].tolist(), strict=True
    )
    for row, in_article in groupby(mentions, key=lambda mention: mention[0]):
        earlier: list[int] = []
        for _, mention, name in in_article:
            if bearers.is_full[mention]:
                earlier.append(int(resolved[mention]))
            elif (person := bearers.meant(mention, name, row, earlier)) is not None:
                resolved[mention] = person
                earlier.append(person)
    return resolved
