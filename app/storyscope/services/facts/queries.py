"""Typed text as the story's words, which are the fact index's tokens. Only quotes have a meaning."""

import math
import re

import numpy as np

from storyscope.analysis.retrieval.matching import Query
from storyscope.errors import InvalidRequestError
from storyscope.model.language import plain
from storyscope.services.searching import parse_term
from storyscope.services.story import Story

Phrase = tuple[int, ...]

_UNIT = re.compile(r"""["“]([^"“”]*\w[^"“”]*)["”]|([$£€]?\w(?:[^\s"“”]*[\w%])?(?:(?<=\.\w)\.)?)""")


def _phrases(story: Story, query: Query) -> list[Phrase]:
    """The words as typed, and every way in which the story writes their term, the user's merges included."""
    phrases = set(query.readings)
    if query.term is not None:
        terms, words = story.terms, story.corpus.words.tokens
        positions = terms.positions(query.term, range(len(story.corpus.days)))
        for position in positions[np.unique(terms.spelling[positions], return_index=True)[1]]:
            phrases.add(tuple(words[terms.token_start[position] : terms.token_stop[position]].tolist()))
    return sorted(phrases)


def parse_search(story: Story, text: str) -> tuple[list[list[list[Phrase]]], dict[Phrase, float]]:
    """What to ask the index, and each phrase's IDF in the story's sentences.

    A fact matches if it holds every word and quoted phrase, or the term that the whole text names.
    """
    whole, language = parse_term(story.matcher, text), story.language
    units = [quoted or word for quoted, word in _UNIT.findall(text)]
    if not units:
        raise InvalidRequestError("Type at least one word to search the facts for.")
    known = story.corpus.words.ids

    def is_stop_word(unit: str) -> bool:
        is_acronym = language.fold(unit).isupper() and language.fold(unit) in known
        return plain(unit) in language.stop_words and not is_acronym

    units = [unit for unit in units if not is_stop_word(unit)] or units
    by_word = [_phrases(story, parse_term(story.matcher, unit)) for unit in dict.fromkeys(units)]
    as_one = [_phrases(story, whole)]
    readings = [groups for groups in ([by_word] if by_word == as_one else [by_word, as_one]) if all(groups)]
    bounds, sentences = story.corpus.words.postings.bounds, len(story.corpus.is_furniture)
    idf = {
        phrase: math.log1p(sentences / max(1, min(bounds[word + 1] - bounds[word] for word in phrase)))
        for groups in readings
        for group in groups
        for phrase in group
    }
    return readings, idf
