"""Where each state goes in the diagram: one column per distance from the start.

Every crossing changes the boat's side, so an edge always joins neighbouring columns.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from mc.puzzle import Puzzle
from mc.space import Crossing, Space, distances
from mc.state import State

Columns = list[list[State]]
Place = tuple[float, float]  # column, row

NARROWEST_SHELF = 10  # columns


class Caption(NamedTuple):
    text: str
    place: Place
    state: State | None = None  # with the solution hidden, it waits until this one is reached
    is_axis: bool = False  # then it gives nothing away, and always shows


@dataclass
class Layout:
    """Where everything goes, in columns and rows."""

    places: dict[State, Place] = field(default_factory=dict)
    captions: list[Caption] = field(default_factory=list)
    shaded: list[Place] = field(default_factory=list)  # the grid's unsafe cells
    edges: list[Crossing] = field(default_factory=list)  # each two-way edge once, left to right
    copies: list[tuple[State, Place]] = field(default_factory=list)  # of unsafe states
    unsafe_edges: list[tuple[Place, Place]] = field(default_factory=list)
    depth: int = 0  # how many columns the reachable states take
    height: float = 0  # and how many rows
    bottom: float = 0  # the first free row


def lay_out(space: Space, unsafe: bool = False) -> Layout:
    """Reachable states on top, the others in captioned bands below."""
    puzzle = space.puzzle
    reachable = _columns(puzzle, space.from_start)
    layout = Layout(depth=len(reachable))
    layout.height = layout.bottom = _place(layout, puzzle, reachable, (0, 0))
    if unsafe:
        _place_unsafe(layout, space)
    if puzzle.is_lost:  # then the goal is unsafe too, but both must be seen
        layout.copies, layout.bottom = [(puzzle.start, (0, 0)), (puzzle.goal, (2, 0))], 1.2
        if unsafe:
            layout.places, layout.copies = dict(layout.copies), []
    _shelve(layout, puzzle, "safe, unreachable", list(_islands(space)))
    if unsafe:
        rest = [[[state]] for state in puzzle.states() if state not in layout.places]
        _shelve(layout, puzzle, "unsafe, never tried", rest)
    _add_captions(layout, space)
    return layout


def _add_captions(layout: Layout, space: Space) -> None:
    """A number over each column, and a word under the start and the goal."""
    firsts = {distance: state for state, distance in reversed(space.from_start.items())}
    for distance, state in firsts.items():
        layout.captions.append(Caption(str(distance), (distance, -0.68), state))
    start, goal = space.puzzle.start, space.puzzle.goal
    roles = {start: "start and goal"} if start == goal else {start: "start", goal: "goal"}
    for state, role in roles.items():
        column, row = (dict(layout.copies) | layout.places)[state]
        aside = {"start": -0.15, "goal": 0.15}.get(role, 0)  # clear of the labels of its edges
        layout.captions.append(Caption(role, (column + aside, row + 0.45), state))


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


def _place(layout: Layout, puzzle: Puzzle, columns: Columns, corner: Place) -> float:
    """Put centred columns down with their top left at a corner; return the row below them."""
    left, top = corner
    height = max(map(len, columns), default=0)
    for x, column in enumerate(columns):
        for y, state in enumerate(column):
            layout.places[state] = (left + x, top + y + (height - len(column)) / 2)
    for column, following in pairwise(columns):
        ahead = set(following)
        layout.edges += [(a, b) for a in column for b in puzzle.next_states(a) if b in ahead]
    return top + height


def _shelve(layout: Layout, puzzle: Puzzle, caption: str, islands: list[Columns]) -> None:
    """Set islands side by side to the right of a caption, wrapping like words on a page."""
    if not islands:
        return
    indent, top = 2, layout.bottom + 0.2
    layout.captions.append(Caption(caption, (0.5, top)))
    width = max(layout.depth, NARROWEST_SHELF, int((len(islands) + len(islands[0])) ** 0.5))
    left = indent
    for island in sorted(islands, key=len, reverse=True):
        if left > indent and left + len(island) > width:
            left, top = indent, layout.bottom
        layout.bottom = max(layout.bottom, _place(layout, puzzle, island, (left, top)))
        left += len(island)


def _place_unsafe(layout: Layout, space: Space) -> None:
    """Hang each unsafe state that a search would try below the next column.

    One that is tried from several columns is drawn beside each, so no arrow crosses a column.
    """
    puzzle = space.puzzle
    hung: dict[int, dict[State, Place]] = defaultdict(dict)
    for state, distance in space.from_start.items():
        column = hung[distance + 1]
        for after in map(state.after, puzzle.allowed_moves):
            if puzzle.exists(after) and not puzzle.is_safe(after):
                place = column.setdefault(after, (distance + 1, layout.height + 0.2 + len(column)))
                layout.unsafe_edges.append((layout.places[state], place))
    for column in hung.values():
        for state, place in column.items():
            if layout.places.setdefault(state, place) != place:
                layout.copies.append((state, place))
            layout.bottom = max(layout.bottom, place[1] + 1)
