"""Four rules that make a log a right breadth-first search, whatever it does about repeats.

1. Oldest first. A state that is unsafe, or was removed before, may be thrown away without a line.
2. Legal crossings. An unsafe state may wait, but nothing is added from it.
3. Nothing left out: when an iteration ends, each safe next state has been added, now or earlier.
4. It stops at the goal, or when nothing new is waiting.

By 1 to 3, states first leave the queue in order of their distance. So the path is a shortest one.
"""

from collections import deque
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mc.check.follow import Followed, Operation
from mc.frontier import Node
from mc.puzzle import Puzzle
from mc.search import Step
from mc.state import State


class Ending(NamedTuple):
    """What the text says about its own end."""

    denial: int = 0  # the line after the log that says that there is no solution
    is_cut_short: bool = False

    @property
    def may_be_at_the_goal(self) -> bool:
        return not (self.denial or self.is_cut_short)


class Referee:
    """Replays a log on a queue. `held` says how far the rules hold, and what they call for next."""

    def __init__(self, puzzle: Puzzle, log: Sequence[Operation], ending: Ending) -> None:
        self.puzzle, self.ending = puzzle, ending
        self.safe_next, self.is_safe = cache(puzzle.next_states), cache(self._is_safe)
        start = Node(puzzle.start)
        self.queue, self.place_of = deque([start]), {start: 0}  # of each node's addition
        self.ever_added, self.ever_removed = {puzzle.start}, set[State]()
        self.thrown_away: set[State] = set()
        self.here: Node | None = None  # the node that was removed last
        self.is_second_visit = False
        self.forgets = False  # it has gone back and forth between two states, so it always will
        self.held = self._replay(log)

    def _replay(self, log: Sequence[Operation]) -> Followed:
        for place, (adds, state) in enumerate(log):
            if (place, adds, state) == (0, True, self.puzzle.start):
                continue  # printing that is optional
            if self.here and self.here.state == self.puzzle.goal:
                return self._up_to(place)
            if broken := self._add(place, state) if adds else self._remove(place, state):
                return broken
        return self._up_to(len(log), self._still_to_do())

    def _add(self, place: int, state: State) -> Followed | None:
        here = self.here
        if here and not self.is_safe(here.state):
            self.here = here.parent  # the fault is the addition that let it in
            return self._up_to(self.place_of[here])
        if here is None or not self._is_one_boatload(here.state, state):
            return self._up_to(place)
        if self.is_second_visit and here.parent and state == here.parent.state:
            self.forgets = True
        self.queue.append(Node(state, here))
        self.place_of[self.queue[-1]] = place
        self.ever_added.add(state)
        return None

    def _remove(self, place: int, state: State) -> Followed | None:
        if missing := self._left_out():
            return self._up_to(place, Operation(True, missing))
        for ahead, node in enumerate(self.queue):
            if node.state == state:
                self.thrown_away.update(self.queue.popleft().state for _ in range(ahead))
                self.here, self.is_second_visit = self.queue.popleft(), state in self.ever_removed
                self.ever_removed.add(state)
                return None
            if self._is_new(node.state):
                break
        return self._up_to(place, self._front())

    def _still_to_do(self) -> Operation | None:
        """Nothing, if the log may end here."""
        goal, here = self.puzzle.goal, self.here and self.here.state
        first_new = next((node.state for node in self.queue if self._is_new(node.state)), None)
        is_at_the_goal = first_new == goal or goal in self._due()
        if here == goal or (is_at_the_goal and self.ending.may_be_at_the_goal):
            return None
        if missing := self._left_out():
            return Operation(True, missing)
        return self._front() if first_new or not self.ending.denial else None

    def _due(self) -> list[State]:
        """The safe next states of the one that was removed last."""
        here = self.here
        return self.safe_next(here.state) if here and self.is_safe(here.state) else []

    def _left_out(self) -> State | None:
        return next((state for state in self._due() if state not in self.ever_added), None)

    def _front(self) -> Operation | None:
        return Operation(False, self.queue[0].state) if self.queue else None

    def _is_safe(self, state: State) -> bool:
        return self.puzzle.exists(state) and self.puzzle.is_safe(state)

    def _is_new(self, state: State) -> bool:
        return self.is_safe(state) and state not in self.ever_removed

    def _is_one_boatload(self, here: State, there: State) -> bool:
        return there in self.safe_next(here) or there in map(here.after, self.puzzle.allowed_moves)

    def _up_to(self, place: int, expected: Operation | None = None) -> Followed:
        here = self.here
        goal = here if here and here.state == self.puzzle.goal else None
        return Followed(place, expected, Step(here, [], goal) if here else None)
