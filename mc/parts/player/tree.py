"""The search tree, laid out for the player and the slides: a row for each depth, left to right.

A node keeps its place. A row that is too long to read is shown a page at a time.
"""

from bisect import bisect_right
from collections import defaultdict
from typing import NamedTuple

from mc.parts.player.replay import Replay
from mc.trace import NO_PARENT

ROW, NODE_HEIGHT, GAP = 39, 24, 8  # in units of which a label is 20 high
REPEAT_MARK, ELLIPSIS, CAPTIONS = 18, 22, 72  # their widths
LONGEST_WHOLE_ROW, PAGE = 12, 8  # nodes


class Page(NamedTuple):
    """Nodes side by side. The first is at `left`, and each is a pitch from the last."""

    nodes: list[int]
    left: float
    has_earlier: bool
    next_node: int  # the first of the next page; NO_PARENT if there is none


class Box(NamedTuple):
    """From this moment on, all that has been drawn fits in here."""

    moment: int
    x: float
    y: float
    width: float
    height: float


class Turn(NamedTuple):
    """From this moment on, a depth shows this page."""

    moment: int
    page: int


class Tree:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.again = replay, replay.again()
        self.node_width = 10 + 10 * replay.words.width + (REPEAT_MARK if any(self.again) else 0)
        self.pitch = self.node_width + GAP
        self.pages: list[Page] = []
        self._page_of: dict[int, int] = {}
        self._x: dict[int, float] = {}
        for row in self._rows():
            self._add_pages(row)
        self.turns, self.boxes = self._turns(), self._boxes()

    @property
    def shape(self) -> dict[str, float]:
        """A node's y is its depth times the row."""
        return {
            "row": ROW,
            "pitch": self.pitch,
            "width": self.node_width,
            "height": NODE_HEIGHT,
            "aside": (self.node_width + ELLIPSIS) / 2,  # from a node to the "…" beside it
            "captions": CAPTIONS,
        }

    def _rows(self) -> list[list[int]]:
        """Each run of a deepening search has rows of its own."""
        rows, run = defaultdict(list), 0
        for node, depth in enumerate(self.replay.depths):
            run = run if depth else node
            rows[run, depth].append(node)
        return list(rows.values())

    def _add_pages(self, row: list[int]) -> None:
        size = len(row) if len(row) <= LONGEST_WHOLE_ROW else PAGE
        left = -(size - 1) / 2 * self.pitch
        for first in range(0, len(row), size):
            nodes, following = row[first : first + size], row[first + size : first + size + 1]
            for place, node in enumerate(nodes):
                self._page_of[node], self._x[node] = len(self.pages), left + place * self.pitch
            self.pages.append(Page(nodes, left, first > 0, (following or [NO_PARENT])[0]))

    def _turns(self) -> list[list[Turn]]:
        """By depth. A row turns to a node that is added or removed, and to those on its way."""
        replay = self.replay
        turns: dict[int, list[Turn]] = defaultdict(list)
        way: dict[int, int] = {}  # by depth: the node that it was last turned to
        additions = zip(replay.added_at, range(len(replay.states)), strict=True)
        removals = zip(replay.removed_at, replay.trace.removed, strict=True)
        for moment, node in sorted([*additions, *removals]):
            depth = replay.depths[node]
            way.pop(depth, None)  # its parents are looked at, even if it is on show itself
            while node != NO_PARENT and way.get(depth) != node:
                way[depth], page = node, self._page_of[node]
                if not turns[depth] or turns[depth][-1].page != page:
                    turns[depth].append(Turn(moment, page))
                node, depth = replay.parents[node], depth - 1
        return [turns[depth] for depth in range(len(turns))]

    def _boxes(self) -> list[Box]:
        """The box grows with the tree, and begins afresh with each run."""
        replay, boxes = self.replay, list[Box]()
        below = 0.6 * ROW if replay.scripts[0].limit is not None else 0  # for the limit's label
        side = self.pitch / 2 + (ELLIPSIS if any(page.has_earlier for page in self.pages) else 0)
        left = right = deepest = 0.0
        for node, (depth, moment) in enumerate(zip(replay.depths, replay.added_at, strict=True)):
            x = self._x[node]
            if depth and left <= x <= right and depth <= deepest:
                continue
            left, right = (min(left, x), max(right, x)) if depth else (x, x)
            deepest = max(deepest, depth) if depth else 0
            width, height = right - left + 2 * side + CAPTIONS, (deepest + 1) * ROW + below
            boxes.append(Box(moment, left - side - CAPTIONS, -ROW / 2, width, height))
        return boxes or [Box(0, 0, 0, self.pitch, ROW)]

    def point(self, node: int) -> tuple[float, float]:
        return self._x[node], self.replay.depths[node] * ROW

    def box_at(self, now: int) -> Box:
        return self.boxes[max(0, bisect_right(self.boxes, now, key=lambda box: box.moment) - 1)]

    def pages_at(self, now: int) -> list[Page]:
        """By depth, as far down as the tree has ever grown."""
        pages = []
        for turns in self.turns:
            if passed := bisect_right(turns, now, key=lambda turn: turn.moment):
                pages.append(self.pages[turns[passed - 1].page])
        return pages
