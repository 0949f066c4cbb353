"""The grid: states placed by their counts, missionaries across and cannibals down.

The start is at the top left and the goal at the bottom right. A cell holds the boat's two sides.
"""

from mc.course.words import Words
from mc.parts.diagram.geometry import ROOM, Geometry
from mc.parts.diagram.layout import Caption, Layout, Place, node_width
from mc.space import Space
from mc.state import Side

OFF_CENTRE = {Side.LEFT: -0.235, Side.RIGHT: 0.235}  # of a cell's width
NODE_SHARE = 0.44  # of a cell's width
LOWEST_ROW, HIGHEST_ROW = 34, 86
CLEAR_OF_A_LABEL = 18  # above or below a state's centre


def lay_out_grid(space: Space, unsafe: bool = False) -> Layout:
    """Its places are in cells."""
    puzzle = space.puzzle
    layout = Layout(right=puzzle.missionaries + 1, bottom=puzzle.cannibals + 1)
    for state in puzzle.states():
        column, row = puzzle.bank(state, Side.RIGHT)
        place = column + OFF_CENTRE[state.boat], row
        if unsafe or puzzle.is_safe(state):
            layout.places[state] = place
        elif state in (puzzle.start, puzzle.goal):  # unsafe, but both must be seen
            layout.copies.append((state, place))
        if state.boat is Side.LEFT and not puzzle.is_safe(state):
            layout.shaded.append((column, row))
    return layout


class GridGeometry(Geometry):
    """Its rows are as high as lets the whole grid fill a laptop's figure."""

    def __init__(self, words: Words, layout: Layout) -> None:
        self.layout, self.node_width = layout, node_width(words)
        self.columns, rows = layout.right, layout.bottom
        self.column = self.node_width / NODE_SHARE
        room_width, room_height = ROOM
        zoom = max(1, self.columns * self.column / room_width)
        self.row = max(LOWEST_ROW, min(room_height * zoom / (rows + 0.5), HIGHEST_ROW * zoom))
        self.weight = max(zoom, rows * self.row / room_height)
        self.caption_size = min(19 * self.weight, self.row)
        self.margin = 1.7 * self.caption_size  # for the numbers along the top and the left
        self.node_height = min(self.row - 4, 36) if self.is_legible else 0.88 * self.row
        self.clearance = min(self.node_height / 2, CLEAR_OF_A_LABEL)

        prey, hunters = words.cast
        self.about = (
            f"Left bank: {prey.many} across, {hunters.many} down. In a cell: boat left, boat right."
        )
        self._number_the_axes(words)

    def _number_the_axes(self, words: Words) -> None:
        top, left = -0.5 - self.margin / 2 / self.row, -0.5 - self.margin / 2 / self.column
        m, c = words.puzzle.everyone
        places: list[tuple[int, Place]] = [(m - column, (column, top)) for column in range(m + 1)]
        places += [(c - row, (left, row)) for row in range(c + 1)]
        self.layout.captions += [Caption(str(n), place, is_axis=True) for n, place in places]

    @property
    def box(self) -> tuple[float, float, float, float]:
        left, top = -self.column / 2 - self.margin, -self.row / 2 - self.margin
        width, height = self.columns * self.column, self.layout.bottom * self.row
        return left, top, width + self.margin, height + self.margin

    def point(self, place: Place) -> complex:
        return complex(place[0] * self.column, place[1] * self.row)

    def ends(self, here: Place, there: Place) -> tuple[complex, complex]:
        """An arrow keeps above and below the labels of its two states."""
        tail, head = self.point(here), self.point(there)
        edge = 1j * self.clearance
        if here[1] == there[1]:  # outward above the row, and back below it
            aside = -edge if there[0] > here[0] else edge
            return tail + aside, head + aside
        downwards = edge if there[1] > here[1] else -edge
        return tail + downwards, head - downwards
