"""The graph of one window as GraphML, and of a run of windows as GEXF."""

from dataclasses import replace

from storyscope.analysis.graph.overview import period_length
from storyscope.export.graph_files import to_gexf, to_graphml
from storyscope.export.provenance import Provenance
from storyscope.services.exports.request import ExportOptions, Request
from storyscope.services.graphs import Graph, story_graphs
from storyscope.services.networks import to_networkx


def graphs_of(request: Request, options: ExportOptions) -> tuple[list[Graph], Provenance]:
    graphs = story_graphs(request.story, options)["graphs"]
    days = {"from": graphs[0]["from"], "to": graphs[-1]["to"]}
    counting = {"method": options.method, "window": options.counting.w, "terms": options.counting.delta}
    return graphs, request.provenance(**options.given() | days | counting)


def graphml(request: Request) -> bytes:
    [graph], provenance = graphs_of(request, request.options)
    return to_graphml(to_networkx(graph), provenance)


def gexf(request: Request) -> bytes:
    every = request.options.every or period_length(request.story.default_counted)
    graphs, provenance = graphs_of(request, replace(request.options, every=every))
    return to_gexf([to_networkx(graph) for graph in graphs], provenance)
