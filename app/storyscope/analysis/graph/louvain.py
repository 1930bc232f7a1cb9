"""Communities by the Louvain method (Blondel et al. 2008).

Nodes are visited in the order of NetworkX's `louvain_communities`, which the tests hold this equal to.
That takes a third of a graph's time, and longer to import than a command takes to run.
"""

import random
from collections.abc import Iterable, Iterator

WeightedEdge = tuple[int, int, float]
Neighbours = dict[int, dict[int, float]]


def _neighbours(nodes: Iterable[int], edges: Iterable[WeightedEdge]) -> Neighbours:
    graph: Neighbours = {node: {} for node in nodes}
    for one, other, weight in edges:
        graph[one][other] = graph[other][one] = graph[one].get(other, 0) + weight
    return graph


def _edges(graph: Neighbours) -> Iterator[WeightedEdge]:
    """Each once, as nodes are numbered in order."""
    return ((one, other, weight) for one in graph for other, weight in graph[one].items() if other >= one)


def _move_nodes(graph: Neighbours, resolution: float, chance: random.Random) -> list[int]:
    """Each node's community, once no move of a node raises the modularity."""
    degree = [sum(around.values()) + around.get(node, 0) for node, around in graph.items()]
    total = sum(degree) / 2
    community, community_degree, order = list(graph), degree.copy(), list(graph)
    chance.shuffle(order)
    has_moved = True
    while has_moved:
        has_moved = False
        for node in order:
            links: dict[int, float] = {}
            for other, weight in graph[node].items():
                if other != node:
                    links[community[other]] = links.get(community[other], 0) + weight
            own = best = community[node]
            community_degree[own] -= degree[node]
            expected = resolution * (community_degree[own] * degree[node]) / (2 * total**2)
            leaving, best_gain = expected - links.get(own, 0) / total, 0.0
            for offered, weight in links.items():
                expected = resolution * (community_degree[offered] * degree[node]) / (2 * total**2)
                if (gain := leaving + weight / total - expected) > best_gain:
                    best, best_gain = offered, gain
            community_degree[best] += degree[node]
            community[node] = best
            has_moved |= best != own
    return community


def communities(edges: list[WeightedEdge], *, resolution: float, seed: int) -> list[list[int]]:
    """A `resolution` below 1 favours larger communities."""
    nodes = list(dict.fromkeys(node for edge in edges for node in edge[:2]))
    number = {node: place for place, node in enumerate(nodes)}
    graph = _neighbours(number.values(), ((number[a], number[b], weight) for a, b, weight in edges))
    graph, groups, chance = _neighbours(graph, _edges(graph)), [[node] for node in nodes], random.Random(seed)
    while True:
        community = _move_nodes(graph, resolution, chance)
        number = {each: place for place, each in enumerate(sorted(set(community)))}
        if len(number) == len(groups):
            return groups
        joined: list[list[int]] = [[] for _ in number]
        for group, each in zip(groups, community, strict=True):
            joined[number[each]] += group
        merged = ((number[community[a]], number[community[b]], weight) for a, b, weight in _edges(graph))
        graph, groups = _neighbours(number.values(), merged), joined
