"""The search tree, laid out for the player and the slides: a row for each depth.

A row is in the order of removal, so no links cross. One that is too long to read slides along,
and prefers the nodes that wait to those that have been removed.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Container
from typing import NamedTuple

from mc.parts.player.replay import Replay
from mc.trace import NO_PARENT

ROW, NODE_HEIGHT, GAP = 39, 24, 8  # in units of which a label is 20 high
REPEAT_MARK, LETTER, CAPTIONS = 18, 10, 72  # their widths
MOST_SHOWN = 12  # nodes in a row


class Box(NamedTuple):
    """From this moment on, all that has been drawn fits in here."""

    moment: int
    x: float
    y: float
    width: float
    height: float


class Turn(NamedTuple):
    """From this moment on, a depth shows this row, from this place in it."""

    moment: int
    row: int
    first: int


class Shown(NamedTuple):
    """A row at one moment."""

    across: dict[int, float]  # by node
    before: int  # how many nodes are left out
    after: int


class Tree:
    def __init__(self, replay: Replay) -> None:
        self.replay, self.again = replay, replay.again()
        self.node_width = LETTER * (1 + replay.words.width) + (
            REPEAT_MARK if any(self.again) else 0
        )
        self.pitch = self.node_width + GAP
        self.rows = self._rows()
        self._where = {
            node: (number, place)
            for number, row in enumerate(self.rows)
            for place, node in enumerate(row)
        }
        longest = max(map(len, self.rows), default=0)
        self.count_width = LETTER * len(f"+{longest:,} ") if longest > MOST_SHOWN else 0
        self.turns, self.boxes = self._turns(), self._boxes()

    @property
    def shape(self) -> dict[str, float]:
        """A node's y is its depth times the row."""
        return {
            "row": ROW,
            "pitch": self.pitch,
            "width": self.node_width,
            "height": NODE_HEIGHT,
            "most": MOST_SHOWN,
            "aside": (MOST_SHOWN * self.pitch + self.count_width) / 2,  # where a count stands
            "captions": CAPTIONS,
        }

    def left(self, row: int) -> float:
        """Where the first node that shows of a row is."""
        return -(min(len(self.rows[row]), MOST_SHOWN) - 1) / 2 * self.pitch

    def _rows(self) -> list[list[int]]:
        """Each run of deepening has rows of its own. A stack removes siblings backwards."""
        replay, run = self.replay, 0
        rows: dict[tuple[int, int], dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
        for node, depth in enumerate(replay.depths):
            run = run if depth else node
            rows[run, depth][replay.parents[node]].append(node)
        way = -1 if replay.trace.newest_first else 1
        return [
            [node for family in row.values() for node in family[::way]] for row in rows.values()
        ]

    def _turns(self) -> list[list[Turn]]:
        """By depth. A row slides to a node that is added or removed, and to those on its way."""
        replay = self.replay
        turns: dict[int, list[Turn]] = defaultdict(list)
        way: dict[int, int] = {}  # by depth: the node that it last slid to
        additions = zip(replay.added_at, range(len(replay.states)), strict=True)
        events = [(moment, False, node) for moment, node in additions]
        events += [
            (at, True, node)
            for at, node in zip(replay.removed_at, replay.trace.removed, strict=True)
        ]
        for moment, is_removal, node in sorted(events):
            depth = replay.depths[node]
            way.pop(depth, None)  # its parents are looked at, even if it is on show itself
            while node != NO_PARENT and way.get(depth) != node:
                way[depth] = node
                self._slide(turns[depth], moment, node, is_removal)
                node, depth, is_removal = replay.parents[node], depth - 1, False
        return [turns[depth] for depth in range(len(turns))]

    def _slide(self, turns: list[Turn], moment: int, node: int, is_removal: bool) -> None:
        """Add a turn to those of the node's depth, if its row has to move to show it."""
        row, place = self._where[node]
        was_first = turns[-1].first if turns and turns[-1].row == row else None
        first = was_first or 0
        if is_removal:  # all those after it are still to come, so it goes to the left
            first = max(0, len(self.rows[row]) - MOST_SHOWN)
        first = min(first, place)
        if place >= first + MOST_SHOWN:
            first = place - MOST_SHOWN + 1
        if first != was_first:
            turns.append(Turn(moment, row, first))

    def _boxes(self) -> list[Box]:
        """The box grows with the tree, and begins afresh with each run."""
        replay, boxes = self.replay, list[Box]()
        below = 0.6 * ROW if replay.scripts[0].limit is not None else 0  # for the limit's label
        left = right = deepest = 0.0
        for node, (depth, moment) in enumerate(zip(replay.depths, replay.added_at, strict=True)):
            row, place = self._where[node]
            low = high = self.left(row) + place * self.pitch
            if len(self.rows[row]) > MOST_SHOWN:
                low, high = self.left(row) - self.count_width, self.count_width - self.left(row)
            if depth and left <= low and high <= right and depth <= deepest:
                continue
            left, right = (min(left, low), max(right, high)) if depth else (low, high)
            deepest = max(deepest, depth) if depth else 0
            width, height = right - left + self.pitch + CAPTIONS, (deepest + 1) * ROW + below
            boxes.append(Box(moment, left - self.pitch / 2 - CAPTIONS, -ROW / 2, width, height))
        return boxes or [Box(0, 0, 0, self.pitch, ROW)]

    def box_at(self, now: int) -> Box:
        return self.boxes[max(0, bisect_right(self.boxes, now, key=lambda box: box.moment) - 1)]

    def shown_at(self, now: int, depth: int, there: Container[int]) -> Shown:
        """`there` are the nodes that exist at that moment."""
        turns = self.turns[depth]
        _, row, first = turns[max(0, bisect_right(turns, now, key=lambda turn: turn.moment) - 1)]
        places = {node: at - first for at, node in enumerate(self.rows[row]) if node in there}
        across = {
            node: self.left(row) + at * self.pitch
            for node, at in places.items()
            if 0 <= at < MOST_SHOWN
        }
        before = sum(at < 0 for at in places.values())
        return Shown(across, before, len(places) - len(across) - before)
