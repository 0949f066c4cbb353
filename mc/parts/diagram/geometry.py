"""From columns and rows to points: where states, edges and their labels are drawn.

A point is a complex number, with y downwards as in SVG.
"""

from collections import Counter, defaultdict
from functools import cached_property

from mc.course.words import Words
from mc.parts.diagram.layout import Layout, Place
from mc.space import Crossing

ROOM = 900, 330  # what a laptop has for a figure, in units of which a label is 20 high
SMALLEST_LEGIBLE = 0.62  # of a figure's own size
LETTER = 11  # the width of a move's letter, at most
LABEL_HEIGHT = 14
MOST_LABELS = 9  # between two columns; more would hide the edges
WIDEST_SPARE_GAP, WIDEST_GAP = 110, 160
ROOMY_GAP = 80  # a label can lie on an edge this long without hiding it
MOST_ROOMY_ROWS = 6


def node_width(words: Words) -> int:
    return 7 + 10 * words.width


class Geometry:
    """The columns."""

    about = "Columns: fewest crossings from the start."
    node_height: float = 30
    weight = 1.0  # how much heavier lines are drawn, for a figure that is shown that much smaller
    caption_size: float = 16

    def __init__(self, words: Words, layout: Layout) -> None:
        self.layout, self.node_width = layout, node_width(words)
        self.crowding = Counter(layout.places[here][0] for here, _ in layout.edges)
        places = [*layout.places.values(), *(place for _, place in layout.copies)]
        self.columns = 1 + max(column for column, _ in places)
        # Room for the longest move; more where the edges are many, or the columns few.
        for_edges = min(3 * max(self.crowding.values(), default=0), WIDEST_GAP)
        spare = min(int(ROOM[0] / self.columns) - self.node_width, WIDEST_SPARE_GAP)
        self.gap = max(4 + LETTER * words.puzzle.boat, for_edges, spare)
        self.column: float = self.node_width + self.gap
        self.row: float = 64 if layout.bottom <= MOST_ROOMY_ROWS else 46

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height that hold everything."""
        top = -self.row * (0.95 if self.layout.depth else 0.5)
        bottom = (self.layout.bottom - 0.25) * self.row
        return -self.column / 2, top, self.columns * self.column, bottom - top

    @property
    def is_legible(self) -> bool:
        """Whether the labels can be read when all of it is on a laptop's screen."""
        _, _, width, height = self.box
        return min(ROOM[0] / width, ROOM[1] / height) >= SMALLEST_LEGIBLE

    def point(self, place: Place) -> complex:
        return complex(place[0] * self.column, place[1] * self.row)

    def ends(self, here: Place, there: Place) -> tuple[complex, complex]:
        """An edge goes from side to side, so that it passes under no state in either column."""
        across, down = there[0] - here[0], there[1] - here[1]
        inset = complex(across * (self.node_width / 2 + 1), max(-10, min(10, down * 10)))
        return self.point(here) + inset, self.point(there) - inset

    def route_label(self, crossing: Crossing) -> complex | None:
        """A route's edges always carry their moves, however crowded the rest is."""
        here, there = (self.layout.places[state] for state in crossing)
        return self.labels.get(crossing, self._spots(here, there)[0])

    @cached_property
    def labels(self) -> dict[Crossing, complex]:
        """A place for the label of each edge that has room for one, in both directions."""
        labels, places = {}, self.layout.places
        taken: dict[float, list[tuple[complex, float]]] = defaultdict(list)
        for here, there in self.layout.edges:
            column = places[here][0]
            if self.crowding[column] > MOST_LABELS:
                continue
            half = sum(here.move_to(there)) * LETTER / 2 + 1
            for spot in self._spots(places[here], places[there]):
                if all(_are_apart(spot, other, half + room) for other, room in taken[column]):
                    taken[column].append((spot, half))
                    labels[here, there] = labels[there, here] = spot
                    break
        return labels

    def _spots(self, here: Place, there: Place) -> list[complex]:
        """Where an edge's label may go, the best place first."""
        tail, head = self.ends(here, there)
        # A label would hide a short edge, so there it goes on the side away from the centre.
        is_high = here[1] + there[1] < self.layout.height - 0.75
        along = (head - tail) / abs(head - tail) * (there[0] - here[0])
        aside = 0 if self.gap > ROOMY_GAP else along * (-13j if is_high else 13j)
        return [tail + (head - tail) * part + aside for part in (0.5, 0.7, 0.3)]


def _are_apart(one: complex, other: complex, width: float) -> bool:
    return abs(one.real - other.real) > width or abs(one.imag - other.imag) > LABEL_HEIGHT
