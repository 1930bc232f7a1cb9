"""GraphML and dynamic GEXF 1.3. Each network is one window's, with its days as `from` and `to`."""

import io
import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from storyscope.export.provenance import Provenance

if TYPE_CHECKING:
    import networkx as nx

# An element's attributes in each window that has it, by the window's first and last day.
_History = dict[tuple[str, str], Mapping[str, Any]]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_STATIC = {"node": {"kind": "string"}}
_DYNAMIC = {
    "node": {"count": "integer"},
    "edge": {"count": "integer", "articles": "integer", "time_relevance": "double"},
}


def _legal(text: str) -> str:
    """XML has no way to write these characters, not even escaped."""
    return _NOT_XML.sub("\ufffd", text)


def to_graphml(network: "nx.Graph", provenance: Provenance) -> bytes:
    import networkx as nx

    written = nx.relabel_nodes(network, _legal)
    nx.set_node_attributes(written, {label: label for label in written}, "label")
    written.graph.update({name: _legal(text) for name, text in provenance.as_text().items()})
    file = io.BytesIO()
    nx.write_graphml(written, file)
    return file.getvalue()


def _spells(history: _History) -> list[tuple[str, str]]:
    """Windows that adjoin make one spell. Both ends are inclusive, so none overlap."""
    spells: list[tuple[str, str]] = []
    for start, end in history:
        adjoins = spells and (date.fromisoformat(start) - date.fromisoformat(spells[-1][1])).days == 1
        spells.append((spells.pop()[0] if adjoins else start, end))
    return spells


def _add_history(element: Element, history: _History) -> None:
    values = SubElement(element, "attvalues")
    for name in _STATIC.get(element.tag, ()):
        SubElement(values, "attvalue", {"for": name}, value=next(iter(history.values()))[name])
    for name in _DYNAMIC[element.tag]:
        for (start, end), data in history.items():
            SubElement(values, "attvalue", {"for": name}, value=str(data[name]), start=start, end=end)
    spells = SubElement(element, "spells")
    for start, end in _spells(history):
        SubElement(spells, "spell", start=start, end=end)


def _declare_attributes(graph: Element) -> None:
    for mode, classes in (("static", _STATIC), ("dynamic", _DYNAMIC)):
        for owner, types in classes.items():
            declared = SubElement(graph, "attributes", {"class": owner}, mode=mode)
            for name, kind in types.items():
                SubElement(declared, "attribute", id=name, title=name, type=kind)


def to_gexf(networks: Sequence["nx.Graph"], provenance: Provenance) -> bytes:
    """The windows are in order and do not overlap. An edge's weight is the sum of its counts in them."""
    terms: dict[str, _History] = defaultdict(dict)
    pairs: dict[tuple[str, str], _History] = defaultdict(dict)
    for network in networks:
        days = network.graph["from"], network.graph["to"]
        for label, data in network.nodes(data=True):
            terms[label][days] = data
        for *ends, data in network.edges(data=True):
            pairs[min(ends), max(ends)][days] = data

    root = Element("gexf", xmlns="http://gexf.net/1.3", version="1.3")
    meta = SubElement(root, "meta")
    SubElement(meta, "creator").text = f"Storyscope {provenance.version}"
    SubElement(meta, "description").text = json.dumps(vars(provenance), ensure_ascii=False)
    graph = SubElement(root, "graph", mode="dynamic", defaultedgetype="undirected")
    graph.attrib |= {"timeformat": "date", "timerepresentation": "interval"}
    _declare_attributes(graph)
    nodes, edges = SubElement(graph, "nodes"), SubElement(graph, "edges")
    for label, history in terms.items():
        _add_history(SubElement(nodes, "node", id=label, label=label), history)
    for number, ((source, target), history) in enumerate(pairs.items()):
        weight = sum(data["count"] for data in history.values())
        edge = SubElement(edges, "edge", id=str(number), source=source, target=target, weight=str(weight))
        _add_history(edge, history)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_legal(tostring(root, "unicode"))}\n'.encode()
