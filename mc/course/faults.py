"""Why the rules refuse a move. A search only needs to know that they do."""

from enum import Enum, auto

from mc.puzzle import Puzzle
from mc.state import Move, State


class Fault(Enum):
    EMPTY = auto()
    OVERLOADED = auto()
    ABSENT = auto()  # those people are not on the boat's bank
    BOAT_RULE = auto()
    UNSAFE = auto()

    @property
    def is_danger(self) -> bool:
        """Whether the boat could leave like this, but somebody would be outnumbered."""
        return self in (Fault.BOAT_RULE, Fault.UNSAFE)


def fault(puzzle: Puzzle, state: State, move: Move) -> Fault | None:
    if sum(move) == 0:
        return Fault.EMPTY
    if sum(move) > puzzle.boat:
        return Fault.OVERLOADED
    after = state.after(move)
    if not puzzle.exists(after):
        return Fault.ABSENT
    if puzzle.boat_rule and move not in puzzle.allowed_moves:
        return Fault.BOAT_RULE
    return None if puzzle.is_safe(after) else Fault.UNSAFE
