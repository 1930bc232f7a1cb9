"""NetworkX reads both formats."""

import io
import json
from datetime import date, timedelta
from itertools import pairwise
from xml.etree import ElementTree

import networkx as nx

from storyscope.export.graph_files import to_gexf, to_graphml
from storyscope.export.provenance import Provenance
from storyscope.services.graphs import GraphOptions, story_graphs
from storyscope.services.scopes import narrow
from storyscope.version import __version__
from tests.export.hostile import LABEL, NAME
from tests.export.support import exported

WEEK = {"first": "2024-03-18", "last": "2024-03-24"}


def days_of(start, end):
    first, last = date.fromisoformat(start), date.fromisoformat(end)
    return {first + timedelta(day) for day in range((last - first).days + 1)}


def test_graphml_is_the_window_with_weights_and_what_made_it(sample):
    scoped = narrow(sample, "dam", "2024-04-30")
    [graph] = story_graphs(scoped, GraphOptions(**WEEK, theta1=2))["graphs"]
    read = nx.read_graphml(io.BytesIO(exported(scoped, "graphml", **WEEK, theta1=2)))
    assert len(read.edges) == len(graph["edges"]) > 10
    for edge in graph["edges"]:
        data = read.edges[edge["source"], edge["target"]]
        assert (data["weight"], data["time_relevance"]) == (edge["count"], edge["time_relevance"])
    assert dict(read.nodes(data="kind")) == {node["label"]: node["kind"] for node in graph["nodes"]}
    assert (read.graph["version"], read.graph["story_version"]) == (__version__, sample.version)
    assert json.loads(read.graph["parameters"]) == {
        **{"from": "2024-03-18", "to": "2024-03-24", "scope": "dam", "as-of": "2024-04-30"},
        **{"theta1": 2, "method": "default", "window": 8, "terms": 3000},
    }


def test_gexf_holds_each_edge_on_exactly_its_days_and_no_intervals_overlap(sample):
    content = exported(sample, "gexf", every=5)
    read = nx.read_gexf(io.BytesIO(content), version="1.3")
    assert (ElementTree.fromstring(content).get("version"), read.graph["mode"]) == ("1.3", "dynamic")
    expected = {}
    for graph in story_graphs(sample, GraphOptions(every=5))["graphs"]:
        for edge in graph["edges"]:
            pair = frozenset([edge["source"], edge["target"]])
            expected.setdefault(pair, []).append((edge["count"], graph["from"], graph["to"]))
    assert {frozenset(ends): counts for *ends, counts in read.edges(data="count")} == expected

    elements = [data for *_, data in [*read.nodes(data=True), *read.edges(data=True)]]
    for data in elements:
        windows = [days for _, *days in data["count"]]
        assert all(one[1] < after[0] for own in (data["spells"], windows) for one, after in pairwise(own))
        assert {day for spell in data["spells"] for day in days_of(*spell)} == {
            day for window in windows for day in days_of(*window)
        }
    assert any(1 < len(data["spells"]) < len(data["count"]) for data in elements)
    assert all(data["weight"] == sum(one[0] for one in data["count"]) for *_, data in read.edges(data=True))


def test_labels_stay_text(hostile):
    graphml = nx.read_graphml(io.BytesIO(exported(hostile, "graphml", track=LABEL, theta1=1)))
    assert (graphml.graph["story"], graphml.degree[LABEL] > 0) == (NAME, True)
    assert nx.read_gexf(io.BytesIO(exported(hostile, "gexf", track=LABEL, theta1=1))).degree[LABEL] > 0


def test_characters_that_xml_cannot_hold_do_not_break_it():
    network = nx.Graph(**{"from": "2024-01-01", "to": "2024-01-01"})
    network.add_nodes_from(["a\x00\x1b", "b\uffff"], kind="word", count=1)
    network.add_edge(*network, count=1, articles=1, time_relevance=1.0)
    made = Provenance("\x07", {"about": "\ufffe"}, "1", "2")
    for read, content in (
        (nx.read_graphml, to_graphml(network, made)),
        (nx.read_gexf, to_gexf([network], made)),
    ):
        assert list(read(io.BytesIO(content)).edges) == [("a\ufffd\ufffd", "b\ufffd")]


def test_a_spell_may_begin_on_the_calendars_first_day(sample):
    content = exported(sample, "gexf", first="0001-01-01", last="0001-01-04", every=2, track="dam")
    spells = ElementTree.fromstring(content).findall(".//{*}spell")
    assert [spell.attrib for spell in spells] == [{"start": "0001-01-01", "end": "0001-01-04"}]
