"""The state space as a Graphviz digraph. Graphviz draws it, in the places that it is given."""

import threading
from collections.abc import Collection, Iterable, Mapping
from html import escape

import graphviz
import pygraphviz

from mc.course.words import Words
from mc.parts.diagram.geometry import Geometry
from mc.parts.diagram.grid import GridGeometry, lay_out_grid
from mc.parts.diagram.labels import Labels, Spots
from mc.parts.diagram.layout import ColumnLayout, Place, move_size
from mc.parts.diagram.legend import AMBER, GREEN, GREY, INK, LEGEND, RED, WAVE
from mc.space import Crossing, Space
from mc.state import State

USUAL_ARROWHEAD = 10  # its length, at Graphviz's size 1
EDGES_ARROWHEAD = 8
THICKEST_PEN = 5  # for a thicker one, Graphviz draws arrowheads that are wider than long
KEY_WIDTH, KEY_HEIGHT = 150, 40
FEWEST_KEYS_IN_A_ROW = 4
ON_WHITE = (  # a plain label would have its edge drawn through it
    '<<table border="0" cellpadding="0" cellspacing="0" bgcolor="white">'
    "<tr><td>{}</td></tr></table>>"
)

_graphviz_lock = threading.Lock()  # Graphviz is not thread-safe


class Diagram:
    """One puzzle's diagram, as the columns (`space`) or the `grid`.

    States keep their place, whichever route is drawn over them.
    """

    def __init__(
        self,
        words: Words,
        space: Space,
        figure: str = "space",
        unsafe: bool = False,
        dead_ends: bool = False,
    ) -> None:
        self.words, self.space, self.puzzle = words, space, space.puzzle
        self.figure, self.is_grid = figure, figure == "grid"
        self.layout = (
            lay_out_grid(space, unsafe) if self.is_grid else ColumnLayout(words, space, unsafe)
        )
        self.geometry = (GridGeometry if self.is_grid else Geometry)(words, self.layout)
        self.labels = Labels(space, self.geometry)  # the grid has no edges to label
        self.dead_ends = set(space.dead_ends if dead_ends else [])

    def dot(
        self,
        route: Collection[Crossing] = (),
        marks: Mapping[State, str] | None = None,
        moves: Collection[Crossing] = (),
        only: Collection[State] | None = None,
        note: str = "",
    ) -> str:
        """DOT source that stands on its own, with a title and a key to all that is in it.

        `moves` are one state's, which only the grid lacks. `only` leaves all other states out.
        """
        graph, marks = self.blank(), marks or {}
        self.add_cells(graph)
        self.add_states(graph, marks, only)
        travelled = {*route, *((there, here) for here, there in route)}
        spots = self.labels.always(route)
        for state in (one for one in marks if marks[one] in ("current", "chosen")):
            spots = spots | self.labels.around(state, spots)
        for edge in self.layout.edges:
            if edge not in travelled and (only is None or all(state in only for state in edge)):
                self.add_edge(graph, *edge, spots)
        self.add_unsafe_edges(graph)
        self.add_route(graph, route, spots)
        kinds = [*marks.values(), *self.kinds(only)]
        if route:
            kinds.append("solution")
        if moves and self.is_grid:
            self._add_arrows(graph, moves, "move", AMBER, 2, {})
            kinds.append("moves")
        self._add_key(graph, kinds, note)
        graph.attr(pad="0.3", notranslate="false")
        return str(graph.source)

    def kinds(self, only: Collection[State] | None = None) -> list[str]:
        """The special kinds of state that are drawn."""
        states = [*self.layout.places, *(state for state, _ in self.layout.copies)]
        kinds = [self._kind(state) for state in states if only is None or state in only]
        if self.layout.shaded and "unsafe" not in kinds:
            kinds.append("shaded")
        return [kind for kind in dict.fromkeys(kinds) if kind]

    def blank(self) -> graphviz.Digraph:
        # "nop2" keeps the positions given here. It is several times faster than "dot".
        graph, geometry = graphviz.Digraph("state_space"), self.geometry
        order = "nodesfirst" if self.is_grid else "edgesfirst"
        graph.attr(layout="nop2", notranslate="true", splines="line", outputorder=order)
        graph.attr("node", shape="box", style="rounded,filled", fillcolor="white", color=GREY)
        graph.attr("node", fontname="Helvetica", fontsize="18", fontcolor=INK, fixedsize="shape")
        graph.attr("node", width=_inches(geometry.node_width), height=_inches(geometry.node_height))
        graph.attr("edge", dir="both", arrowsize=f"{EDGES_ARROWHEAD / USUAL_ARROWHEAD}", color=GREY)
        graph.attr(
            "edge", fontname="Helvetica", fontsize=str(move_size(self.puzzle) - 4), fontcolor=INK
        )
        return graph

    def add_cells(self, graph: graphviz.Digraph) -> None:
        cell = self.geometry.point((1, 1))
        size = {"width": _inches(cell.real - 2), "height": _inches(cell.imag - 2)}
        look = LEGEND["shaded"].look | size | {"class": "cell", "style": "filled"}
        for number, place in enumerate(self.layout.shaded):
            graph.node(f"cell {number}", "", pos=self._pos(place), **look)

    def add_states(
        self,
        graph: graphviz.Digraph,
        marks: Mapping[State, str],
        only: Collection[State] | None = None,
    ) -> None:
        for state, place in self.layout.places.items():
            if only is None or state in only:
                self._add_state(graph, state, place, marks.get(state, ""))
        for state, place in self.layout.copies:
            self._add_state(graph, state, place)
        for number, caption in enumerate(self.layout.captions):
            if only is None or caption.is_axis or caption.state in only:
                self._add_text(graph, f"caption {number}", caption.text, self._pos(caption.place))

    def _add_state(
        self, graph: graphviz.Digraph, state: State, place: Place, mark: str = ""
    ) -> None:
        kind = self._kind(state)
        classes = ["state" if self.layout.places.get(state) == place else "copy", kind]
        look = {}
        if state in (self.puzzle.start, self.puzzle.goal):
            classes.append("end")
            look["penwidth"] = "3"
        look["class"] = " ".join(filter(None, classes))
        if mark or kind:
            look |= self._look(mark or kind)
        graph.node(self.name(state, place), self.words.state(state), pos=self._pos(place), **look)

    def name(self, state: State, place: Place) -> str:
        """What Graphviz knows a box by. An unsafe state's copies are told apart by their column."""
        return str(state) if self.layout.places.get(state) == place else f"{state} at {place[0]:g}"

    def add_edge(self, graph: graphviz.Digraph, here: State, there: State, spots: Spots) -> None:
        places = self.layout.places[here], self.layout.places[there]
        spline = self._spline(*places, EDGES_ARROWHEAD, is_two_way=True)
        graph.edge(str(here), str(there), pos=spline, **self._label(here, there, spots))

    def _label(self, here: State, there: State, spots: Spots) -> dict[str, str]:
        spot = spots.get((here, there), spots.get((there, here)))
        if spot is None:
            return {}
        move = self.words.move(here.move_to(there))
        return {"label": ON_WHITE.format(escape(move)), "lp": _point(spot)}

    def add_unsafe_edges(self, graph: graphviz.Digraph) -> None:
        names = {place: str(state) for state, place in self.layout.places.items()}
        names |= {place: self.name(state, place) for state, place in self.layout.copies}
        look = {"class": "unsafe", "dir": "forward", "color": RED, "style": "dotted"}
        for here, there in self.layout.unsafe_edges:
            graph.edge(
                names[here], names[there], pos=self._spline(here, there, EDGES_ARROWHEAD), **look
            )

    def add_route(
        self, graph: graphviz.Digraph, route: Collection[Crossing], spots: Spots, pen: int = 3
    ) -> None:
        self._add_arrows(graph, route, "solution", GREEN, pen, spots)

    def _add_arrows(
        self,
        graph: graphviz.Digraph,
        crossings: Iterable[Crossing],
        kind: str,
        colour: str,
        pen: int,
        spots: Spots,
    ) -> None:
        weight = self.geometry.weight
        look = {"class": kind, "dir": "forward", "color": colour}
        look["penwidth"] = f"{min(pen * weight, THICKEST_PEN):.1f}"
        look["arrowsize"] = f"{(0.5 if self.is_grid else 1.0) * weight:.1f}"
        for here, there in dict.fromkeys(crossings):
            places = self.layout.places[here], self.layout.places[there]
            spline = self._spline(*places, (USUAL_ARROWHEAD + 1) * weight)  # and its outline
            graph.edge(str(here), str(there), pos=spline, **look, **self._label(here, there, spots))

    def _add_text(self, graph: graphviz.Digraph, name: str, text: str, pos: str) -> None:
        size, width = self.geometry.caption_size, self.geometry.caption_width(text)
        look = {"shape": "none", "style": "", "class": "caption", "fontsize": f"{size:.0f}"}
        literal = graphviz.escape(text.replace("&", "&amp;"))  # Graphviz decodes entities
        graph.node(name, literal, pos=pos, width=_inches(width), **look)

    def _add_key(self, graph: graphviz.Digraph, kinds: list[str], note: str) -> None:
        """Each line is a node of its own, so that its place does not depend on any font."""
        geometry = self.geometry
        left, top, width, height = geometry.box
        lines = [self.words.key(self.puzzle.start), geometry.about, note, self.words.setup]
        for number, text in enumerate(filter(None, lines), start=1):
            above = complex(left + width / 2, top - 1.6 * geometry.caption_size * number)
            self._add_text(graph, f"title {number}", text, _point(above))
        scale = geometry.caption_size / 15
        size = {"width": f"{1.9 * scale:.2f}", "height": f"{0.42 * scale:.2f}"}
        in_a_row = max(FEWEST_KEYS_IN_A_ROW, int(width / (KEY_WIDTH * scale)))
        for number, kind in enumerate(kind for kind in LEGEND if kind in kinds):
            line, place = divmod(number, in_a_row)
            offset = complex(KEY_WIDTH * (place + 0.5), KEY_HEIGHT * (line + 0.75))
            point = complex(left, top + height) + scale * offset
            look = self._look(kind) | size | {"class": "key", "fontsize": f"{15 * scale:.0f}"}
            graph.node(f"key {kind}", LEGEND[kind].text, pos=_point(point), **look)

    def _look(self, kind: str) -> dict[str, str]:
        is_a_wave = kind == "waiting" and self.is_grid
        pen = f"{min(2 * self.geometry.weight, THICKEST_PEN):.1f}"
        return LEGEND[kind].look | ({"fillcolor": WAVE, "penwidth": pen} if is_a_wave else {})

    def _kind(self, state: State) -> str:
        if not self.puzzle.is_safe(state):
            return "unsafe"
        if state not in self.space.from_start:
            return "unreachable"
        return "dead-end" if state in self.dead_ends else ""

    def _pos(self, place: Place) -> str:
        return _point(self.geometry.point(place))

    def _spline(self, here: Place, there: Place, arrowhead: float, is_two_way: bool = False) -> str:
        """A straight edge as Graphviz spells it: the arrows' tips, and then the line between."""
        tail, head = self.geometry.ends(here, there)
        shortening = (head - tail) / abs(head - tail) * min(arrowhead, 0.7 * abs(head - tail))
        begin, end = _point(tail + shortening if is_two_way else tail), _point(head - shortening)
        back = f"s,{_point(tail)} " if is_two_way else ""
        return f"{back}e,{_point(head)} {begin} {begin} {end} {end}"


def usual_figure(columns: Diagram) -> str:
    """The figure to show unless one is asked for: the columns, where they fit legibly.

    The classic puzzle keeps them in any notation.
    """
    is_classic = (*columns.puzzle.everyone, columns.puzzle.boat) == (3, 3, 2)
    return "space" if columns.geometry.is_legible or is_classic else "grid"


def _point(point: complex) -> str:
    return f"{point.real:.0f},{-point.imag:.0f}"  # Graphviz's y is upwards


def _inches(points: float) -> str:
    return f"{points / 72:.2f}"


def draw(dot: str) -> str:
    """DOT source as SVG."""
    with _graphviz_lock:
        graph = pygraphviz.AGraph(string=dot)
        graph.has_layout = True
        svg: str = graph.draw(format="svg").decode()
        graph.close()
    return svg
