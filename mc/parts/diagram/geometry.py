"""The columns' measures: the box that holds them, and where an edge meets its states.

A point is a complex number, with y downwards as in SVG.
"""

from mc.course.words import Words
from mc.parts.diagram.layout import LINE, NODE_HEIGHT, Layout, Place, node_width

ROOM = 900, 330  # what a laptop has for a figure, in points
SMALLEST_LEGIBLE = 0.56  # of a figure's own size
MARGIN = 8
LETTER = 0.5  # a caption's, as a share of its height


class Geometry:
    about = "Columns: fewest crossings from the start."
    node_height: float = NODE_HEIGHT
    weight = 1.0  # how much heavier lines are drawn, for a figure that is shown that much smaller
    caption_size: float = 18

    def __init__(self, words: Words, layout: Layout) -> None:
        self.layout, self.node_width = layout, node_width(words)

    @property
    def box(self) -> tuple[float, float, float, float]:
        """The left, top, width and height that hold everything."""
        layout = self.layout
        ends = [
            x + side * self.caption_width(text) / 2
            for text, (x, _), *_ in layout.captions
            for side in (-1, +1)
        ]
        left, right = min(-self.node_width / 2, *ends) - MARGIN, max(layout.right, *ends) + MARGIN
        top = -NODE_HEIGHT / 2 - LINE
        return left, top, right - left, layout.bottom + MARGIN - top

    @property
    def is_legible(self) -> bool:
        """Whether the labels can be read when all of it is on a laptop's screen."""
        _, _, width, height = self.box
        return min(ROOM[0] / width, ROOM[1] / height) >= SMALLEST_LEGIBLE

    def caption_width(self, text: str) -> float:
        return len(text) * LETTER * self.caption_size

    def point(self, place: Place) -> complex:
        return complex(*place)

    def ends(self, here: Place, there: Place) -> tuple[complex, complex]:
        """An edge goes from side to side, so that it passes under no state in either column.

        In a zigzag, one state is above the other, and it goes from bottom to top.
        """
        tail, head = self.point(here), self.point(there)
        across, down = (head - tail).real, (head - tail).imag
        if abs(across) < self.node_width + LINE:
            inset = (head - tail) * (NODE_HEIGHT / 2 + 1) / abs(down)
        else:
            side = (self.node_width / 2 + 1) * across / abs(across)
            inset = complex(side, max(-11, min(down / 6, 11)))
        return tail + inset, head - inset
