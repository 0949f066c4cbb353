"""Run a search alongside a student's trace, in whatever order they try the moves."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mc.frontier import Frontier, Node
from mc.search import Search, Step
from mc.state import State

MOST_SIBLINGS = 200  # more than any boat has loads


class Operation(NamedTuple):
    adds: bool  # or else it removes
    state: State


class Followed(NamedTuple):
    matched: int  # how many of the operations were right
    expected: Operation | None  # what could come next, unless the search is over
    last: Step | None  # the latest iteration whose removal was right

    def iteration(self, trace: Sequence[Operation]) -> int:
        """The one in which the trace parts from what was followed."""
        removals = sum(not adds for adds, _ in trace[: self.matched])
        theirs = trace[self.matched] if self.matched < len(trace) else None
        is_about_an_addition = not theirs or theirs.adds or (self.expected and self.expected.adds)
        return max(1, removals) if is_about_an_addition else removals + 1


def follow(search: Search, trace: Sequence[Operation], is_log: bool) -> Followed:
    """A log shows the whole queue, so each of its operations is right or wrong where it stands."""
    matched, last = 0, None

    def takes(adds: bool, state: State | None) -> bool:
        nonlocal matched
        is_next = matched < len(trace) and trace[matched] == (adds, state)
        matched += is_next
        return is_next

    takes(True, search.puzzle.start)  # printing that is optional
    for step in in_their_order(search, trace, is_log):
        if last and not step.node.parent:  # deepening begins a new run
            takes(True, search.puzzle.start)
        if not takes(False, step.removed):
            return Followed(matched, Operation(False, step.removed), last)
        last, additions = step, step.added if is_log else []
        if is_log and step.goal and search.test_early:  # the goal may be added too, in any place
            goal, ahead = Operation(True, step.goal.state), trace[matched:][: len(additions) + 1]
            if goal in ahead:
                additions.insert(ahead.index(goal), goal.state)
        for state in additions:
            if not takes(True, state):
                return Followed(matched, Operation(True, state), last)
    if search.test_early and not is_log and (last is None or last.goal):
        takes(False, search.goal)  # it is never removed, but it may be printed last
    return Followed(matched, None, last)


def in_their_order(search: Search, trace: Sequence[Operation], is_log: bool) -> Iterator[Step]:
    """The search's steps, where each iteration does as the trace did if some move order would."""
    if is_log:
        return _adding_in_order(search, trace)
    wanted = (state for _, state in trace)
    return replace(
        search,
        frontier=lambda: Follower(search.frontier(), wanted, len(trace)),
        next_states=cache(search.next_states),
    ).steps()


def iterations(log: Sequence[Operation]) -> Iterator[tuple[State, tuple[State, ...]]]:
    """Each state that a log removes, with those that it adds before the next removal."""
    removals = [at for at, operation in enumerate(log) if not operation.adds]
    for at, end in zip(removals, [*removals[1:], len(log)], strict=False):
        yield log[at].state, tuple([operation.state for operation in log[at + 1 : end]])


def _adding_in_order(search: Search, log: Sequence[Operation]) -> Iterator[Step]:
    turns = (added for _, added in iterations(log))
    theirs = next(turns, ())

    @cache
    def ordered(state: State, added: tuple[State, ...]) -> list[State]:
        """The safe next states: those that the log added, in its order, and then the others.

        The early goal test never gets to the others, because the goal is put before them.
        """
        safe = search.next_states(state)
        first = [one for one in dict.fromkeys(added) if one in safe]
        if search.test_early and search.goal in safe:
            return [*(one for one in first if one != search.goal), search.goal]
        return first + [one for one in safe if one not in first]

    following = replace(search, next_states=lambda state: ordered(state, theirs))
    for step in following.steps():
        yield step
        theirs = next(turns, ())


class Follower(Frontier):
    """Makes another frontier remove the states that are wanted, where some move order would.

    Move order can only shuffle the children of one node. So a right program always removes
    the node that is next in line, or one of its siblings.
    """

    def __init__(self, inner: Frontier, wanted: Iterator[State], most: int) -> None:
        self.inner, self.wanted, self.most, self.nodes = inner, wanted, most, inner.nodes

    def add(self, node: Node) -> None:
        # A queue never gets round to what stands further back than the trace is long.
        if self.inner.newest_first or len(self.nodes) < self.most + MOST_SIBLINGS:
            self.inner.add(node)

    def is_repeat(self, state: State) -> bool:
        return self.inner.is_repeat(state)

    def remove(self) -> Node:
        nodes, wanted = self.nodes, next(self.wanted, None)
        first, onward = (-1, -1) if self.inner.newest_first else (0, 1)
        for at in range(first, first + onward * len(nodes), onward):
            if nodes[at].parent is not nodes[first].parent:
                break
            if nodes[at].state == wanted:
                nodes[first], nodes[at] = nodes[at], nodes[first]
                break
        return self.inner.remove()
