"""The sentences that the second pass reads. The choice never depends on what has been read."""

import numpy as np

from storyscope.analysis.retrieval.evidence import readability, typicality
from storyscope.analysis.terms.forms import flag
from storyscope.model.arrays import Flags, Ints, bounds_of
from storyscope.model.corpus import Corpus
from storyscope.model.language import Language
from storyscope.model.terms import Terms

_LEAD_SENTENCES = 3
_COMPARED, _CANDIDATES = 200, 16


def lead_sentences(corpus: Corpus) -> Ints:
    """Each counted article's headline and the first sentences of its text, furniture aside."""
    reading = corpus.reading
    before = bounds_of((corpus.is_content & ~reading.is_headline).astype(np.int8))
    place = before[:-1] - before[reading.article_bounds[reading.article_of_sentence]]
    return np.flatnonzero(corpus.is_content & (place < _LEAD_SENTENCES))


def stray_capitals(corpus: Corpus) -> Flags:
    """Per form: capitalised, though the story nearly always writes the word in lower case."""
    reading = corpus.reading
    counts = dict(zip(reading.forms, np.bincount(reading.tokens).tolist(), strict=True))
    return flag(reading.forms, lambda form: form.istitle() and counts.get(form.lower(), 0) > 2 * counts[form])


def is_run_on(corpus: Corpus, sentence: int, is_stray: Flags, language: Language) -> bool:
    """A caption or heading without a full stop ran into it: "... meets voters Police have closed ..."."""
    reading = corpus.reading
    tokens = reading.tokens[slice(*reading.sentence_bounds[sentence : sentence + 2])]
    for at in np.flatnonzero(is_stray[tokens[1:-1]]).tolist():
        before, _, after = (reading.forms[form] for form in tokens[at : at + 3])
        if before.isalnum() and before.islower() and before not in language.stop_words and after.islower():
            return True
    return False


def supporting_sentences(corpus: Corpus, terms: Terms, ends: tuple[int, int], rows: range) -> Ints:
    """The best sentences that hold both ends of an edge, best first."""
    source, target = (terms.sentence[terms.positions(end, rows)] for end in ends)
    sentences: Ints = np.intersect1d(source, target)
    sentences = sentences[corpus.is_content[sentences]]
    if not len(sentences):
        return sentences
    sentences = np.sort(sentences[np.argsort(-readability(corpus, sentences), kind="stable")[:_COMPARED]])
    score = readability(corpus, sentences) * typicality(terms, sentences)
    return sentences[np.argsort(-score, kind="stable")[:_CANDIDATES]]
