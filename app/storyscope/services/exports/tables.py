"""The timeline, edges, facts and articles as CSV."""

from storyscope.analysis.retrieval.search import search
from storyscope.export.spreadsheet import CITED, LONGEST_CELL, Cell, cells, with_provenance
from storyscope.services.exports.entries import published_timeline
from storyscope.services.exports.networks import graphs_of
from storyscope.services.exports.request import Request
from storyscope.services.facts.listing import list_facts
from storyscope.services.quoting import Quoter
from storyscope.services.results import window_of
from storyscope.services.searching import parse_cart
from storyscope.services.story import DEFAULT_COUNTING

_SUPPORT = ("supporting_articles", "supporting_outlets")


def timeline_table(request: Request) -> bytes:
    timeline = published_timeline(request)
    rows: list[list[Cell]] = [
        [
            *(entry.iso_date, entry.rank, entry.status, quotation.text, entry.note),
            "yes" if entry.substituted else None,
            *entry.support,
            *cells(vars(quotation.source), ("published", "outlet", *CITED[1:])),
        ]
        for entry in timeline.entries
        for quotation in entry.quotations
    ]
    header = ("date", "rank", "status", "text", "editors_note", "substituted", *_SUPPORT, "published", *CITED)
    return with_provenance(header, rows, timeline.provenance)


def edges_table(request: Request) -> bytes:
    graphs, provenance = graphs_of(request, request.options)
    of_edge = ("source", "target", "count", "articles", "time_relevance")
    of_graph, of_peak = ("from", "to", "mode", "theta1", "theta2"), ("from", "to", "time_relevance")
    rows = [
        [
            *cells(edge, of_edge),
            *cells(graph, of_graph),
            *cells(edge["peak"] or dict.fromkeys(of_peak), of_peak),
        ]
        for graph in graphs
        for edge in graph["edges"]
    ]
    return with_provenance([*of_edge, *of_graph, *(f"peak_{name}" for name in of_peak)], rows, provenance)


def facts_table(request: Request) -> bytes:
    """Waits until every headline and lead of the days has been read, so the list is always whole."""
    asked = request.options
    found = list_facts(
        request.story, first=asked.first, last=asked.last, search=asked.search, progress=request.progress
    )
    columns = ("date", "text", "subject", "predicate", "object", "time", "place", *CITED)
    rows = [
        [*cells(fact, columns), *cells(fact["support"], ("articles", "outlets"))] for fact in found["facts"]
    ]
    return with_provenance([*columns, *_SUPPORT], rows, request.provenance())


def articles_table(request: Request) -> bytes:
    story, corpus, asked = request.story, request.story.corpus, request.options
    days = corpus.rows(window_of(asked.first, asked.last, corpus.span))
    cart = parse_cart(story, asked.term)
    wanted = search(story.matcher, cart, days, w=DEFAULT_COUNTING.w).matching.tolist() if cart else days
    quoter, ids = Quoter(story, wanted), corpus.reading.article_ids
    texts = {row: quoter.articles[row].text for row in wanted}
    starts = range(0, max(map(len, texts.values()), default=0) or 1, LONGEST_CELL)
    columns = ("date", *CITED)
    rows = [
        [
            *cells({**quoter.citation(row), "article": ids[row]}, columns),
            None if corpus.is_counted[row] else ids[corpus.original[row]],
            *(text[start : start + LONGEST_CELL] for start in starts),
        ]
        for row, text in texts.items()
    ]
    more_text = (f"text_{number}" for number in range(2, len(starts) + 1))
    return with_provenance([*columns, "copy_of", "text", *more_text], rows, request.provenance())
