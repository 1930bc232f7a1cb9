import random

import networkx as nx

from storyscope.analysis.graph.louvain import communities


def test_communities_are_those_of_networkx():
    chance = random.Random(0)
    for seed in range(150):
        nodes = chance.sample(range(1000), chance.randint(2, 50))
        pairs = {tuple(sorted(chance.sample(nodes, 2))) for _ in range(chance.randint(1, 70))}
        edges = [(*pair, 1 / (1 + place / 15)) for place, pair in enumerate(pairs)]
        graph = nx.Graph()
        graph.add_weighted_edges_from(edges)
        expected = nx.community.louvain_communities(graph, resolution=0.7, seed=seed)
        found = communities(edges, resolution=0.7, seed=seed)
        assert sorted(map(sorted, found)) == sorted(map(sorted, expected))
