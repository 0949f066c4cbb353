"""Run the real search alongside a student's trace, in whatever order they try the moves."""

from collections.abc import Sequence
from typing import NamedTuple

from mc.frontier import Frontier, Strategy
from mc.people import State
from mc.puzzle import Puzzle
from mc.search import search


class Followed(NamedTuple):
    matched: int  # how many of the student's removals were right
    expected: list[State]  # what could be removed next; empty if the search is over


class Follower(Frontier):
    """A frontier that removes what the student removed, if some move order would.

    The states that one iteration adds form a batch. Move order can only shuffle a batch,
    so a right program always removes a member of the batch that is next in line.
    """

    def __init__(self, strategy: Strategy, removals: Sequence[State]) -> None:
        super().__init__(strategy)
        self.removals = removals
        self.matched = 0
        self.batch_of: list[int] = []  # by ticket

    @property
    def end(self) -> int:
        return -1 if self.newest_first else 0

    def add(self, state: State) -> None:
        # A queue never gets round to what stands further back than the trace is long.
        if self.newest_first or self.tickets < len(self.removals) + 100:
            self.batch_of.append(self.matched)
            super().add(state)

    def next_batch(self) -> list[State]:
        """The states that could be removed next, from the removing end inwards."""
        in_turn = reversed(self.waiting) if self.newest_first else iter(self.waiting)
        batch: list[State] = []
        for ticket, state in in_turn:
            if self.batch_of[ticket] != self.batch_of[self.waiting[self.end][0]]:
                break
            batch.append(state)
        return batch

    def remove(self) -> tuple[int, State]:
        inwards = self.next_batch().index(self.removals[self.matched])
        chosen = self.end - inwards if self.newest_first else inwards
        self.waiting[self.end], self.waiting[chosen] = self.waiting[chosen], self.waiting[self.end]
        self.matched += 1
        return super().remove()

    def follow(self, puzzle: Puzzle) -> Followed:
        steps = search(self, puzzle.start, puzzle.goal, puzzle.next_states)
        expected = [puzzle.start]
        for state in self.removals:
            if state not in expected:
                break
            expected = [] if next(steps).removed == puzzle.goal else self.next_batch()
        return Followed(self.matched, expected)


class MarksOnRemoval(Follower):
    """A common mistake: a state counts as seen only once it has been removed."""

    def __init__(self, removals: Sequence[State]) -> None:
        super().__init__(Strategy.UNCHECKED, removals)

    def remove(self) -> tuple[int, State]:
        ticket, state = super().remove()
        self.repeats.add(state)
        return ticket, state


class RemovesNewest(Follower):
    """A common mistake: the strategy's own repeat check, but on a stack."""

    def __init__(self, strategy: Strategy, removals: Sequence[State]) -> None:
        super().__init__(strategy, removals)
        self.newest_first = True
