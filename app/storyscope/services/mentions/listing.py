"""The mentions as the answers give them, in order of date."""

from bisect import bisect_right
from itertools import accumulate, chain, pairwise

import numpy as np
from typing_extensions import TypedDict

from storyscope.analysis.retrieval.figures import Figures, find_figures
from storyscope.analysis.retrieval.reprints import without_reprints
from storyscope.errors import InvalidRequestError
from storyscope.services.cautions import first_mention
from storyscope.services.mentions.figures import FigureSummary, group_figures, summarise_figures
from storyscope.services.mentions.finding import MentionOptions, find_matches
from storyscope.services.quoting import Citation, Part, Quote, quote_sentences
from storyscope.services.results import page_of
from storyscope.services.story import Story
from storyscope.text.page_parts import Span
from storyscope.text.tokenizer import token_spans

_MOST_LISTED = 100_000


class MentionPart(Part):
    figure: bool


class Mention(Citation):
    article: str
    sentence: int
    text: str
    parts: list[MentionPart]
    figures: list[str]
    # How many copies of its article print it too.
    copies: int


class Mentions(TypedDict):
    total: int
    # Copies count once.
    articles: int
    # Further matches in boilerplate, tables and readers' comments, whether or not they are listed.
    furniture: int
    # Of the days asked for. An article that was updated after its date sets none.
    first: Quote | None
    figures: list[FigureSummary]
    mentions: list[Mention]


def _parts(quote: Quote, figures: list[Span]) -> list[MentionPart]:
    """The quote's parts, cut again where a figure begins or ends."""
    text, parts = quote["text"], list[MentionPart]()
    ends = list(accumulate(len(part["text"]) for part in quote["parts"]))
    for start, stop in pairwise(sorted({0, *ends, *chain.from_iterable(figures)})):
        match = quote["parts"][bisect_right(ends, start)]["match"]
        figure = any(first <= start < last for first, last in figures)
        if parts and (parts[-1]["match"], parts[-1]["figure"]) == (match, figure):
            parts[-1]["text"] += text[start:stop]
        else:
            parts.append({"text": text[start:stop], "match": match, "figure": figure})
    return parts


def _mention(story: Story, sentence: int, quote: Quote, figures: Figures, copies: int) -> Mention:
    text, bounds = quote["text"], story.corpus.reading.sentence_bounds[sentence : sentence + 2]
    own, places = slice(*figures.start.searchsorted(bounds.astype(figures.start.dtype))), []
    if own.start < own.stop:
        spans = token_spans(text, story.stored.language)
        tokens = zip(figures.start[own] - bounds[0], figures.end[own] - bounds[0], strict=True)
        places = [(spans[start][0], spans[end - 1][1]) for start, end in tokens]
    return {
        **quote,
        "parts": _parts(quote, places),
        "figures": [" ".join(text[start:stop].split()) for start, stop in places],
        "copies": copies,
    }


def list_mentions(
    story: Story, options: MentionOptions, *, limit: int | None = None, offset: int = 0
) -> Mentions:
    """Without a limit, all of them."""
    page = page_of(limit, offset)
    corpus, reading, matches = story.corpus, story.corpus.reading, find_matches(story, options)
    sentences, summary = matches.sentences, []
    if options.figures or options.figure:
        figures = find_figures(corpus, story.language, sentences)
        groups = group_figures(story, matches, figures)
        sentences = np.unique(reading.sentences_at(figures.start))
        if options.figure:
            sentences = groups.get(options.figure, sentences[:0])
        shown = {text: own[options.furniture | ~corpus.is_furniture[own]] for text, own in groups.items()}
        summary = summarise_figures(story, {text: own for text, own in shown.items() if len(own)})
    is_furniture = corpus.is_furniture[sentences]
    first = first_mention(story, sentences[~is_furniture])
    listed, copies = without_reprints(corpus, sentences[options.furniture | ~is_furniture])
    if len(listed[page]) > _MOST_LISTED:
        raise InvalidRequestError(
            f"That would be {len(listed[page]):,} mentions, and the limit is {_MOST_LISTED:,} at a time. "
            "Choose fewer days, or take them in parts with limit and offset."
        )
    figures = find_figures(corpus, story.language, listed[page])
    quotes = quote_sentences(story, listed[page].tolist(), matches.marked)
    return {
        "total": len(listed),
        "articles": len(np.unique(corpus.original[reading.article_of_sentence[listed]])),
        "furniture": len(without_reprints(corpus, sentences[is_furniture])[0]),
        "first": None if first is None else quote_sentences(story, [first], matches.marked)[0],
        "figures": summary,
        "mentions": [
            _mention(story, sentence, quote, figures, reprints)
            for sentence, quote, reprints in zip(
                listed[page].tolist(), quotes, copies[page].tolist(), strict=True
            )
        ],
    }
