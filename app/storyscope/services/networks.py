"""Story graphs as NetworkX graphs."""

from typing import TYPE_CHECKING

from storyscope.services.graphs import Graph

if TYPE_CHECKING:
    import networkx as nx


def to_networkx(graph: Graph) -> "nx.Graph":
    """Nodes are labels. An edge's `weight` is its count, and `rank` 1 is the most prominent."""
    import networkx as nx

    network = nx.Graph()
    described = ("from", "to", "articles", "mode", "theta1", "theta2", "passing")
    network.graph.update({key: value for key, value in graph.items() if key in described})
    for node in graph["nodes"]:
        network.add_node(node["label"], kind=node["kind"], count=node["count"])
    for number, substory in enumerate(graph["substories"], 1):
        network.add_nodes_from(substory["terms"], substory=number)
    for rank, edge in enumerate(graph["edges"], 1):
        network.add_edge(
            edge["source"],
            edge["target"],
            weight=edge["count"],
            count=edge["count"],
            articles=edge["articles"],
            time_relevance=edge["time_relevance"],
            rank=rank,
            **{f"peak_{key}": value for key, value in (edge["peak"] or {}).items()},
        )
    return network
