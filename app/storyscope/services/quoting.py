"""Articles and sentences as the answers cite them, with the cart's words marked."""

from collections.abc import Sequence

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.matching import Query
from storyscope.model.arrays import Ints, ranges
from storyscope.model.article import Article
from storyscope.services.cautions import notices_of, updated_on
from storyscope.services.results import Day, day_of
from storyscope.services.sentence_text import sentence_text
from storyscope.services.story import Story
from storyscope.sources.links import is_link
from storyscope.text.tokenizer import token_spans


class Origin(TypedDict):
    date: Day
    title: str
    source: str
    url: str
    file: str
    record: str
    # The date as it was read, if the user has corrected it.
    original_date: Day | None
    # The article is new to a visitor who last saw the story at a lower mark.
    mark: int


class Citation(Origin):
    # The correction notice of the article, or else of its corrected copy.
    correction: str | None
    # The latest day after its date that the article tells of in the past tense.
    updated: Day | None


class ArticleHead(Citation):
    id: str


class Part(TypedDict):
    text: str
    match: bool


class Sentence(TypedDict):
    sentence: int
    text: str
    parts: list[Part]


class Quote(Sentence, Citation):
    article: str


def origin_of(article: Article) -> Origin:
    return {
        "date": str(article.date),
        "title": article.title,
        "source": article.source,
        # Pages and exports make it a link, and a file may hold `javascript:` or `file:` there.
        "url": article.url if is_link(article.url) else "",
        "file": article.file,
        "record": article.record,
        "original_date": str(article.original_date) if article.original_date else None,
        "mark": article.mark,
    }


def _cut(text: str, spans: list[tuple[int, int]], marked: list[bool]) -> list[Part]:
    cuts = [0]
    for index, (start, stop) in enumerate(spans):
        if marked[index]:
            cuts = [*cuts[:-1], stop] if index and marked[index - 1] else [*cuts, start, stop]
    pieces = zip(cuts, [*cuts[1:], len(text)], strict=True)
    return [{"text": text[a:b], "match": index % 2 == 1} for index, (a, b) in enumerate(pieces) if a < b]


class Quoter:
    """Quotes from the given articles."""

    def __init__(self, story: Story, rows: Sequence[int], queries: Sequence[Query] = ()) -> None:
        self._story = story
        quoted = sorted(set(rows))
        self._notices, self.articles = notices_of(story, quoted), story.articles(quoted)
        self._updated = updated_on(story, quoted)
        self._marked = self._tokens_of(queries, quoted)

    def _tokens_of(self, queries: Sequence[Query], rows: Sequence[int]) -> Ints:
        among = range(min(rows, default=0), max(rows, default=-1) + 1)
        marked = [ranges(*self._story.matcher.find(query, among)) for query in queries]
        return np.sort(np.concatenate([np.zeros(0, dtype=np.int64), *marked]))

    def citation(self, row: int) -> Citation:
        return {
            **origin_of(self.articles[row]),
            "correction": self._notices.get(row),
            "updated": day_of(self._updated[row]) if row in self._updated else None,
        }

    def head(self, row: int) -> ArticleHead:
        return {"id": self._story.corpus.reading.article_ids[row], **self.citation(row)}

    def sentence(self, sentence: int, queries: Sequence[Query] = ()) -> Sentence:
        """`queries` are marked in this sentence, in place of the quoter's own."""
        reading = self._story.corpus.reading
        row = int(reading.article_of_sentence[sentence])
        text = sentence_text(reading, sentence, self.articles[row])
        wanted = self._tokens_of(queries, [row]) if queries else self._marked
        tokens = reading.sentence_bounds[sentence : sentence + 2]
        found = wanted[slice(*wanted.searchsorted(tokens))] - tokens[0]
        marked = (np.bincount(found, minlength=tokens[1] - tokens[0]) > 0).tolist()
        spans = token_spans(text, self._story.stored.language) if len(found) else []
        return {
            "sentence": int(reading.sentence_numbers[sentence]),
            "text": text,
            "parts": _cut(text, spans, marked),
        }

    def quote(self, sentence: int, queries: Sequence[Query] = ()) -> Quote:
        reading = self._story.corpus.reading
        row = int(reading.article_of_sentence[sentence])
        return {
            **self.sentence(sentence, queries),
            "article": reading.article_ids[row],
            **self.citation(row),
        }


def quote_sentences(story: Story, sentences: Sequence[int], queries: Sequence[Query] = ()) -> list[Quote]:
    quoter = Quoter(story, story.corpus.reading.article_of_sentence[list(sentences)].tolist(), queries)
    return [quoter.quote(sentence) for sentence in sentences]
