"""Searching with the cart, and reading an article."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.matching import Matcher, Query
from storyscope.analysis.retrieval.search import search, telling_sentences
from storyscope.errors import InvalidRequestError, NotFoundError
from storyscope.services.quoting import ArticleHead, Quoter, Sentence
from storyscope.services.result_groups import in_group
from storyscope.services.results import Day, page_of, window_of
from storyscope.services.story import DEFAULT_COUNTING, Story

MAX_CART_TERMS = 5
_MAX_TERM_LENGTH = 200
_SENTENCES_PER_HIT = 2
_MAX_LEAD_LENGTH = 400


class SearchHit(ArticleHead):
    lead: str
    mentions: int
    sentences: list[Sentence]
    copies: list[ArticleHead]


class SearchResults(TypedDict):
    total: int
    together: int
    articles: list[SearchHit]


class ArticleView(ArticleHead):
    headline: Sentence | None
    paragraphs: list[list[Sentence]]
    copies: list[ArticleHead]


def parse_term(matcher: Matcher, text: str) -> Query:
    text = text.strip()
    if len(text) > _MAX_TERM_LENGTH:
        raise InvalidRequestError(f"A term can have at most {_MAX_TERM_LENGTH} characters.")
    return matcher.query(text)


def parse_cart(story: Story, terms: Sequence[str]) -> list[Query]:
    distinct = list(dict.fromkeys(term.strip() for term in terms if term.strip()))
    if len(distinct) > MAX_CART_TERMS:
        raise InvalidRequestError(
            f"A search holds at most {MAX_CART_TERMS} terms, and this one has {len(distinct)}."
        )
    return [parse_term(story.matcher, term) for term in distinct]


def lead_of(story: Story, quoter: Quoter, row: int) -> str:
    reading = story.corpus.reading
    sentences = np.arange(*reading.article_bounds[row : row + 2])
    body = sentences[~reading.is_headline[sentences]]
    if not len(body):
        return ""
    return quoter.sentence(int(body[story.corpus.is_furniture[body].argmin()]))["text"][:_MAX_LEAD_LENGTH]


def search_articles(
    story: Story,
    terms: Sequence[str],
    *,
    first: Day | None = None,
    last: Day | None = None,
    limit: int | None = None,
    offset: int = 0,
    group: str | None = None,
) -> SearchResults:
    """A group of copies is one result. Without a limit, all results are returned. `group` is the key
    of a group on the results' map."""
    page = page_of(limit, offset)
    corpus, queries = story.corpus, parse_cart(story, terms)
    results = search(
        story.matcher, queries, corpus.rows(window_of(first, last, corpus.span)), w=DEFAULT_COUNTING.w
    )
    if group:
        kept = in_group(story, results.rows, queries, group)
        results = replace(results, rows=results.rows[kept], mentions=results.mentions[kept])
    rows = results.rows[page].tolist()
    related = results.matching[np.isin(corpus.original[results.matching], corpus.original[rows])]
    quoter = Quoter(story, related.tolist(), queries)
    printings = defaultdict(list)
    for copy in related.tolist():
        printings[corpus.original[copy]].append(copy)
    hits: list[SearchHit] = []
    telling = telling_sentences(corpus, results, results.rows[page], _SENTENCES_PER_HIT)
    for row, mentions, sentences in zip(rows, results.mentions[page].tolist(), telling, strict=True):
        hits.append(
            {
                **quoter.head(row),
                "lead": lead_of(story, quoter, row),
                "mentions": mentions,
                "sentences": [quoter.sentence(sentence) for sentence in sentences],
                "copies": [quoter.head(copy) for copy in printings[corpus.original[row]] if copy != row],
            }
        )
    return {"total": len(results.rows), "together": int(np.count_nonzero(results.mentions)), "articles": hits}


def find_article(story: Story, article_id: str) -> int:
    """Its row."""
    ids = story.corpus.reading.article_ids
    if article_id not in ids:
        if article_id in story.whole.corpus.reading.article_ids:
            raise NotFoundError(f"The article {article_id!r} is outside this scope: {story.scope}.")
        raise NotFoundError(f"The story has no article {article_id!r}.")
    return ids.index(article_id)


def read_article(story: Story, article_id: str, terms: Sequence[str] = ()) -> ArticleView:
    corpus, reading = story.corpus, story.corpus.reading
    row = find_article(story, article_id)
    group = np.flatnonzero(corpus.original == corpus.original[row]).tolist()
    quoter = Quoter(story, group, parse_cart(story, terms))
    headline, paragraphs, end = None, list[list[Sentence]](), 0
    for sentence in range(*reading.article_bounds[row : row + 2]):
        if reading.is_headline[sentence]:
            headline = quoter.sentence(sentence)
            continue
        if not paragraphs or "\n" in quoter.articles[row].text[end : reading.sentence_spans[sentence, 0]]:
            paragraphs.append([])
        paragraphs[-1].append(quoter.sentence(sentence))
        end = reading.sentence_spans[sentence, 1]
    copies = [quoter.head(copy) for copy in group if copy != row]
    return {**quoter.head(row), "headline": headline, "paragraphs": paragraphs, "copies": copies}
