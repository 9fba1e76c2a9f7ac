"""A view as GraphML or GEXF. networkx makes an XML element of every attribute, so it gets only the unusual views."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import IO, TYPE_CHECKING, Any

from lexgraph.errors import in_file
from lexgraph.io import files, outputs
from lexgraph.io.files import StrPath
from lexgraph.io.garbage import collected_rarely

if TYPE_CHECKING:
    import networkx as nx

FORMATS = ("graphml", "gexf")

_TYPES: dict[type, str] = {str: "string", int: "long", float: "double", bool: "boolean"}
_SPECIAL = {
    "id",
    "type",
    "weight",
    "start",
    "end",
    "viz",
    "pid",
    "parents",
    "spells",
    "slices",
    "networkx_key",
}
"""The attributes that mean something in GEXF."""
_ENTITIES = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    '"': "&quot;",
    "\n": "&#10;",
    "\r": "&#13;",
    "\t": "&#9;",
}
_NEEDS_ENTITY = re.compile(f"[{''.join(_ENTITIES)}]")
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'

Facts = Mapping[str, Any]
Declared = dict[str, tuple[str, str]]
"""For each attribute, its id and its type."""


def file_format(path: StrPath) -> str:
    if (name := files.suffix(path).removeprefix(".")) not in FORMATS:
        raise in_file(path, None, "a graph is written as GraphML or GEXF. End the name in .graphml or .gexf.")
    return name


@collected_rarely()
def write(graph: nx.MultiDiGraph, path: StrPath) -> None:
    name = file_format(path)
    nodes = _declared((facts for _, facts in graph.nodes(data=True)), "n")
    edges = _declared((facts for *_, facts in graph.edges(data=True)), "e")
    is_usual = graph.is_multigraph() and graph.is_directed() and set(graph.graph) == {"description"}
    with outputs.replacing(path) as stream:
        if is_usual and nodes is not None and edges is not None:
            stream.writelines(
                map(str.encode, (_graphml if name == "graphml" else _gexf)(graph, nodes, edges))
            )
        else:
            _by_networkx(graph, stream, name)


def _declared(every: Iterable[Facts], letter: str) -> Declared | None:
    """None unless each attribute has one plain type."""
    found = dict.fromkeys((name, type(value)) for facts in every for name, value in facts.items())
    if len(dict(iter(found))) < len(found) or any(
        name in _SPECIAL or kind not in _TYPES for name, kind in found
    ):
        return None
    return {name: (f"{letter}{number}", _TYPES[kind]) for number, (name, kind) in enumerate(found)}


def _text(value: object) -> str:
    if type(value) in _TYPES and type(value) is not str:
        return str(value).lower()
    text = str(value)
    return _NEEDS_ENTITY.sub(lambda found: _ENTITIES[found[0]], text) if _NEEDS_ENTITY.search(text) else text


def _graphml(graph: nx.MultiDiGraph, nodes: Declared, edges: Declared) -> Iterator[str]:
    def data(facts: Facts, declared: Declared) -> str:
        return "".join(
            [f'<data key="{declared[name][0]}">{_text(value)}</data>' for name, value in facts.items()]
        )

    own = {"description": ("g0", "string")}
    yield f'{_DECLARATION}<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for domain, declared in ("graph", own), ("node", nodes), ("edge", edges):
        for name, (id, kind) in declared.items():
            yield f'<key id="{id}" for="{domain}" attr.name="{_text(name)}" attr.type="{kind}"/>\n'
    yield f'<graph edgedefault="directed">{data(graph.graph, own)}\n'
    for node, facts in graph.nodes(data=True):
        yield f'<node id="{_text(node)}">{data(facts, nodes)}</node>\n'
    for source, target, key, facts in graph.edges(keys=True, data=True):
        yield f'<edge source="{_text(source)}" target="{_text(target)}" id="{_text(key)}">{data(facts, edges)}</edge>\n'
    yield "</graph></graphml>\n"


def _gexf(graph: nx.MultiDiGraph, nodes: Declared, edges: Declared) -> Iterator[str]:
    def values(facts: Facts, declared: Declared) -> str:
        each = [
            f'<attvalue for="{declared[name][0]}" value="{_text(value)}"/>'
            for name, value in facts.items()
            if name in declared
        ]
        return f"<attvalues>{''.join(each)}</attvalues>"

    nodes = {name: about for name, about in nodes.items() if name != "label"}
    yield f'{_DECLARATION}<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n<meta><creator>lexgraph</creator>'
    yield f"<description>{_text(graph.graph['description'])}</description></meta>\n"
    yield '<graph defaultedgetype="directed" mode="static">\n'
    for domain, declared in ("node", nodes), ("edge", edges):
        yield f'<attributes class="{domain}" mode="static">\n'
        for name, (id, kind) in declared.items():
            yield f'<attribute id="{id}" title="{_text(name)}" type="{kind}"/>\n'
        yield "</attributes>\n"
    yield "<nodes>\n"
    for node, facts in graph.nodes(data=True):
        yield f'<node id="{_text(node)}" label="{_text(facts.get("label", node))}">{values(facts, nodes)}</node>\n'
    yield "</nodes>\n<edges>\n"
    for number, (source, target, facts) in enumerate(graph.edges(data=True)):
        yield f'<edge source="{_text(source)}" target="{_text(target)}" id="{number}">{values(facts, edges)}</edge>\n'
    yield "</edges>\n</graph></gexf>\n"


def _by_networkx(graph: nx.MultiDiGraph, stream: IO[bytes], name: str) -> None:
    from xml.etree.ElementTree import SubElement

    import networkx as nx

    if name == "graphml":
        nx.write_graphml(graph, stream)
    else:  # `write_gexf` leaves out a graph's attributes
        writer = nx.readwrite.gexf.GEXFWriter(graph)
        SubElement(writer.xml.find("meta"), "description").text = graph.graph.get("description")
        writer.write(stream)
