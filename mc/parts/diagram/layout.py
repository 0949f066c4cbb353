"""Where each state goes in the diagram: one column per distance from the start.

Every crossing changes the boat's side, so an edge always joins neighbouring columns. A run of
columns with one state each zigzags, as the boat does, so that they can stand closer.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from mc.course.words import Words
from mc.puzzle import Puzzle
from mc.space import Crossing, Space, distances
from mc.state import Side, State

Columns = list[list[State]]
Place = tuple[float, float]  # across and down

# Lengths are in points, of which a state's label is 22 high.
NODE_HEIGHT, LINE = 30, 24
LOWEST_ROW, HIGHEST_ROW, COLUMNS_HEIGHT = 44, 94, 220
ZIGZAG = {Side.LEFT: -47, Side.RIGHT: +47}  # from the middle
NARROWEST_GAP, WIDEST_GAP, GAP_FOR_AN_EDGE = 46, 160, 4  # between two columns
FAN = 6  # so many edges' arrowheads take all the room beside a state
APART = 12  # between two boxes that no edge joins
NARROWEST_SHELF, SHELF_CAPTION = 900, 170


class Caption(NamedTuple):
    text: str
    place: Place
    state: State | None = None  # with the solution hidden, it waits until this one is reached
    is_axis: bool = False  # then it gives nothing away, and always shows


@dataclass
class Layout:
    places: dict[State, Place] = field(default_factory=dict)
    captions: list[Caption] = field(default_factory=list)
    shaded: list[Place] = field(default_factory=list)  # the grid's unsafe cells
    edges: list[Crossing] = field(default_factory=list)  # each two-way edge once, left to right
    copies: list[tuple[State, Place]] = field(default_factory=list)  # of unsafe states
    unsafe_edges: list[tuple[Place, Place]] = field(default_factory=list)
    right: float = 0  # nothing lies beyond these two
    bottom: float = 0


def node_width(words: Words) -> int:
    return 7 + 10 * words.width


def move_size(puzzle: Puzzle) -> int:
    """How high a move's label is. A larger boat has longer ones."""
    return 22 if puzzle.boat <= 2 else 17


def move_width(puzzle: Puzzle, people: int) -> float:
    return 0.78 * move_size(puzzle) * people


class ColumnLayout(Layout):
    """Reachable states on top, and the others on captioned shelves below."""

    def __init__(self, words: Words, space: Space, unsafe: bool = False) -> None:
        super().__init__()
        self.space, self.puzzle, self.width = space, space.puzzle, node_width(words)
        self.may_zigzag = not unsafe  # an unsafe state hangs below a column, and needs its width
        puzzle, reachable = space.puzzle, _columns(space.puzzle, space.from_start)
        tallest = max(map(len, reachable), default=0)
        islands = list(_islands(space))
        height = COLUMNS_HEIGHT - (LOWEST_ROW * 1.5 if any(one[1:] for one in islands) else 0)
        row = max(LOWEST_ROW, min(height / max(1, tallest - 1), HIGHEST_ROW))
        self._place(reachable, (0, 0), row)
        if puzzle.is_lost:  # then the goal is unsafe too, but both must be seen
            ends = [(puzzle.start, (0.0, 0.0)), (puzzle.goal, (3.0 * self.width, 0.0))]
            self.places, self.copies = (dict(ends), []) if unsafe else ({}, ends)
            self.right, self.bottom = 3.5 * self.width, NODE_HEIGHT / 2 + LINE
        if unsafe:
            self._hang_unsafe()
        self._shelve("safe, unreachable", islands)
        if unsafe:
            rest = [[[state]] for state in puzzle.states() if state not in self.places]
            self._shelve("unsafe, never tried", rest)
        self._add_captions()

    def _place(self, columns: Columns, corner: Place, row: float) -> None:
        """Put centred columns down. The corner is level with the highest state's centre."""
        if not columns:
            return
        (x, top), zigzags = corner, self._zigzags(columns)
        half = (max(map(len, columns)) - 1) * row / 2
        middle = top + max(half, ZIGZAG[Side.RIGHT] if any(zigzags) else 0)
        for at, column in enumerate(columns):
            if at:
                x += self._join(columns[at - 1], column, zigzags[at - 1] and zigzags[at])
            for place, state in enumerate(column):
                down = ZIGZAG[state.boat] if zigzags[at] else (place - (len(column) - 1) / 2) * row
                self._put(state, (x, middle + down))

    def _zigzags(self, columns: Columns) -> list[bool]:
        """For each column: whether it has one state, and so has a neighbour."""
        is_single = [False, *(len(one) == 1 and self.may_zigzag for one in columns), False]
        return [
            is_single[at] and (is_single[at - 1] or is_single[at + 1])
            for at in range(1, len(columns) + 1)
        ]

    def _join(self, column: list[State], following: list[State], is_zigzag: bool) -> float:
        """Add the edges between two columns, and give how far apart those must stand."""
        ahead = set(following)
        edges = [(a, b) for a in column for b in self.puzzle.next_states(a) if b in ahead]
        self.edges += edges
        label = move_width(self.puzzle, max(sum(a.move_to(b)) for a, b in edges))
        if is_zigzag:
            return max((self.width + APART) / 2, label + 3)
        for_edges = min(GAP_FOR_AN_EDGE * len(edges), WIDEST_GAP)
        for_label = label + 2 * APART + min(len(edges), FAN)  # it lies between the arrowheads
        return self.width + max(NARROWEST_GAP, for_label, for_edges)

    def _put(self, state: State, place: Place) -> None:
        if self.places.setdefault(state, place) != place:
            self.copies.append((state, place))
        has_a_caption = state in (self.puzzle.start, self.puzzle.goal)
        self.right = max(self.right, place[0] + self.width / 2)
        self.bottom = max(self.bottom, place[1] + NODE_HEIGHT / 2 + (LINE if has_a_caption else 0))

    def _shelve(self, caption: str, islands: list[Columns]) -> None:
        """Set islands side by side to the right of a caption, wrapping like words on a page."""
        if not islands:
            return
        top, indent = self.bottom + APART + NODE_HEIGHT / 2, SHELF_CAPTION
        self.captions.append(Caption(caption, ((indent - self.width) / 2, top)))
        widest = max(self.right, NARROWEST_SHELF, len(islands) ** 0.5 * (self.width + APART))
        left: float = indent
        for island in sorted(islands, key=len, reverse=True):
            if left > indent and left + len(island) * self.width > widest:
                left, top = indent, self.bottom + APART + NODE_HEIGHT / 2
            self._place(island, (left, top), LOWEST_ROW)
            left = self.places[island[-1][0]][0] + self.width + APART

    def _hang_unsafe(self) -> None:
        """Hang each unsafe state that a search would try below the next column.

        One that is tried from several columns is drawn beside each, so no arrow crosses a column.
        """
        puzzle, top = self.puzzle, self.bottom + APART + NODE_HEIGHT / 2
        across = {at: self.places[state][0] for state, at in self.space.from_start.items()}
        past_the_last = self.right + NARROWEST_GAP + self.width / 2
        hung: dict[int, dict[State, Place]] = defaultdict(dict)
        for state, distance in self.space.from_start.items():
            column, x = hung[distance + 1], across.get(distance + 1, past_the_last)
            for after in map(state.after, puzzle.allowed_moves):
                if puzzle.exists(after) and not puzzle.is_safe(after):
                    if after not in column:
                        column[after] = x, top + len(column) * LOWEST_ROW
                        self._put(after, column[after])
                    self.unsafe_edges.append((self.places[state], column[after]))

    def _add_captions(self) -> None:
        """A number over each column, and a word under the start and the goal."""
        firsts = {at: state for state, at in reversed(self.space.from_start.items())}
        for distance, state in firsts.items():
            above = self.places[state][0], -(NODE_HEIGHT + LINE) / 2
            self.captions.append(Caption(str(distance), above, state))
        start, goal = self.puzzle.start, self.puzzle.goal
        roles = {start: "start and goal"} if start == goal else {start: "start", goal: "goal"}
        for state, role in roles.items():
            x, y = (dict(self.copies) | self.places)[state]
            others = (other for other in self.places.values() if other[0] == x)
            if not any(0 < other_y - y < NODE_HEIGHT + LINE for _, other_y in others):
                self.captions.append(Caption(role, (x, y + (NODE_HEIGHT + LINE) / 2 - 2), state))


def _columns(puzzle: Puzzle, distance: dict[State, int]) -> Columns:
    """States by distance, each column sorted to sit level with its neighbours."""
    columns: Columns = [[] for _ in range(max(distance.values(), default=-1) + 1)]
    for state, column in distance.items():
        columns[column].append(state)
    for sweep in (columns, columns[::-1], columns):
        for fixed, loose in pairwise(sweep):
            rows = {state: (row + 0.5) / len(fixed) for row, state in enumerate(fixed)}
            level = {}
            for row, state in enumerate(loose):
                near = [rows[other] for other in puzzle.next_states(state) if other in rows]
                level[state] = sum(near) / len(near) if near else (row + 0.5) / len(loose)
            loose.sort(key=level.__getitem__)
    return columns


def _islands(space: Space) -> Iterator[Columns]:
    """The groups of safe states that the start cannot reach, each laid out on its own."""
    seen = set(space.from_start)
    for state in reversed(space.safe):
        if state not in seen:
            island = distances(space.puzzle, state)
            seen.update(island)
            yield _columns(space.puzzle, island)
