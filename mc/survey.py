"""What makes a puzzle hard, and which puzzles can be solved at all."""

from collections import defaultdict
from typing import NamedTuple

from mc.puzzle import Fault, Puzzle
from mc.search import solve
from mc.space import Space
from mc.trace import Outcome


class MoveTally(NamedTuple):
    """The moves that have enough people, over all reachable states."""

    unsafe: int
    undoing: int  # one for each state but the start: the move that led there, reversed
    other: int


def tally_moves(space: Space) -> MoveTally:
    puzzle = space.puzzle
    refusals = [puzzle.refusal(state, move) for state in space.from_start for move in puzzle.moves]
    unsafe = sum(refusal is not None and refusal.fault is Fault.UNSAFE for refusal in refusals)
    undoing = max(0, len(space.from_start) - 1)
    return MoveTally(unsafe, undoing, refusals.count(None) - undoing)


def crowded_returns(space: Space) -> list[int]:
    """The crossings at which every shortest solution sends two or more people back."""
    sizes = defaultdict(list)
    for here, there in space.shortest_crossings():
        sizes[space.from_start[there]].append(here.move_to(there).size)
    return sorted(number for number, loads in sizes.items() if number % 2 == 0 and min(loads) > 1)


def answer(puzzle: Puzzle) -> int | Outcome:
    """The fewest crossings, or why there is no such number."""
    if not puzzle.is_safe(puzzle.start):
        return Outcome.UNSAFE_START
    path = solve(puzzle)
    return len(path) - 1 if path else Outcome.EXHAUSTED
