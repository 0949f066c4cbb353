"""Each node's status at every moment of a search, for the player and for the slides.

A moment is a line within a step. What is recorded is when nodes change, so to show a moment is
only to apply the changes up to it.
"""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from mc.course.settings import Settings
from mc.course.words import Words
from mc.parts.player.script import scripts
from mc.search import GoalTest
from mc.state import State
from mc.trace import NO_PARENT, Trace

MOMENTS_A_STEP = 64  # more than any iteration has lines
LAST_LINE = MOMENTS_A_STEP - 1
# A state has many nodes. In a diagram it takes the latest status in this list that one of them has.
RANK = ["", "done", "cut", "waiting", "new", "path", "current", "focus"]


def moment(step: int, line: int = LAST_LINE) -> int:
    """Without a line, the moment when the whole step is done."""
    return step * MOMENTS_A_STEP + line


class Change(NamedTuple):
    """Nodes that take a status, each at its moment, in order of time."""

    status: str
    nodes: list[int]
    moments: list[int]


class Replay:
    """A trace's nodes. A goal that was met on generation is never added, but comes last here.

    Only a search that `is_alone` in its player goes on to read its path back.
    """

    def __init__(
        self, settings: Settings, trace: Trace, is_alone: bool = True, is_right: bool = True
    ) -> None:
        self.trace, self.words = trace, Words(settings)
        self.scripts, self.script_at = scripts(self.words, trace, is_right)
        self.states, self.parents = list(trace.states), list(trace.parents)
        self.depths = list(trace.depths)
        self.added_at: list[int] = [0] if trace.added else []  # by node: the moment
        self.added_by = list(self.added_at)  # by node: its move's place among those tried
        self.removed_at: list[int] = []  # by iteration
        self._time_the_nodes()
        self.changes = self._searching()

        # The nodes from the start to the goal, if the search met it.
        self.way = trace.way_to(trace.removed[-1]) if trace.path and trace.removed else []
        if self.way and trace.goal_test is GoalTest.GENERATED:
            self._add_early_goal()
        # After the iterations, each crossing of the path takes a step back and a step forwards.
        self.path = (trace.path or []) if is_alone else []
        self.last_step = last_step(trace)
        if self.path[1:]:
            self.changes += self._reading_back()

    def statuses(self, now: int) -> dict[int, str]:
        """The nodes that are there at a moment. Of two changes, the later in the list wins."""
        found: dict[int, str] = {}
        for status, nodes, moments in self.changes:
            found |= dict.fromkeys(nodes[: bisect_right(moments, now)], status)
        return {node: status for node, status in found.items() if status}

    def arrivals(self) -> dict[State, int]:
        """The first node of each state."""
        return {state: node for node, state in reversed(list(enumerate(self.states)))}

    def again(self) -> list[int]:
        """By node: 1 if its run has added its state before, or else 0."""
        marks, seen = [], set[State]()
        for state, parent in zip(self.states, self.parents, strict=True):
            if parent == NO_PARENT:
                seen.clear()
            marks.append(int(state in seen))
            seen.add(state)
        return marks

    def _time_the_nodes(self) -> None:
        trace = self.trace
        places = {move: place for place, move in enumerate(trace.puzzle.moves)}

        @cache
        def place_of(here: State, there: State) -> int:
            return places.get(here.move_to(there), 0)  # a mistake may make a move that is none

        for iteration, node in enumerate(trace.removed, start=1):
            before, began = self.scripts[self.script_at[iteration]].before, moment(iteration, 0)
            if node and trace.parents[node] == NO_PARENT:
                self.added_at.append(began + before.index("remove"))
                self.added_by.append(0)
            self.removed_at.append(began + before.index("remove") + 1)
            for child in trace.children(iteration):
                place = place_of(trace.states[node], trace.states[child])
                self.added_by.append(place)
                self.added_at.append(began + len(before) + place + 1)

    def _searching(self) -> list[Change]:
        trace = self.trace
        nodes = list(range(trace.added))
        next_step = [moment(at // MOMENTS_A_STEP + 1, 0) if at else 0 for at in self.added_at]
        left_at = [moment(iteration + 1, 0) for iteration in range(1, trace.iterations + 1)]
        cut = [at for at, node in enumerate(trace.removed) if node in trace.cut_off]
        gone = Change("", [], [])  # when a new run begins
        for run, iteration in zip(trace.runs(), trace.run_starts[1:], strict=False):
            gone.nodes.extend(run)
            gone.moments.extend([moment(iteration, 0)] * len(run))
        return [
            Change("new", nodes, list(self.added_at)),
            Change("waiting", nodes, next_step),
            Change("current", trace.removed, self.removed_at),
            Change("done", trace.removed, left_at),
            Change("cut", [trace.removed[at] for at in cut], [left_at[at] for at in cut]),
            gone,
        ]

    def _add_early_goal(self) -> None:
        trace, parent = self.trace, self.way[-1]
        last_move = self.states[parent].move_to(trace.puzzle.goal)
        moves_tried = [*trace.puzzle.moves, last_move].index(last_move) + 1
        lines = len(self.scripts[self.script_at[-1]].before) + moves_tried
        self.way.append(len(self.states))
        self.states.append(trace.puzzle.goal)
        self.parents.append(parent)
        self.depths.append(self.depths[parent] + 1)
        self.added_at.append(moment(trace.iterations, lines))
        self.changes.append(Change("path", self.way[-1:], self.added_at[-1:]))

    def _reading_back(self) -> list[Change]:
        """From the goal back to the start, and then forwards, one node at a time is in focus."""
        goal_step, crossings = self.trace.iterations, len(self.way) - 1

        def one_by_one(status: str, nodes: list[int], first_step: int) -> Change:
            return Change(status, nodes, [moment(first_step + at, 0) for at in range(len(nodes))])

        return [
            one_by_one("focus", self.way[-2::-1], goal_step + 1),
            one_by_one("path", self.way[::-1], goal_step + 1),
            one_by_one("focus", self.way[1:], goal_step + crossings + 1),
            one_by_one("path", self.way[1:], goal_step + crossings + 2),
        ]


def last_step(trace: Trace) -> int:
    return trace.iterations + 2 * (trace.crossings or 0)
