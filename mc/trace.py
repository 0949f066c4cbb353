"""A recorded search: how it ended, its counts, its tree, and the queue at any step."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from mc.frontier import Node, Repeat
from mc.puzzle import Puzzle
from mc.search import GoalTest, Search, Step, solve
from mc.state import State

MOST_ADDED = 50_000  # states, for a search that could go on for too long
NO_PARENT = -1


class Outcome(StrEnum):
    SOLVED = "solved"
    EXHAUSTED = "exhausted"
    REPEATS = "repeats"
    CUTOFF = "cutoff"
    STOPPED = "stopped"
    UNSAFE_START = "unsafe-start"
    HIDDEN = "hidden"  # the rest would give the solution away
    LOGGED = "logged"  # a student's log, which does not say how it ends


class Iteration(NamedTuple):
    removed: State
    added: list[State]
    parent: State | None  # of the removed state, like its depth
    depth: int


@dataclass
class Trace:
    """What changed at each iteration. Step 0 is the start; step i follows iteration i.

    Nodes are numbered as they are added. There are no copies of the queue: unchecked 3/3/2
    makes 40,000 changes, but its queues add up to 95 million entries.

    A search that deepens has many runs. Each later run adds its start, and removes it, in one
    iteration.
    """

    puzzle: Puzzle
    strategy: str
    goal_test: GoalTest
    newest_first: bool
    repeat: Repeat
    depth_limit: int | None
    deepens: bool
    outcome: Outcome = Outcome.EXHAUSTED
    repeats_iteration: int | None = None  # the earlier step whose queue equals the last one
    path: list[State] | None = field(default=None, repr=False)  # a stack's need not be shortest
    states: list[State] = field(default_factory=list, repr=False)  # by node
    parents: list[int] = field(default_factory=list, repr=False)  # by node
    depths: list[int] = field(default_factory=list, repr=False)  # by node
    removed: list[int] = field(default_factory=list, repr=False)  # each iteration's node
    totals: list[int] = field(default_factory=list, repr=False)  # nodes so far, by step
    run_starts: list[int] = field(default_factory=list, repr=False)  # each run's first iteration
    cut_off: set[int] = field(default_factory=set, repr=False)  # removed at the depth limit

    @property
    def iterations(self) -> int:
        return len(self.removed)

    @property
    def added(self) -> int:
        return len(self.states)

    @property
    def expanded(self) -> int:
        """How many removed states had their moves tried: not the goal, nor one that was cut off."""
        removed_goal = self.path is not None and self.goal_test is GoalTest.REMOVED
        return self.iterations - len(self.cut_off) - (1 if removed_goal else 0)

    @property
    def crossings(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    @property
    def has_ended(self) -> bool:
        """Whether the search itself is over, and not only the record of it."""
        ends = (Outcome.SOLVED, Outcome.EXHAUSTED, Outcome.CUTOFF, Outcome.UNSAFE_START)
        return self.outcome in ends

    @cached_property
    def lengths(self) -> list[int]:
        """The queue's length at each step."""
        return [total - step for step, total in enumerate(self.totals)]

    @cached_property
    def peak_queue(self) -> int:
        return max(self.lengths)

    @cached_property
    def most_held(self) -> int:
        """The most states held at once: those waiting, and those remembered to spot repeats."""
        if self.repeat in (Repeat.EVER_ADDED, Repeat.REMOVED):
            return len({self.states[node] for node in self.removed}) + self.lengths[-1]
        if self.repeat is Repeat.ON_PATH:
            moments = zip(self.removed, self.lengths[1:], strict=True)
            return max((self.depths[node] + 1 + waiting for node, waiting in moments), default=0)
        return self.peak_queue

    @cached_property
    def shortest(self) -> list[State] | None:
        """The puzzle's true answer, whatever this search found."""
        return solve(self.puzzle)

    def parent(self, node: int) -> State | None:
        return None if self.parents[node] == NO_PARENT else self.states[self.parents[node]]

    def way_to(self, node: int) -> list[int]:
        """The nodes from the start to this one."""
        way = []
        while node != NO_PARENT:
            way.append(node)
            node = self.parents[node]
        return way[::-1]

    def children(self, iteration: int) -> range:
        """The nodes that were added as the next states of the one that an iteration removed."""
        after_new_start = self.removed[iteration - 1] + 1
        return range(max(self.totals[iteration - 1], after_new_start), self.totals[iteration])

    def step(self, iteration: int) -> Iteration:
        """What an iteration did, counting from 1."""
        if not 1 <= iteration <= self.iterations:
            raise IndexError(f"iteration {iteration} is not between 1 and {self.iterations}")
        node = self.removed[iteration - 1]
        added = [self.states[child] for child in self.children(iteration)]
        return Iteration(self.states[node], added, self.parent(node), self.depths[node])

    def waiting(self, step: int) -> list[int]:
        """The waiting nodes at a step, the next one to be removed first."""
        if not 0 <= step <= self.iterations:
            raise IndexError(f"step {step} is not between 0 and {self.iterations}")
        if not self.newest_first:
            return list(range(step, self.totals[step]))
        gone = set(self.removed[:step])
        return [node for node in reversed(range(self.totals[step])) if node not in gone]

    def queue(self, step: int) -> list[State]:
        """The states of those nodes."""
        return [self.states[node] for node in self.waiting(step)]

    def hidden_after(self, step: int) -> "Trace":
        """The same trace up to a step, with nothing of what follows."""
        total, removed = self.totals[step], self.removed[:step]
        return replace(
            self,
            outcome=Outcome.HIDDEN,
            repeats_iteration=None,
            path=None,
            states=self.states[:total],
            parents=self.parents[:total],
            depths=self.depths[:total],
            removed=removed,
            totals=self.totals[: step + 1],
            run_starts=[iteration for iteration in self.run_starts if iteration <= step],
            cut_off=self.cut_off.intersection(removed),
        )

    def limit_at(self, iteration: int) -> int | None:
        """The depth limit that is in force."""
        return bisect_right(self.run_starts, iteration) - 1 if self.deepens else self.depth_limit

    def runs(self) -> list[range]:
        """The nodes of each run. Only a search that deepens has more than one."""
        starts = [self.removed[iteration - 1] for iteration in self.run_starts]
        return [range(first, end) for first, end in pairwise([*starts, self.added])]


def record(
    puzzle: Puzzle,
    strategy: str = "simplified",
    limit: int | None = None,
    goal_test: str = GoalTest.REMOVED,
    depth: int | None = None,
) -> Trace:
    """Run a search until it ends, provably never will, or has added more than `limit` states.

    By default there is a limit unless the search adds each state only once.
    """
    search = Search.of(puzzle, strategy, goal_test, depth)
    if limit is None and search.frontier().repeat is not Repeat.EVER_ADDED:
        limit = MOST_ADDED
    return record_search(search, strategy, limit)


def record_search(
    search: Search, strategy: str, limit: int | None, steps: Iterator[Step] | None = None
) -> Trace:
    """Record any search, also one with a mistake, or with other steps. `strategy` is its name."""
    puzzle, frontier = search.puzzle, search.frontier()
    trace = Trace(
        puzzle,
        strategy,
        GoalTest.GENERATED if search.test_early else GoalTest.REMOVED,
        frontier.newest_first,
        frontier.repeat,
        search.depth_limit,
        search.deepens,
        totals=[0],
    )
    numbers: dict[Node, int] = {}  # of the nodes that are waiting
    # Other steps may change their move order, so a queue that comes back proves nothing of them.
    queues = _QueuesSeen(trace) if frontier.repeat is Repeat.WAITING and not steps else None
    for step in steps or search.steps():
        _note(trace, step, numbers)
        if step.goal:
            trace.outcome, trace.path = Outcome.SOLVED, step.goal.path()
            return trace
        if queues and (earlier := queues.earlier_step()) is not None:
            trace.outcome, trace.repeats_iteration = Outcome.REPEATS, earlier
            return trace
        if limit is not None and trace.added > limit:
            trace.outcome = Outcome.STOPPED
            return trace

    if puzzle.is_lost:
        trace.outcome = Outcome.UNSAFE_START
    elif not trace.iterations:  # the early goal test has passed the start itself
        trace.outcome, trace.path = Outcome.SOLVED, [puzzle.start]
    elif trace.cut_off and not trace.deepens:
        trace.outcome = Outcome.CUTOFF
    return trace


def _note(trace: Trace, step: Step, numbers: dict[Node, int]) -> None:
    """Add one iteration to a trace."""
    if step.node.parent is None:
        numbers[step.node] = _number(trace, step.node, NO_PARENT)
        trace.run_starts.append(trace.iterations + 1)
        trace.totals[0] = 1
    removed = numbers.pop(step.node)
    trace.removed.append(removed)
    if step.is_cut_off:
        trace.cut_off.add(removed)
    for child in step.children:
        numbers[child] = _number(trace, child, removed)
    trace.totals.append(len(trace.states))


def _number(trace: Trace, node: Node, parent: int) -> int:
    """Add a node to a trace, and give its number."""
    trace.states.append(node.state)
    trace.parents.append(parent)
    trace.depths.append(node.depth)
    return len(trace.states) - 1


class _QueuesSeen:
    """Finds a queue that has been seen before.

    The queue is all that the simplified search remembers. So once a queue comes back,
    everything that followed it comes back too, forever.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace, start = trace, trace.puzzle.start
        self.queue = deque([start])
        self.alike = {(start, start, 1): [0]}

    def earlier_step(self) -> int | None:
        """Take in the latest iteration. Gives the earlier step with the same queue, if any."""
        trace, queue = self.trace, self.queue
        if trace.newest_first:
            queue.pop()
        else:
            queue.popleft()
        queue.extend(trace.states[trace.totals[-2] :])
        if not queue:
            return None
        # Whole queues are compared only when their two ends and their length agree.
        alike = self.alike.setdefault((queue[0], queue[-1], len(queue)), [])
        for earlier in alike:
            if trace.queue(earlier) == trace.queue(trace.iterations):
                return earlier
        alike.append(trace.iterations)
        return None
