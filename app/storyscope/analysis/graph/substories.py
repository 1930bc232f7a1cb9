"""A window's sub-stories: the communities of its graph, each with the sentence that tells it best."""

import importlib

import numpy as np

from storyscope.analysis.graph.story_graph import Counted
from storyscope.analysis.retrieval.evidence import readability, typicality
from storyscope.model.arrays import firsts
from storyscope.model.graph import Edge, StoryGraph

# Below 1, so that one event's terms are not cut into several groups.
_RESOLUTION = 0.7
_COMPARED = 100
_MAX_SHARED_TERMS = 0.5


def prepare_substories() -> None:
    """Does ahead of time the slow import that a process's first graph would wait for."""
    importlib.import_module("networkx")


def find_substories(edges: list[Edge]) -> list[list[int]]:
    """Each community's terms, the community with the most prominent edges first."""
    if not edges:
        return []
    # NetworkX takes longer to import than most commands take to run.
    import networkx as nx

    graph = nx.Graph()
    graph.add_weighted_edges_from(
        (edge.source, edge.target, _weight(place)) for place, edge in enumerate(edges)
    )
    strength = dict(graph.degree(weight="weight"))
    communities = nx.community.louvain_communities(graph, resolution=_RESOLUTION, seed=0)
    groups = [sorted(group, key=lambda term: (-strength[term], term)) for group in communities]
    return sorted(groups, key=lambda group: (-sum(strength[term] for term in group), group))


def _weight(place: int) -> float:
    return 1 / (1 + place / 15)


def caption(story: Counted, graph: StoryGraph, substories: list[list[int]]) -> list[int | None]:
    """For each sub-story, the readable sentence that holds most of its edges and repeats no earlier one."""
    terms, rows = story.terms, story.corpus.rows(graph.window)
    sentences_of = {}
    for term in (term for group in substories for term in group):
        found = terms.sentence[terms.positions(term, rows)]
        sentences_of[term] = found[firsts(found)]
    captions: list[int | None] = []
    told: list[set[int]] = []
    for group in substories:
        places = [
            place for place, edge in enumerate(graph.edges) if edge.source in group and edge.target in group
        ]
        shared = [
            np.intersect1d(
                sentences_of[graph.edges[place].source], sentences_of[graph.edges[place].target], True
            )
            for place in places
        ]
        sentences, which = np.unique(
            np.concatenate([np.zeros(0, terms.sentence.dtype), *shared]), return_inverse=True
        )
        # The sub-story's first edges say what it is about, so the sentence should hold those.
        worth = 1 / (1 + np.arange(len(places)))
        held = np.bincount(which, np.repeat(worth, [len(found) for found in shared]))
        score = np.sqrt(held) * readability(story.corpus, sentences)
        score *= np.sqrt(1 + story.pairs.salience.sentence[sentences].astype(np.float32))
        best = np.sort(np.argsort(-score, kind="stable")[:_COMPARED])
        sentences, score = sentences[best], score[best] * typicality(terms, sentences[best])
        captions.append(None)
        for sentence in sentences[np.argsort(-score, kind="stable")]:
            own = set(
                terms.sequence[slice(*np.searchsorted(terms.sentence, [sentence, sentence + 1]))].tolist()
            )
            if all(len(own & earlier) <= _MAX_SHARED_TERMS * len(own) for earlier in told):
                captions[-1] = int(sentence)
                told.append(own)
                break
    return captions
