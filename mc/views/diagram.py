"""The state space as a Graphviz digraph: whole for a download, in layers for a page."""

import re
import threading
from collections import Counter
from collections.abc import Collection
from functools import cached_property

import graphviz
import pygraphviz

from mc.people import State
from mc.space import Crossing, Space
from mc.views.layout import Place, lay_out
from mc.views.words import describe_crossing, describe_puzzle, describe_state

# These colours serve downloads. On a page, diagram.css overrides them for light and dark.
INK, GREY, GREEN, RED = "#0f172a", "#64748b", "#047857", "#b91c1c"
LOOKS = {
    "end": {"peripheries": "2", "height": "0.6"},
    "unreachable": {"style": "rounded,dashed,filled", "fontcolor": GREY},
    "unsafe": {"style": "dotted,filled", "color": RED, "fontcolor": RED, "fillcolor": "#fef2f2"},
    "dead-end": {"shape": "octagon", "style": "bold,filled", "fillcolor": "#fde68a"},
}

ROW = 52  # points
WIDTH = 1200  # points: what a projector shows without scrolling
MOST_LABELS = 9  # between two columns; more would overlap

_graphviz_lock = threading.Lock()  # Graphviz is not thread-safe


class Diagram:
    """One puzzle's diagram. States keep their place, whichever route is drawn over them."""

    def __init__(self, space: Space, unsafe: bool = False, dead_ends: bool = False) -> None:
        self.space, self.puzzle = space, space.puzzle
        self.layout = lay_out(space, unsafe)
        self.dead_ends = set(space.dead_ends if dead_ends else [])
        self.middles = Counter(self._middle(*edge) for edge in self.layout.edges)
        self.crowding = Counter(column for column, _ in self.middles.elements())
        self.node_width = 14 + 10 * len(str(self.puzzle.start))
        # Room for the longest move; more where the edges are many, or the columns few.
        for_edges = min(3 * max(self.crowding.values(), default=0), 160)
        columns = 1 + max(column for column, _ in self.layout.places.values())
        spare = min(int(WIDTH / columns) - self.node_width, 110)
        self.gap = max(12 + 11 * self.puzzle.boat, for_edges, spare)
        self.column = self.node_width + self.gap

    def digraph(self, route: Collection[Crossing] = ()) -> graphviz.Digraph:
        """Every state and move, with the crossings of a route highlighted."""
        graph = self._blank()
        for text, place in self._captions():
            look = {"class": "caption", "shape": "plain", "style": "", "fontsize": "15"}
            graph.node(text, text, pos=self._pos(place), **look)
        for state in self.layout.places:
            self._add_state(graph, state)
        travelled = {frozenset(crossing) for crossing in route}
        for here, there in self.layout.edges:
            if frozenset((here, there)) not in travelled:
                tooltip = f"{here} ↔ {there}: {here.move_to(there).words} in the boat"
                geometry = self._geometry(here, there, two_way=True)
                graph.edge(str(here), str(there), tooltip=tooltip, **geometry)
        for here, there in self.layout.unsafe_edges:
            tooltip = f"{describe_crossing(here, there)}. {self.puzzle.danger(there)}"
            look = {"class": "unsafe", "dir": "forward", "color": RED, "style": "dotted"}
            graph.edge(str(here), str(there), tooltip=tooltip, **look)
        self._add_route(graph, route)
        return graph

    def dot(self, route: Collection[Crossing] = ()) -> str:
        """DOT source that stands on its own, with a title and a key."""
        graph = self.digraph(route)
        key = "Columns: crossings from the start. Thick green arrows: the solution."
        title = f"{describe_puzzle(self.puzzle)}\\n{key}"
        graph.attr(label=title, labelloc="t", fontname="Helvetica", pad="0.3", notranslate="false")
        return str(graph.source)

    def svg(self, route: Collection[Crossing] = ()) -> str:
        return _render(self.dot(route))

    @cached_property
    def layers(self) -> tuple[str, str]:
        """The edges and the states, apart: marking a state must not repaint 5,000 edges."""
        groups = _groups(self.digraph())
        edges = "".join(group for group in groups if 'class="edge' in group)
        return edges, "".join(group for group in groups if 'class="node' in group)

    def route_layer(self, route: Collection[Crossing]) -> str:
        """A route alone, to lay over the edges."""
        graph = self._blank()
        for state in dict.fromkeys(state for crossing in route for state in crossing):
            self._add_state(graph, state)
        self._add_route(graph, route)
        return "".join(group for group in _groups(graph) if 'class="edge' in group)

    @property
    def view_box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height that hold every layer."""
        columns = max(column for column, _ in self.layout.places.values())
        left, top = -self.column / 2, -ROW * (0.95 if self.layout.depth else 0.5)
        return left, top, (columns + 1) * self.column, (self.layout.bottom - 0.42) * ROW - top

    def _blank(self) -> graphviz.Digraph:
        # "nop2" keeps the positions given here. It is several times faster than "dot".
        graph = graphviz.Digraph("state_space")
        graph.attr(layout="nop2", notranslate="true", splines="line", outputorder="edgesfirst")
        graph.attr("node", shape="box", style="rounded,filled", fillcolor="white", color=GREY)
        graph.attr("node", fontname="Helvetica", fontsize="18", fontcolor=INK)
        graph.attr("edge", dir="both", arrowsize="0.5", color=GREY)
        graph.attr("edge", fontname="Helvetica", fontsize="13", fontcolor=INK)
        return graph

    def _captions(self) -> list[tuple[str, Place]]:
        return [(str(x), (x, -0.7)) for x in range(self.layout.depth)] + self.layout.captions

    def _pos(self, place: Place) -> str:
        return f"{place[0] * self.column:g},{-place[1] * ROW:g}"

    def _add_state(self, graph: graphviz.Digraph, state: State) -> None:
        puzzle = self.puzzle
        role = {puzzle.goal: "goal", puzzle.start: "start"}.get(state)
        safe = puzzle.is_safe(state)
        kinds = {
            "end": role is not None,
            "unreachable": safe and state not in self.space.from_start,
            "unsafe": not safe,
            "dead-end": state in self.dead_ends,
        }
        classes = [kind for kind, applies in kinds.items() if applies]
        look = {"width": f"{(self.node_width - 6 * kinds['end']) / 72:.2f}", "height": "0.45"}
        for kind in classes:
            look |= LOOKS[kind]
        graph.node(
            str(state),
            label=f"{state}\\n{role}" if role else str(state),
            id=str(state),
            pos=self._pos(self.layout.places[state]),
            fixedsize="shape",
            tooltip=f"{describe_state(puzzle, state)} {puzzle.danger(state)}".strip(),
            **look,
            **{"class": " ".join(["state", *classes])},
        )

    def _geometry(self, here: State, there: State, two_way: bool) -> dict[str, str]:
        """An edge from side to side, so that it never passes under a state in either column."""
        (x1, y1), (x2, y2) = self.layout.places[here], self.layout.places[there]
        inset = complex((x2 - x1) * (self.node_width / 2 + 1), max(-11, min(11, (y1 - y2) * 11)))
        tail = complex(x1 * self.column, -y1 * ROW) + inset
        head = complex(x2 * self.column, -y2 * ROW) - inset
        arrowhead = (head - tail) / abs(head - tail) * (5 if two_way else 11)
        begin, end = _point(tail + arrowhead * two_way), _point(head - arrowhead)
        back = f"s,{_point(tail)} " if two_way else ""
        geometry = {"pos": f"{back}e,{_point(head)} {begin} {begin} {end} {end}"}
        middle = self._middle(here, there)
        if self.crowding[middle[0]] <= MOST_LABELS and self.middles[middle] == 1:
            # A label would hide a short edge, so there it goes on the side away from the centre.
            along = (head - tail) / abs(head - tail) * (x2 - x1)
            aside = 0 if self.gap > 80 else 11j if y1 + y2 < self.layout.height - 0.75 else -11j
            place = _point((tail + head) / 2 + along * aside)
            geometry |= {"label": str(here.move_to(there)), "lp": place}
        return geometry

    def _middle(self, here: State, there: State) -> Place:
        (x1, y1), (x2, y2) = self.layout.places[here], self.layout.places[there]
        return (x1 + x2) / 2, round((y1 + y2) / 2, 2)

    def _add_route(self, graph: graphviz.Digraph, route: Collection[Crossing]) -> None:
        look = {"class": "solution", "dir": "forward", "color": GREEN, "penwidth": "4"}
        for here, there in dict.fromkeys(route):
            tooltip = f"{here} → {there}: {describe_crossing(here, there)}"
            geometry = self._geometry(here, there, two_way=False)
            graph.edge(str(here), str(there), tooltip=tooltip, **geometry, **look)


def _point(point: complex) -> str:
    return f"{point.real:.0f},{point.imag:.0f}"


def _render(dot: str) -> str:
    with _graphviz_lock:
        graph = pygraphviz.AGraph(string=dot)
        graph.has_layout = True
        svg: str = graph.draw(format="svg").decode()
        graph.close()
    return svg


_GROUP = re.compile(
    r'<g id="([^"]*)" class="((?:node|edge)[^"]*)">\n<title>.*\n'
    r'(?:<g id.*xlink:title="(.*)">\n)?((?:<(?:path|polygon|text).*\n|</a>\n</g>\n)*)'
)
_STYLED_BY_CSS = re.compile(
    r' (?:fill|stroke[\w-]*|font-\w+|xml:space)="[^"]*"|</a>\n</g>|<g id.*|\n'
)


def _groups(graph: graphviz.Digraph) -> list[str]:
    """Each node and edge as a lean SVG group, with its tooltip as its title."""
    groups = []
    for name, classes, tooltip, shapes in _GROUP.findall(_render(graph.source)):
        state = f' data-state="{name}"' if "state" in classes else ""
        title = f"<title>{tooltip}</title>" if tooltip else ""
        groups.append(f'<g class="{classes}"{state}>{title}{_STYLED_BY_CSS.sub("", shapes)}</g>')
    return groups
