"""A sentence that several copies of an article print is one sentence."""

import numpy as np

from storyscope.model.arrays import Ints
from storyscope.model.corpus import Corpus


def without_reprints(corpus: Corpus, sentences: Ints) -> tuple[Ints, Ints]:
    """The distinct sentences in order, and for each how many copies print it too. The article that stands
    for the group is preferred, and what only another copy says, such as a newer figure, is kept."""
    reading = corpus.reading
    rows = reading.article_of_sentence[sentences]
    group = corpus.original[rows]
    has_copies = np.flatnonzero(np.bincount(corpus.original)[group] > 1)
    prints: dict[tuple[int, bytes], list[int]] = {}
    for index in has_copies[np.argsort(~corpus.is_counted[rows[has_copies]], kind="stable")].tolist():
        words = corpus.words.tokens[slice(*reading.sentence_bounds[sentences[index] :][:2])]
        prints.setdefault((int(group[index]), words.tobytes()), []).append(index)
    kept, copies = np.ones(len(sentences), dtype=bool), np.zeros(len(sentences), dtype=np.int64)
    for first, *others in prints.values():
        kept[others], copies[first] = False, len(set(rows[others].tolist()) - {rows[first]})
    return sentences[kept], copies[kept]
