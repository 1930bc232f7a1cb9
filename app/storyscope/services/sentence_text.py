"""A sentence as its article has it."""

from storyscope.model.article import Article
from storyscope.model.reading import Reading


def sentence_text(reading: Reading, sentence: int, article: Article) -> str:
    start, stop = reading.sentence_spans[sentence]
    return (article.title if reading.is_headline[sentence] else article.text)[start:stop]
