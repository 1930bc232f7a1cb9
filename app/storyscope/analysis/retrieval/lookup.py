"""From typed text to words, and from words to their places."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, product

from storyscope.analysis.retrieval.variants import closed_up, index_numbered, respellings
from storyscope.analysis.terms.forms import DASH, HYPHEN
from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language

_MAX_READINGS = 16


def find_words(corpus: Corpus, words: Sequence[int], start: int, stop: int) -> Ints:
    """Where the words stand one after the other in one sentence, among the tokens start:stop."""
    found = [corpus.words.postings.between(word, start, stop) for word in words]
    rarest = min(range(len(words)), key=lambda index: len(found[index]))
    if len(words) == 1:
        return found[0]
    begins = found[rarest] - rarest
    begins = begins[(begins >= start) & (begins + len(words) <= stop)]
    for offset, word in enumerate(words):
        begins = begins[corpus.words.tokens[begins + offset] == word]
    reading = corpus.reading
    whole: Ints = begins[reading.sentence_bounds[reading.sentences_at(begins) + 1] >= begins + len(words)]
    return whole


@dataclass(frozen=True)
class Lookup:
    corpus: Corpus
    language: Language
    tokenize: Callable[[str], list[str]]
    # Of the story that the corpus is a part of. Its words are the same, and are indexed once.
    whole: "Lookup | None" = None

    def _spelled(self, folded: str) -> list[int]:
        return [int(self.corpus.words.of_form[form]) for form in self.corpus.cased.numbering.all(folded)]

    @cached_property
    def _spellings_in_order(self) -> list[str]:
        return sorted(set(self.corpus.cased.folded), key=str.lower)

    def starting_with(self, stem: str) -> list[int]:
        """The words that have a spelling with this start, which is in lower case."""
        spellings = self._spellings_in_order
        start, stop = (
            find(spellings, stem, key=lambda spelling: spelling.lower()[: len(stem)])
            for find in (bisect_left, bisect_right)
        )
        return sorted({word for one in spellings[start:stop] for word in self._spelled(one)})

    @cached_property
    def _numbered(self) -> dict[str, list[int]]:
        return self.whole._numbered if self.whole else index_numbered(self.corpus)

    def _words(self, form: str) -> list[int]:
        if self.whole:
            return self.whole._words(form)
        folded = self.language.fold(form)
        return sorted({*self._spelled(folded), *self.corpus.words.ids.all(folded)})

    def readings(self, text: str) -> list[tuple[int, ...]]:
        """The word sequences that `text` may stand for, shortest first. "Jobs" is a plural and a name,
        and "clean up" is also "clean-up"."""
        return self._readings(text, self._words)

    def loose_readings(self, text: str) -> list[tuple[int, ...]]:
        """With the variants too, for queries that must miss nothing."""

        def words(form: str) -> list[int]:
            return sorted({*self._words(form), *self._numbered.get(closed_up(self.language.fold(form)), ())})

        # "Therapist" is not "the rapist", so a word is parted only by a hyphen.
        others = (
            found
            for variant in respellings(text)
            for found in self.readings(variant)
            if "-" not in variant or len(found) > 2
        )
        return [*self._readings(text, words), *others]

    def _readings(self, text: str, words_of: Callable[[str], list[int]]) -> list[tuple[int, ...]]:
        choices = [words_of(form) for form in self.tokenize(text.strip('"“” ')) if form not in (HYPHEN, DASH)]
        if not choices:
            return []
        gaps = list(islice(product([(), tuple(self._words(HYPHEN))], repeat=len(choices) - 1), _MAX_READINGS))
        found = {
            (
                first,
                *(word for gap, next_word in zip(between, rest, strict=True) for word in (*gap, next_word)),
            )
            for first, *rest in islice(product(*choices), _MAX_READINGS)
            for between in gaps
        }
        return sorted(found, key=lambda words: (len(words), words))
