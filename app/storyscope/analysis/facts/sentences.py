"""The sentences that the second pass reads. The choice never depends on what has been read."""

import numpy as np

from storyscope.analysis.retrieval.evidence import readability, typicality
from storyscope.analysis.terms.forms import flag
from storyscope.analysis.timeline.bags import distinct, pack
from storyscope.model.arrays import Flags, Ints, bounds_of
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.reading import Passage
from storyscope.model.stretches import join, tally
from storyscope.model.terms import Terms

_LEAD_SENTENCES = 3
_TOPIC_SHARE, _FEWEST_TOPIC_ARTICLES = 0.25, 5
_COMPARED, _CANDIDATES = 200, 16


def lead_sentences(corpus: Corpus, most: int = _LEAD_SENTENCES) -> Ints:
    """Each counted article's headline and the first sentences of its text, furniture and notices aside."""
    reading = corpus.reading
    is_report = corpus.is_content & ~reading.is_correction
    before = bounds_of((is_report & ~reading.is_headline).astype(np.int8))
    place = before[:-1] - before[reading.article_bounds[reading.article_of_sentence]]
    return np.flatnonzero(is_report & (place < most))


def stray_capitals(corpus: Corpus) -> Flags:
    """Per form: capitalised, though the story nearly always writes the word in lower case."""
    reading = corpus.reading
    uses = tally(reading.tokens, len(reading.forms))
    counts = dict(zip(reading.forms, uses.tolist(), strict=True))
    return flag(reading.forms, lambda form: form.istitle() and counts.get(form.lower(), 0) > 2 * counts[form])


def is_run_on(corpus: Corpus, tokens: Ints, is_stray: Flags, language: Language) -> bool:
    """A caption or heading that the parser took for part of a fact: "... meets voters Police have closed"."""
    forms = corpus.reading.tokens[tokens]
    first, second = (corpus.reading.forms[form] for form in forms[[0, min(1, len(forms) - 1)]])
    # A link's label may be left after a cut heading: "Share Orvana has closed".
    bounds = corpus.reading.sentence_bounds
    is_cut = bounds[bounds.searchsorted(bounds.dtype.type(tokens[0]))] != tokens[0]
    if is_cut and is_stray[forms[0]] and first.lower() not in language.stop_words and second[0].isupper():
        return True
    for at in np.flatnonzero(is_stray[forms[1:-1]]).tolist():
        before, _, after = (corpus.reading.forms[form] for form in forms[at : at + 3])
        is_label = not at and before.isupper() and len(before) > 1
        is_word = before.isalnum() and before.islower() and before not in language.stop_words
        if (is_label or is_word) and after.islower():
            return True
    return False


def topic_words(corpus: Corpus) -> Flags:
    """Per word: so many articles speak of "the flood" that a reader of the story knows which is meant."""
    words, reading = corpus.words, corpus.reading
    is_content, the = corpus.is_content, max(words.ids.all("the"), default=-1)

    def used(passage: Passage) -> Ints:
        """A word for each article that has it after "the"."""
        tokens = words.tokens[passage.tokens]
        after = np.flatnonzero(tokens[:-1] == the) + 1
        sentences = reading.sentences_at(passage.in_story(after))
        uses = pack(reading.article_of_sentence[sentences], tokens[after])
        return distinct(uses[is_content[sentences]]).astype(np.int32)

    counts = tally(join(used, reading.passages()), len(words.keys))
    is_topic: Flags = counts >= max(_FEWEST_TOPIC_ARTICLES, _TOPIC_SHARE * corpus.is_counted.sum())
    return is_topic


def supporting_sentences(corpus: Corpus, terms: Terms, ends: tuple[int, int], rows: range) -> Ints:
    """The best sentences that hold both ends of an edge, best first."""
    source, target = (terms.sentence[terms.positions(end, rows)] for end in ends)
    sentences: Ints = np.intersect1d(source, target)
    sentences = sentences[corpus.is_content[sentences] & ~corpus.reading.is_correction[sentences]]
    if not len(sentences):
        return sentences
    sentences = np.sort(sentences[np.argsort(-readability(corpus, sentences), kind="stable")[:_COMPARED]])
    score = readability(corpus, sentences) * typicality(terms, sentences)
    return sentences[np.argsort(-score, kind="stable")[:_CANDIDATES]]
