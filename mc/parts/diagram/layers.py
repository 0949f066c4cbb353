"""A diagram as a page shows it: edges, route and states, each a layer of its own.

Marking a state, or swapping the route, then leaves thousands of edges unpainted.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import graphviz
from markupsafe import Markup

from mc.course.words import sentences
from mc.parts.diagram.diagram import Diagram, draw
from mc.parts.diagram.labels import Spots
from mc.parts.diagram.layout import Place, move_size
from mc.space import Crossing
from mc.state import State

SVG = "{http://www.w3.org/2000/svg}"
GEOMETRY = ("d", "points", "x", "y")  # the rest is left to the style sheet

Arrivals = Mapping[State, int]  # the only states to draw, each with the first node that holds it


class Layers(NamedTuple):
    diagram: Diagram
    edges: Markup  # and the grid's shaded cells
    states: Markup
    is_dense: bool
    about: str

    @property
    def box(self) -> str:
        return " ".join(f"{number:.0f}" for number in self.diagram.geometry.box)


def layers(diagram: Diagram, arrivals: Arrivals | None = None) -> Layers:
    """With `arrivals`, each part says which node it waits for."""
    layout, space, graph = diagram.layout, diagram.space, diagram.blank()
    edges = [edge for edge in layout.edges if arrivals is None or arrivals.keys() >= set(edge)]
    is_dense = diagram.labels.is_dense
    diagram.add_cells(graph)
    diagram.add_states(graph, {}, arrivals)
    if not is_dense:
        for edge in edges:
            diagram.add_edge(graph, *edge, {})
        diagram.add_unsafe_edges(graph)
    groups = _groups(graph)
    _label(diagram, groups)
    if arrivals:
        _make_wait(diagram, groups, edges, arrivals)

    below = {name: group for name, group in groups.items() if "->" in name or "cell" in name}
    lines = _faint_lines(diagram, edges, arrivals) if is_dense else below.values()
    nodes = (group for name, group in groups.items() if name not in below)
    about = f"Diagram of {len(space.safe)} safe states, {len(space.from_start)} of them reachable"
    if arrivals is not None:
        about = "Diagram of the states reached so far"
    return Layers(diagram, _markup(lines), _markup(nodes), is_dense, about)


def route_layer(
    diagram: Diagram,
    route: Collection[Crossing],
    current: Iterable[State] = (),
    arrivals: Arrivals | None = None,
) -> Markup:
    """The route, and the moves' labels. `current` are the states that can be the current one."""
    graph, words = diagram.blank(), diagram.words
    graph.attr("node", style="invis", label="", pos="0,0")  # an edge has its own places
    diagram.add_route(graph, route, {}, pen=1)  # a thick one would set the arrowheads back
    groups = _groups(graph) if route else {}
    edges = {(here, there): groups[f"{here}->{there}"] for here, there in route}
    for crossing, group in edges.items():
        title = f"{words.states(crossing, ' → ')}: {words.crossing(*crossing)}"
        SubElement(group, "title").text = title
        if not diagram.is_grid:  # it hides the edge's other arrowhead
            group.insert(0, Element("path", {"class": "under", "d": group[0].attrib["d"]}))
    always = diagram.labels.always(route)
    labels = [_move_labels(diagram, always, route, arrivals)]
    for state in current:
        if around := diagram.labels.around(state, always):
            labels.append(_move_labels(diagram, around, route, arrivals))
            labels[-1].set("data-around", words.state(state))
    return _markup([*edges.values(), *labels])


def _move_labels(
    diagram: Diagram, spots: Spots, route: Collection[Crossing], arrivals: Arrivals | None
) -> Element:
    group = Element("g", {"class": "loads", "font-size": str(move_size(diagram.puzzle))})
    for (here, there), spot in spots.items():
        if arrivals is not None and not arrivals.keys() >= {here, there}:
            continue
        label, move = SubElement(group, "g"), diagram.words.move(here.move_to(there))
        x, y, width, height = map(round, diagram.labels.patch((here, there), spot))
        corner = {"x": str(x - width // 2), "y": str(y - height // 2)}
        SubElement(label, "rect", corner, width=str(width), height=str(height), rx="6")
        SubElement(label, "text", x=str(x), y=str(y)).text = move
        if (here, there) in route or (there, here) in route:
            label.set("class", "taken")
        if arrivals:
            label.set("data-from", str(max(arrivals[here], arrivals[there])))
    return group


def _groups(graph: graphviz.Digraph) -> dict[str, Element]:
    """What Graphviz drew for each node and edge, by its name."""
    groups = {}
    for drawn in ElementTree.fromstring(draw(graph.source)).iterfind(f"{SVG}g/{SVG}g"):
        title, *shapes = drawn
        group = groups[title.text or ""] = Element("g", {"class": drawn.attrib["class"]})
        for shape in shapes:
            kept = {name: shape.attrib[name] for name in GEOMETRY if name in shape.attrib}
            SubElement(group, shape.tag.removeprefix(SVG), kept).text = shape.text
    return groups


def _label(diagram: Diagram, groups: dict[str, Element]) -> None:
    """Name each state for the scripts, and describe it for the pointer."""
    layout, words = diagram.layout, diagram.words
    for state, place in (*layout.places.items(), *layout.copies):
        if (group := groups.get(diagram.name(state, place))) is not None:
            group.attrib |= {"data-state": str(state), "data-label": words.state(state)}
            SubElement(group, "title").text = sentences(words.banks(state), words.danger(state))
            _centre(group, diagram.geometry.point(place))
    for number, caption in enumerate(layout.captions):
        if (group := groups.get(f"caption {number}")) is not None:
            _centre(group, diagram.geometry.point(caption.place))


def _centre(group: Element, point: complex) -> None:
    """Graphviz places text by the server's fonts, which the browser does not use."""
    for text in group.iter("text"):
        text.attrib = {"x": f"{point.real:.0f}", "y": f"{point.imag:.0f}"}


def _make_wait(
    diagram: Diagram, groups: dict[str, Element], edges: list[Crossing], arrivals: Arrivals
) -> None:
    needs: dict[str, Iterable[State]] = {str(state): [state] for state in arrivals}
    needs |= {f"{here}->{there}": [here, there] for here, there in edges}
    for number, caption in enumerate(diagram.layout.captions):
        if caption.state:
            needs[f"caption {number}"] = [caption.state]
    for name in needs.keys() & groups:
        groups[name].set("data-from", str(max(arrivals[state] for state in needs[name])))


def _faint_lines(
    diagram: Diagram, edges: list[Crossing], arrivals: Arrivals | None
) -> Iterable[Element]:
    """One path for all the edges that appear together."""
    places = diagram.layout.places
    batches = defaultdict(list)
    for here, there in edges:
        since = str(max(arrivals[here], arrivals[there])) if arrivals else ""
        batches[since].append((places[here], places[there]))
    for since, batch in batches.items():
        yield _lines(diagram, batch, {"class": "edge"} | ({"data-from": since} if since else {}))
    yield _lines(diagram, diagram.layout.unsafe_edges, {"class": "edge unsafe"})


def _lines(diagram: Diagram, edges: list[tuple[Place, Place]], look: dict[str, str]) -> Element:
    group = Element("g", look)
    ends = (diagram.geometry.ends(*edge) for edge in edges)
    path = "".join(f"M{a.real:.0f} {a.imag:.0f} {b.real:.0f} {b.imag:.0f}" for a, b in ends)
    SubElement(group, "path", d=path)
    return group


def _markup(groups: Iterable[Element]) -> Markup:
    layer = Element("g")
    layer.extend(groups)
    return Markup(ElementTree.tostring(layer, encoding="unicode"))
