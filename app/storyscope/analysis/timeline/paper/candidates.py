"""A breakpoint's candidate sentences and their informative words (Algorithm 1, lines 4 to 9)."""

import re
from collections.abc import Sequence

import numpy as np

from storyscope.model.arrays import Flags, Ints, firsts, ranges, row_sums
from storyscope.model.corpus import Corpus
from storyscope.model.reading import Reading
from storyscope.model.stretches import join
from storyscope.model.tags import Tagger

FEWEST_WORDS, MOST_WORDS = 3, 80
_INFORMATIVE = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})
_WORD = re.compile(r"[^\W_]+")


def sentence_lengths(reading: Reading) -> Ints:
    """In words, which are runs of letters or digits."""
    words_in_form = np.array([len(_WORD.findall(form)) for form in reading.forms], dtype=np.int32)
    return join(
        lambda part: row_sums(words_in_form[reading.tokens[part.tokens]], part.bounds), reading.passages()
    )


def candidate_sentences(corpus: Corpus, rows: Ints, lengths: Ints) -> list[int]:
    """Each article's headline, and the first sentence of its main body that can be quoted."""
    reading = corpus.reading
    sentences = ranges(reading.article_bounds[rows], reading.article_bounds[rows + 1])
    sentences = sentences[(lengths[sentences] >= FEWEST_WORDS) & (lengths[sentences] <= MOST_WORDS)]
    sentences = sentences[~reading.is_correction[sentences]]
    is_headline = reading.is_headline[sentences]
    body = sentences[~is_headline & ~corpus.is_furniture[sentences]]
    leads = body[firsts(reading.article_of_sentence[body])]
    return sorted([*sentences[is_headline].tolist(), *leads.tolist()])


def informative_words(
    corpus: Corpus, sentences: Sequence[int], is_content: Flags, tagger: Tagger
) -> list[frozenset[int]]:
    """I_s: each sentence's nouns, verbs, adjectives and adverbs, as the words that themes are made of."""
    cased = corpus.cased
    spans = [slice(*corpus.reading.sentence_bounds[sentence : sentence + 2]) for sentence in sentences]
    tagged = tagger("words", [tuple(cased.forms[form] for form in cased.tokens[span]) for span in spans])
    return [
        frozenset(
            word
            for word, (part_of_speech, _) in zip(corpus.words.tokens[span].tolist(), tags, strict=True)
            if part_of_speech in _INFORMATIVE and is_content[word]
        )
        for span, tags in zip(spans, tagged, strict=True)
    ]
