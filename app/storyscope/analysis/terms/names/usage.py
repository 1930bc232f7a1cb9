"""How the story uses each name. Hundreds of mentions say more than the model's look at three."""

from collections import Counter
from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from storyscope.analysis.terms.forms import among, flag
from storyscope.model.arrays import Flags, Ints
from storyscope.model.corpus import Cased, Names
from storyscope.model.language import Language, plain
from storyscope.model.postings import Postings
from storyscope.model.reading import Reading
from storyscope.model.stretches import places

# How many tokens after a name a pronoun probably means it, and almost surely does.
_PRONOUN_REACH, _CLOSE_PRONOUN_REACH = 12, 2
_ARTICLE_SETS_KEPT = 10_000
_PUNCTUATION = {*'.,;:()"”—', "--", " --"}


@dataclass(frozen=True)
class Usage:
    """Properties are per mention."""

    names: Names
    reading: Reading
    cased: Cased
    is_content: Flags
    language: Language

    @cached_property
    def _sentence(self) -> Ints:
        return self.reading.sentences_at(self.names.start)

    @cached_property
    def article(self) -> Ints:
        return self.reading.article_of_sentence[self._sentence]

    @cached_property
    def _sentence_ends(self) -> list[Ints]:
        return [self.reading.sentence_bounds[self._sentence + end].astype(np.int32) for end in (0, 1)]

    def _beside(self, words: Set[str], position: Ints) -> Flags:
        position = position.clip(0, len(self.cased.tokens) - 1)
        start, stop = self._sentence_ends
        same_sentence = (start <= position) & (position < stop)
        found: Flags = among(self.cased.folded, words)[self.cased.tokens[position]] & same_sentence
        return found

    @cached_property
    def titled(self) -> Flags:
        return self.names.outer_start < self.names.start

    @cached_property
    def introduced(self) -> Flags:
        """Titled, also across an adjective and a comma where titles stand so: "el rey sueco, Carlos"."""
        language = self.language
        if not language.has_lower_case_titles:
            return self.titled
        before = self.names.start - 1
        before = before - self._beside({","}, before)
        adjectives = {plain(form) for form in self.cased.forms if form.islower()} - language.stop_words
        described = self._beside(adjectives, before) & self._beside(language.titles, before - 1)
        found: Flags = self.titled | self._beside(language.titles, before) | described
        return found

    @cached_property
    def suffixed(self) -> Flags:
        return self.names.outer_stop > self.names.stop

    @cached_property
    def determined(self) -> Flags:
        return self._beside(self.language.determiners, self.names.start - 1)

    @cached_property
    def ends_phrase(self) -> Flags:
        """The name is meant itself, and does not describe the next word as in "Arab countries"."""
        endings = (self.language.stop_words - {"'s"}) | self.language.clock_words | _PUNCTUATION
        is_last = self._sentence_ends[1] == self.names.stop
        found: Flags = self._beside(endings, self.names.stop) | is_last
        return found

    @cached_property
    def located(self) -> Flags:
        before = self.names.start - 1 - self.determined
        return self._beside(self.language.place_prepositions, before) & self.ends_phrase

    @cached_property
    def possessive(self) -> Flags:
        return self._beside({"'s"}, self.names.stop)

    @cached_property
    def has_acronym(self) -> Flags:
        is_acronym = flag(
            self.cased.forms, lambda form: form.isupper() and 2 <= len(form.replace(".", "")) <= 4
        )
        first, last = (is_acronym[self.cased.tokens[at]] for at in (self.names.start, self.names.stop - 1))
        found: Flags = first | last
        return found

    @cached_property
    def in_heading(self) -> Flags:
        """Before a report has had the chance to give a name in full."""
        first: Flags = self.reading.sentence_depths[self._sentence] == 0
        return first

    @cached_property
    def _gender_of_form(self) -> Ints:
        folded, language = self.cased.folded, self.language
        return among(folded, language.male_words).astype(np.int8) - among(folded, language.female_words)

    @cached_property
    def _next_gendered(self) -> Ints:
        """The first token after the name that tells a gender, or else the story's end."""
        tokens = self.cased.tokens
        marks = np.append(places((self._gender_of_form != 0)[tokens]), np.int32(len(tokens)))
        found: Ints = marks[np.searchsorted(marks, self.names.stop)]
        return found

    def _gender_within(self, reach: int) -> Ints:
        """1 for male and -1 for female by the title, else by the next pronoun, else 0."""
        names, tokens, mark = self.names, self.cased.tokens, self._next_gendered
        # A title before the next name, or a pronoun after it, belongs to that name.
        limit = np.minimum(names.stop + reach, np.append(names.outer_start[1:], np.int32(len(tokens))))
        by_pronoun = np.where(mark < limit, self._gender_of_form[tokens.take(mark, mode="clip")], 0)
        by_title = np.where(self.titled, self._gender_of_form[tokens[names.start - 1]], 0)
        return np.where(by_title != 0, by_title, by_pronoun)

    @cached_property
    def likely_gender(self) -> Ints:
        return self._gender_within(_PRONOUN_REACH)

    @cached_property
    def gender(self) -> Ints:
        return self._gender_within(_CLOSE_PRONOUN_REACH)

    def title(self, mention: int) -> str:
        """The word before a titled mention, else nothing."""
        form = int(self.cased.tokens[self.names.start[mention] - 1])
        return self.cased.folded[form] if self.titled[mention] else ""

    def count(self, where: Flags | bool = True) -> list[int]:
        """Per name, its mentions outside furniture and copies."""
        counted = self.names.name[self.is_content[self._sentence] & where]
        counts: list[int] = np.bincount(counted, minlength=len(self.names.keys)).tolist()
        return counts

    @cached_property
    def mentions(self) -> list[int]:
        return self.count()

    @cached_property
    def articles(self) -> Callable[[int], set[int]]:
        """The articles that mention a name. Sets for all names would take more room than the text."""
        postings = Postings.of(self.names.name, len(self.names.keys))
        bounds, rows = postings.bounds.data, self.article[postings.positions].data
        return lru_cache(_ARTICLE_SETS_KEPT)(lambda name: set(rows[bounds[name] : bounds[name + 1]]))

    @cached_property
    def bracketed(self) -> dict[int, int]:
        """The acronym that most often follows a name in brackets."""
        names = self.names
        is_next = (names.start[1:] == names.outer_stop[:-1] + 1) & self.has_acronym[1:]
        at = np.flatnonzero(is_next & self._beside({"("}, names.outer_stop)[:-1])
        pairs = Counter(zip(names.name[at].tolist(), names.name[at + 1].tolist(), strict=True))
        return dict(pair for pair, _ in reversed(pairs.most_common()))

    def overlap(self, name: int, other: int) -> float:
        """The share of the articles with `name` that also have `other`."""
        return len(self.articles(name) & self.articles(other)) / len(self.articles(name))
