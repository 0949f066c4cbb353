"""Where the moves' labels go. None covers another, a state, a caption or an arrowhead."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from mc.parts.diagram.geometry import Geometry
from mc.parts.diagram.layout import WIDEST_GAP, move_size, move_width
from mc.space import Crossing, Space
from mc.state import State

ARROWHEAD = 13  # its length; it is about as wide
MOST_ARROWS = 300  # with more edges than this, they are faint lines without arrowheads
MOST_IN_A_GAP = 4  # edges between two columns; with more, it is unclear whose a label is
CAPITALS = 0.75  # their height, as a share of the type's size
ALONG = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82)  # where on its edge a label is tried

Spots = dict[Crossing, complex]


class Patch(NamedTuple):
    """The room that something takes."""

    x: float  # its centre
    y: float
    width: float
    height: float

    def covers(self, other: "Patch") -> bool:
        is_level = 2 * abs(self.y - other.y) < self.height + other.height
        return is_level and 2 * abs(self.x - other.x) < self.width + other.width


class Labels:
    def __init__(self, space: Space, geometry: Geometry) -> None:
        self.space, self.puzzle = space, space.puzzle
        self.geometry, self.layout = geometry, geometry.layout
        self.is_dense = len(self.layout.edges) + len(self.layout.unsafe_edges) > MOST_ARROWS

    def always(self, route: Collection[Crossing]) -> Spots:
        """Every reachable edge's label if there is room for them all, and otherwise the route's."""
        on_route = {*route, *((there, here) for here, there in route)}
        return self._all or self._place(edge for edge in self.layout.edges if edge in on_route)

    def around(self, state: State, always: Spots) -> Spots:
        """The other labels of one state's moves, to show while it is the current one."""
        if self.is_dense:
            return {}
        return self._place((edge for edge in self.layout.edges if state in edge), beside=always)

    @cached_property
    def _all(self) -> Spots:
        distance = self.space.from_start
        reachable = [edge for edge in self.layout.edges if edge[0] in distance]
        gaps = Counter(distance[here] for here, _ in reachable)
        if self.is_dense or max(gaps.values(), default=0) > MOST_IN_A_GAP:
            return {}
        spots = self._place(reachable)
        return spots if len(spots) == len(reachable) else {}

    def _place(self, edges: Iterable[Crossing], beside: Spots | None = None) -> Spots:
        """Each goes to the first of its spots that is free, or else is left out."""
        beside, spots = beside or {}, {}
        taken = [self.patch(edge, spot) for edge, spot in beside.items()]
        for edge in (one for one in edges if one not in beside):
            tail, head = self._ends(edge)
            near = self._fixed_between(tail.real, head.real)
            for spot in self._spots(edge, tail, head):
                patch = self.patch(edge, spot)
                if not any(map(patch.covers, near)) and not any(map(patch.covers, taken)):
                    spots[edge] = spot
                    taken.append(patch)
                    break
        return spots

    def _spots(self, edge: Crossing, tail: complex, head: complex) -> Iterable[complex]:
        """On the edge, and then just to either side of it."""
        patch, way = self.patch(edge, 0), (head - tail) / abs(head - tail)
        clear = (abs(way.imag) * patch.width + abs(way.real) * patch.height + ARROWHEAD) / 2
        for aside in (0, -1j * way * clear, 1j * way * clear):
            yield from (tail + (head - tail) * part + aside for part in ALONG)

    def patch(self, edge: Crossing, spot: complex) -> Patch:
        width = move_width(self.puzzle, sum(edge[0].move_to(edge[1])))
        return Patch(spot.real, spot.imag, width, CAPITALS * move_size(self.puzzle) + 2)

    def _ends(self, edge: Crossing) -> tuple[complex, complex]:
        return self.geometry.ends(*(self.layout.places[state] for state in edge))

    def _fixed_between(self, left: float, right: float) -> list[Patch]:
        fixed = self._fixed
        first = bisect_left(fixed, left - WIDEST_GAP, key=lambda patch: patch.x)
        return fixed[first : bisect_right(fixed, right + WIDEST_GAP, key=lambda patch: patch.x)]

    @cached_property
    def _fixed(self) -> list[Patch]:
        """The states, the captions and the arrowheads, from left to right."""
        layout, geometry = self.layout, self.geometry
        places = [*layout.places.values(), *(place for _, place in layout.copies)]
        fixed = [
            Patch(*place, geometry.node_width + 2, geometry.node_height + 2) for place in places
        ]
        for text, place, *_ in layout.captions:
            fixed.append(Patch(*place, geometry.caption_width(text), geometry.caption_size))
        edges = [*map(self._ends, layout.edges), *(geometry.ends(*e) for e in layout.unsafe_edges)]
        for tail, head in [] if self.is_dense else edges:
            half = (head - tail) / abs(head - tail) * ARROWHEAD / 2
            fixed += [
                Patch(tip.real, tip.imag, ARROWHEAD, ARROWHEAD)
                for tip in (tail + half, head - half)
            ]
        return sorted(fixed)
