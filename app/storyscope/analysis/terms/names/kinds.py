"""Person, organisation or place: the model's view, corrected by how the story uses the name."""

from collections import Counter, defaultdict
from typing import NamedTuple

from storyscope.analysis.terms.forms import join_key
from storyscope.analysis.terms.names.cutting import Cutter
from storyscope.analysis.terms.names.usage import Usage

# Shares of a name's mentions.
_OFTEN, _SOMETIMES, _RARELY, _HARDLY = 0.3, 0.15, 0.05, 0.01
_ENOUGH_MENTIONS = 4
_MIN_ENDING_EXAMPLES, _MIN_ENDING_SHARE = 3, 0.7
_MIN_SURNAME_OVERLAP = 0.5


class _Counts(NamedTuple):
    """A name's mentions, and those with each sign in `Usage`."""

    mentions: int
    titled: int
    suffixed: int
    determined: int
    located: int
    gendered: int
    acronym: int

    def shows(self, times: int, share: float, least: int = 2) -> bool:
        return times >= least and times >= share * self.mentions


def _corrected(kind: str, counts: _Counts, looks_like_person: bool, may_be_thing: bool) -> str:
    shows = counts.shows
    takes_article, is_acronym = shows(counts.determined, _OFTEN), shows(counts.acronym, 1 - _RARELY, 1)
    is_company = shows(counts.suffixed, _HARDLY) or shows(counts.suffixed, _SOMETIMES, 1)
    if is_company and (kind != "place" or 2 * counts.suffixed >= counts.located):
        return "organisation"
    if shows(counts.titled, _SOMETIMES, 1 if kind == "name" else 2) and counts.titled >= counts.determined:
        return kind if is_acronym else "person"
    # People are hardly ever somewhere to be, but bodies can be: "in Congress".
    may_be_place = not is_acronym and counts.located > counts.titled + counts.gendered / 2
    if may_be_place and shows(counts.located, {"person": _RARELY, "name": _SOMETIMES}.get(kind, _OFTEN)):
        return kind if takes_article and kind == "organisation" else "place"
    is_impersonal = counts.mentions >= _ENOUGH_MENTIONS and not shows(
        counts.titled + counts.gendered, _RARELY, 1
    )
    if kind == "person" and (takes_article or (may_be_thing and is_impersonal)):
        return "name"
    if looks_like_person and not (is_acronym or shows(counts.determined + counts.located, _OFTEN, 1)):
        return "person"
    return kind


def _kinds_by_last_word(known: dict[str, str]) -> dict[str, str]:
    """Endings such as "Island" and "Institute", learned from the names that the model saw."""
    votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for key, kind in known.items():
        if " " in key:
            votes[key.rpartition(" ")[2]][kind] += 1
    return {
        word: kind
        for word, kinds in votes.items()
        for kind, times in kinds.items()
        if times >= max(_MIN_ENDING_EXAMPLES, _MIN_ENDING_SHARE * kinds.total())
    }


def settle_kinds(usage: Usage, cutter: Cutter) -> list[str]:
    keys = usage.names.keys
    ids = {key: name for name, key in enumerate(keys)}
    known = {join_key(run): kind for run, kind in cutter.known.items()}
    by_last_word = _kinds_by_last_word(known)
    signs = (
        usage.introduced,
        usage.suffixed,
        usage.determined,
        usage.located,
        usage.likely_gender != 0,
        usage.has_acronym,
    )
    counts = list(map(_Counts, usage.mentions, *map(usage.count, signs)))

    def is_surname(name: int) -> bool:
        own = counts[name]
        return own.shows(own.titled, _RARELY, 1) or known.get(keys[name]) == "person"

    def looks_like_person(name: int, words: list[str]) -> bool:
        if not 1 < len(words) <= 3 or not usage.language.name_links.isdisjoint(words):
            return False
        is_unseen, has_given_name = keys[name] not in known, words[0] in cutter.given_names
        is_unusual = cutter.ordinary.isdisjoint(words) and words[-1] not in by_last_word
        if is_unusual and counts[name].shows(counts[name].gendered, _SOMETIMES):
            return True
        # The articles go on to call the bearer by the last word.
        last = ids.get(words[-1])
        if last is not None and usage.overlap(name, last) >= _MIN_SURNAME_OVERLAP:
            if is_surname(last):
                return has_given_name or (words[0] not in cutter.ordinary and words[0] not in known)
            if words[-1] not in known and (has_given_name or (is_unseen and is_unusual)):
                return True
        return is_unseen and has_given_name and words[-1] not in cutter.ordinary

    language = usage.language
    by_listed_word = dict.fromkeys(language.place_words, "place") | dict.fromkeys(
        language.body_words, "organisation"
    )
    kinds = []
    for name, (key, count) in enumerate(zip(keys, counts, strict=True)):
        words = key.split()
        kind = known.get(key) or (by_last_word.get(words[-1], "name") if len(words) > 1 else "name")
        if kind == "person" and words[0] not in cutter.given_names and cutter.ordinary.issuperset(words):
            kind = "name"
        if len(words) > 1 and not count.titled and not count.shows(count.gendered, 2 * _OFTEN):
            kind = by_listed_word.get(words[-1], kind)
        may_be_thing = len(words) == 1 or words[-1] in cutter.ordinary
        kinds.append(_corrected(kind, count, looks_like_person(name, words), may_be_thing))
    return kinds
