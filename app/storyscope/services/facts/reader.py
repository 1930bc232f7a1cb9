"""A story's sentences to facts. The parser sees only what it has not seen before."""

import hashlib
import re
import threading
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

import numpy as np

from storyscope.analysis.facts.sentences import is_run_on, lead_sentences, stray_capitals, topic_words
from storyscope.model.arrays import Flags, Ints, ranges
from storyscope.model.fact import Fact, Passage, Spans, Statement
from storyscope.model.progress import silent
from storyscope.services.facts.parses import Parses
from storyscope.services.first_pass import start_workers
from storyscope.services.story import Story
from storyscope.services.versions import code_version
from storyscope.services.workspace import model_folder
from storyscope.text.facts.parser import parse_passages
from storyscope.text.tokenizer import token_spans

_FEWEST_LATER_WORDS = 9
_LONGEST_QUOTATION = 2000
_PARAGRAPH_BREAK = re.compile(r"\n\s")
# The last mark has a space before it and none after, so it opens.
_OPEN_QUOTATION = re.compile(r'(?<![^\s(:])(?:"[^"\s.,;][^"]*|“[^”]*)$')


def _words(text: str, spans: Spans) -> str:
    pieces = (" ".join(text[start:stop].split()) for start, stop in spans)
    return "".join(piece if piece[0] in ",.;'’" else f" {piece}" for piece in pieces).strip()


def _is_inside_quotation(text: str, position: int) -> bool:
    """A quotation's later sentences have no marks of their own, and would read as the writer's."""
    paragraph = _PARAGRAPH_BREAK.split(text[max(0, position - _LONGEST_QUOTATION) : position])[-1]
    return bool(_OPEN_QUOTATION.search(paragraph))


class FactReader:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._loading = threading.Lock()

    @cached_property
    def _model(self) -> Path:
        return model_folder(self._story.workspace.settings, self._story.language, silent)

    @cached_property
    def version(self) -> str:
        rules = code_version(
            "text/facts/*.py", "text/languages/*", "model/fact.py", "services/facts/parses.py"
        )
        return f"{rules}-{hashlib.sha256(self._model.name.encode()).hexdigest()[:6]}"

    @cached_property
    def _parses(self) -> Parses:
        return Parses(self._story.workspace.derived(self._story.stored).folder / "parses", self.version)

    @cached_property
    def _warm_model(self) -> Path:
        # Otherwise the workers would load it one after the other, each on its first batch.
        start_workers(self._story.workspace, self._model)
        return self._model

    def _kinds_of_names(self, tokens: Ints) -> set[str]:
        """Of the names that any of the tokens is part of."""
        names = self._story.corpus.names
        last = names.start.searchsorted(tokens.astype(names.start.dtype), "right") - 1
        last, tokens = last[last >= 0], tokens[last >= 0]
        return {names.kinds[name] for name in names.name[last[tokens < names.stop[last]]].tolist()}

    @cached_property
    def _opens(self) -> Flags:
        """Per sentence: a headline or an article's first sentence."""
        corpus = self._story.corpus
        flags = np.zeros(len(corpus.is_content), dtype=bool)
        flags[lead_sentences(corpus, 1)] = True
        return flags

    @cached_property
    def _stray_capitals(self) -> Flags:
        return stray_capitals(self._story.corpus)

    @cached_property
    def _topic_words(self) -> Flags:
        return topic_words(self._story.corpus)

    def _parse(self, passages: Sequence[Passage]) -> list[list[Statement]]:
        with self._loading:
            parses = self._parses
        known = parses.known(passages)
        if missing := [passage for passage in dict.fromkeys(passages) if passage not in known]:
            task = partial(parse_passages, model=self._warm_model)
            [found] = self._story.workspace.pool.map(task, [missing], lambda share: None)
            parsed = dict(zip(missing, found, strict=True))
            parses.add(parsed)
            known |= parsed
        return [known[passage] for passage in passages]

    def _passage(self, sentence: int, text: str) -> Passage:
        """The parser misreads a headline's capitals, so it is given the story's usual ones."""
        corpus = self._story.corpus
        if not corpus.reading.is_headline[sentence]:
            return Passage(text, is_headline=False)
        tokens = corpus.cased.tokens[slice(*corpus.reading.sentence_bounds[sentence : sentence + 2])]
        letters = list(text)
        for (start, stop), form in zip(self._spans(text), tokens.tolist(), strict=False):
            cased = corpus.cased.forms[form]
            if len(cased) == stop - start and cased.lower() == text[start:stop].lower():
                letters[start:stop] = cased
        return Passage("".join([letters[0].upper()[0], *letters[1:]]), is_headline=True)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        return token_spans(text, self._story.stored.language)

    def _facts(self, sentence: int, text: str, statements: list[Statement]) -> list[Fact]:
        """Of the statements that pass what only the whole story can tell."""
        if not statements:
            return []
        corpus, language = self._story.corpus, self._story.language
        first = corpus.reading.sentence_bounds[sentence]
        ends = np.array([stop for _, stop in self._spans(text)])

        def tokens(spans: Spans) -> Ints:
            starts, stops = ends.searchsorted(np.reshape(spans, (-1, 2)).T, "right")
            return ranges(starts + first, stops + first)

        def is_sound(statement: Statement) -> bool:
            return bool(self._topic_words[corpus.words.tokens[tokens(statement.presumed)]].all()) and (
                corpus.reading.is_headline[sentence]
                or not is_run_on(corpus, tokens(statement.text), self._stray_capitals, language)
            )

        sound = filter(is_sound, statements)
        return [self._fact(sentence, number, text, one, tokens) for number, one in enumerate(sound)]

    def _leans_on_the_opening(self, sentence: int, tokens: Ints, wording: str) -> bool:
        """After an article's first sentence, a short statement, or one without a name or day, is a detail."""
        if self._opens[sentence]:
            return False
        language, words = self._story.language, re.findall(r"\w+", wording.lower())
        is_dated = any(word in language.weekdays or word in language.relative_days for word in words)
        return len(words) < _FEWEST_LATER_WORDS or not (is_dated or self._kinds_of_names(tokens))

    def _fact(
        self, sentence: int, number: int, text: str, statement: Statement, tokens: Callable[[Spans], Ints]
    ) -> Fact:
        places = (spans for spans in statement.places if "place" in self._kinds_of_names(tokens(spans)[-1:]))
        place = next(places, [])
        wording = _words(text, statement.text)
        return Fact(
            sentence,
            number,
            tokens(statement.text),
            wording[0].upper() + wording[1:] if wording.partition(" ")[0].islower() else wording,
            _words(text, statement.subject),
            _words(text, statement.predicate),
            _words(text, statement.object),
            _words(text, statement.time),
            _words(text, place),
            statement.is_fallback or self._leans_on_the_opening(sentence, tokens(statement.text), wording),
        )

    def read(self, sentences: Ints) -> dict[int, list[Fact]]:
        story, reading = self._story, self._story.corpus.reading
        rows = reading.article_of_sentence[sentences].tolist()
        articles = story.articles(sorted(set(rows)))
        texts = {}
        for sentence, row in zip(sentences.tolist(), rows, strict=True):
            whole = articles[row].title if reading.is_headline[sentence] else articles[row].text
            start, stop = reading.sentence_spans[sentence]
            if reading.is_headline[sentence] or not _is_inside_quotation(whole, start):
                texts[sentence] = whole[start:stop]
        found = self._parse([self._passage(sentence, text) for sentence, text in texts.items()])
        return {sentence: [] for sentence in sentences.tolist()} | {
            sentence: self._facts(sentence, text, statements)
            for (sentence, text), statements in zip(texts.items(), found, strict=True)
        }
