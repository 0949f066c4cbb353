"""The search loop. Start reading here; `frontier.py` has the queue and `puzzle.py` the rules."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mc.frontier import Frontier, Strategy
from mc.people import State
from mc.puzzle import Puzzle


class Step(NamedTuple):
    """What one iteration did to the queue."""

    removed: State
    added: list[State]
    ticket: int  # the removed state was number 0, 1, 2, … to join; `solve` finds parents by it


def search(
    queue: Frontier, start: State, goal: State | None, next_states: Callable[[State], list[State]]
) -> Iterator[Step]:
    """The one loop behind all four strategies. It pauses after each iteration.

    With no goal, it goes on until the queue is empty.
    """
    queue.add(start)
    while queue:
        ticket, state = queue.remove()
        if state == goal:
            yield Step(state, [], ticket)
            return
        added = [new for new in next_states(state) if new not in queue.repeats]
        for new in added:
            queue.add(new)
        yield Step(state, added, ticket)


def steps(puzzle: Puzzle, strategy: Strategy | str = Strategy.SIMPLIFIED) -> Iterator[Step]:
    """Search a puzzle, one step per iteration. Some searches never end: stop when you like.

    >>> first = next(steps(Puzzle(3, 3)))
    >>> print(first.removed, "adds", *first.added)
    3,3,L adds 3,2,R 2,2,R 3,1,R
    """
    queue = Frontier(Strategy(strategy))
    if puzzle.is_safe(puzzle.start):
        yield from search(queue, puzzle.start, puzzle.goal, puzzle.next_states)


def solve(puzzle: Puzzle) -> list[State] | None:
    """The states of a shortest path, start and goal included, or None if there is none.

    >>> print(*solve(Puzzle(2, 1)))
    2,1,L 0,1,R 1,1,L 0,0,R
    """
    goal = puzzle.goal
    states, parents = [puzzle.start], [0]
    for removed, added, ticket in steps(puzzle, Strategy.ENHANCED):
        if removed == goal:
            return path_to(ticket, states, parents)
        states += added
        parents += [ticket] * len(added)
    return None


def path_to(ticket: int, states: Sequence[State], parents: Sequence[int]) -> list[State]:
    """Follow parents from a ticket back to the start, which holds ticket 0."""
    path = [states[ticket]]
    while ticket != 0:
        ticket = parents[ticket]
        path.append(states[ticket])
    return path[::-1]
