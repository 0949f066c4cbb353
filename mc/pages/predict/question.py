"""One question about a recorded search, and the mistakes in an answer to it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from mc.course.faults import fault
from mc.search import GoalTest
from mc.state import Move, State
from mc.trace import Iteration, Trace


class Slip(Enum):
    WRONG_END = auto()
    MIDDLE = auto()
    WRONG_ENTRY = auto()
    UNSAFE = auto()
    REPEAT = auto()
    PAST_THE_GOAL = auto()
    PAST_THE_LIMIT = auto()
    LEFT_OUT_AGAIN = auto()  # it was added before, and this search adds it again
    MISSED_MOVE = auto()


class Mistake(NamedTuple):
    slip: Slip
    state: State | None = None


class Additions(NamedTuple):
    """The moves whose states a student puts ahead of those waiting, and behind them."""

    front: tuple[Move, ...] = ()
    rear: tuple[Move, ...] = ()

    def without(self, move: Move) -> "Additions":
        front, rear = (tuple(other for other in end if other != move) for end in self)
        return Additions(front, rear)


@dataclass(frozen=True)
class Question:
    """Given the queue at a step, what does the next iteration do?"""

    trace: Trace
    step: int

    @cached_property
    def node(self) -> int:
        """The one that is removed."""
        return self.trace.removed[self.step]

    @property
    def begins_a_run(self) -> bool:
        """Whether deepening starts afresh with it, after an earlier run."""
        return self.step + 1 in self.trace.run_starts[1:]

    @cached_property
    def waiting(self) -> list[int]:
        """Between two runs nothing waits, so the question begins with the new run's start."""
        return self.trace.waiting(self.step) or [self.node]

    @cached_property
    def truth(self) -> Iteration:
        return self.trace.step(self.step + 1)

    @cached_property
    def added_before(self) -> dict[State, None]:
        """In this run, and in order."""
        start = self.trace.way_to(self.node)[0]
        return dict.fromkeys(
            self.trace.states[start : max(self.trace.totals[self.step], start + 1)]
        )

    @cached_property
    def offers(self) -> dict[Move, State]:
        """Where each move that has the people would lead, safe or not."""
        puzzle = self.trace.puzzle
        states = {move: self.truth.removed.after(move) for move in puzzle.moves}
        return {move: state for move, state in states.items() if puzzle.exists(state)}

    def possible(self, additions: Additions) -> Additions:
        """As much of an answer from a link as could have been given to this question."""
        front = tuple(move for move in dict.fromkeys(additions.front) if move in self.offers)
        rear = (move for move in dict.fromkeys(additions.rear) if move in self.offers)
        return Additions(front, tuple(move for move in rear if move not in front))

    def removal_mistakes(self, pick: int) -> list[Mistake]:
        """`pick` is a place in the queue, where 0 is the end that the search removes from."""
        pick = min(pick, len(self.waiting) - 1)
        if pick == 0:
            return []
        slip = Slip.WRONG_END if pick == len(self.waiting) - 1 else Slip.MIDDLE
        return [Mistake(slip, self.trace.states[self.waiting[pick]])]

    def addition_mistakes(self, additions: Additions) -> list[Mistake]:
        """The added states may come in any order."""
        given = [self.offers[move] for move in (*additions.front, *additions.rear)]
        at_the_wrong_end = additions.rear if self.trace.newest_first else additions.front
        found = [Mistake(Slip.WRONG_ENTRY)] if at_the_wrong_end else []
        found += [self.why_not(state) for state in given if state not in self.truth.added]
        found += [self.why(state) for state in self.truth.added if state not in given]
        return list(dict.fromkeys(found))

    def why_not(self, state: State) -> Mistake:
        """The mistake of adding an offered state that the search does not add."""
        puzzle, removed = self.trace.puzzle, self.truth.removed
        if removed == puzzle.goal:
            return Mistake(Slip.PAST_THE_GOAL)
        if self.node in self.trace.cut_off:
            return Mistake(Slip.PAST_THE_LIMIT)
        if fault(puzzle, removed, removed.move_to(state)):
            return Mistake(Slip.UNSAFE, state)
        safe = puzzle.next_states(removed)
        tests_early = self.trace.goal_test is GoalTest.GENERATED
        if tests_early and puzzle.goal in safe[: safe.index(state) + 1]:
            return Mistake(Slip.PAST_THE_GOAL)
        return Mistake(Slip.REPEAT, state)

    def why(self, state: State) -> Mistake:
        """The mistake of leaving out a state that the search adds."""
        is_old = state in self.added_before
        return Mistake(Slip.LEFT_OUT_AGAIN if is_old else Slip.MISSED_MOVE, state)

    def pitfalls(self) -> set[Slip]:
        """The mistakes that this question gives room for, and so what it teaches."""
        added = self.truth.added
        slips = {self.why_not(state).slip for state in self.offers.values() if state not in added}
        slips |= {self.why(state).slip for state in added}
        if self.trace.lengths[self.step] > 1:
            slips.add(Slip.WRONG_END)
        return slips
