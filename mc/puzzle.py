"""The rules: which states are safe, which moves are allowed, and why a move is refused."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from mc.people import Move, People, Side, State, count, outnumbered


class Limits(NamedTuple):
    people: int
    seats: int

    def check(self, puzzle: "Puzzle", where: str = "") -> None:
        """Raise ValueError, naming the count, if the puzzle is outside these limits."""
        ranges = {
            "missionaries": (puzzle.missionaries, 0, self.people),
            "cannibals": (puzzle.cannibals, 0, self.people),
            "boat seats": (puzzle.boat, 1, self.seats),
        }
        for name, (value, least, most) in ranges.items():
            if type(value) is not int or not least <= value <= most:
                raise ValueError(
                    f"{name} must be a whole number from {least} to {most:,}{where}, not {value!r}"
                )


LIMITS = Limits(people=1000, seats=10)
DRAWING_LIMITS = Limits(people=30, seats=6)


class Fault(StrEnum):
    IMPOSSIBLE = "impossible"  # the boat cannot leave like this
    UNSAFE = "unsafe"  # it can, but missionaries would be outnumbered


class Refusal(NamedTuple):
    fault: Fault
    reason: str


@dataclass(frozen=True)
class Puzzle:
    """Everyone starts on the left bank with the boat, and must get to the right bank.

    With `boat_rule`, missionaries may not be outnumbered inside the boat either.
    """

    missionaries: int = 3
    cannibals: int = 3
    boat: int = 2
    boat_rule: bool = False

    def __post_init__(self) -> None:
        LIMITS.check(self)

    @property
    def start(self) -> State:
        return State(self.missionaries, self.cannibals, Side.LEFT)

    @property
    def goal(self) -> State:
        """Nobody on the left bank. With nobody to ship, that is the start."""
        return State(0, 0, Side.RIGHT) if self.missionaries + self.cannibals else self.start

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """Every way to fill the boat, in the order tried: M, C, MM, MC, CC, …"""
        sizes = range(1, self.boat + 1)
        return tuple(Move(size - c, c) for size in sizes for c in range(size + 1))

    @property
    def allowed_moves(self) -> list[Move]:
        return [move for move in self.moves if not self.breaks_boat_rule(move)]

    def states(self) -> Iterator[State]:
        """Every combination of people and boat, safe or not."""
        for missionaries in range(self.missionaries + 1):
            for cannibals in range(self.cannibals + 1):
                for side in (Side.LEFT, Side.RIGHT):
                    yield State(missionaries, cannibals, side)

    def bank(self, state: State, side: Side) -> People:
        if side is Side.LEFT:
            return People(state.missionaries, state.cannibals)
        return People(self.missionaries - state.missionaries, self.cannibals - state.cannibals)

    def exists(self, state: State) -> bool:
        """Whether this puzzle has the people for the state."""
        return (
            0 <= state.missionaries <= self.missionaries and 0 <= state.cannibals <= self.cannibals
        )

    def is_safe(self, state: State) -> bool:
        missionaries, cannibals, _ = state
        return not (
            outnumbered(missionaries, cannibals)
            or outnumbered(self.missionaries - missionaries, self.cannibals - cannibals)
        )

    def danger(self, state: State) -> str:
        """Why a state is unsafe; empty if it is safe."""
        for side in Side:
            if outnumbered(*(people := self.bank(state, side))):
                return f"{side.word.capitalize()} bank: {people.danger}"
        return ""

    def breaks_boat_rule(self, move: Move) -> bool:
        return self.boat_rule and outnumbered(*move)

    def refusal(self, state: State, move: Move) -> Refusal | None:
        """Why a move may not be made from a state, or None if it may."""
        if move.size == 0:
            return Refusal(Fault.IMPOSSIBLE, "The boat cannot cross empty")
        if move.size > self.boat:
            crowd = count(move.size, "person", "people")
            return Refusal(Fault.IMPOSSIBLE, f"{crowd} in a boat for {self.boat}")
        if not self.exists(after := state.after(move)):
            return Refusal(Fault.IMPOSSIBLE, f"Not enough people on the {state.boat.word} bank")
        if self.breaks_boat_rule(move):
            return Refusal(Fault.UNSAFE, f"In the boat: {move.danger}")
        return None if self.is_safe(after) else Refusal(Fault.UNSAFE, self.danger(after))

    def next_states(self, state: State) -> list[State]:
        """The safe states that are one crossing away, in move order.

        This is a quicker way to compute:
            [state.after(move) for move in self.moves if self.refusal(state, move) is None]
        """
        return self._table.around(state)

    @property
    def states_examined(self) -> int:
        """How many states `next_states` has looked at so far: a measure of progress."""
        return len(self._table)

    @cached_property
    def _table(self) -> "_SafeStates":
        return _SafeStates(self)


class _SafeStates(dict[int, State | None]):
    """States by number, each judged once; None stands for one that the rules forbid.

    The numbers are chosen so that a move always adds the same amount. Trying a move is
    then one addition and one look-up, which is several times faster than building a state.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        # Wide enough that shipping too many cannibals cannot spill into the next row.
        self.row = puzzle.cannibals + puzzle.boat + 1
        moves = puzzle.allowed_moves
        self.jumps = {
            here.boat: [self.number(here.after(move)) - self.number(here) for move in moves]
            for here in (State(0, 0, side) for side in Side)
        }

    def number(self, state: State) -> int:
        missionaries, cannibals, boat = state
        return 2 * (missionaries * self.row + cannibals) + (boat == "R")

    def around(self, state: State) -> list[State]:
        here = self.number(state)
        return [found for jump in self.jumps[state.boat] if (found := self[here + jump])]

    def __missing__(self, number: int) -> State | None:
        missionaries, cannibals = divmod(number // 2, self.row)
        state = State(missionaries, cannibals, Side.RIGHT if number % 2 else Side.LEFT)
        allowed = self.puzzle.exists(state) and self.puzzle.is_safe(state)
        self[number] = found = state if allowed else None
        return found
