"""A recorded search: how it ended, its counts, its path, and the queue at any step."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from mc.frontier import Repeat, Strategy
from mc.people import State
from mc.puzzle import Puzzle
from mc.search import Step, path_to, solve, steps

DEFAULT_LIMIT = 50_000


class Outcome(StrEnum):
    SOLVED = "solved"
    EXHAUSTED = "exhausted"
    REPEATS = "repeats"
    STOPPED = "stopped"
    UNSAFE_START = "unsafe-start"


@dataclass
class Trace:
    """What changed at each iteration. Step 0 is the start; step i follows iteration i.

    It holds no copies of the queue: unchecked 3/3/2 makes 40,000 changes, but its
    queues add up to 95 million entries.
    """

    puzzle: Puzzle
    strategy: Strategy
    outcome: Outcome = Outcome.EXHAUSTED
    repeats_iteration: int | None = None  # the earlier step whose queue equals the last one
    states: list[State] = field(default_factory=list, repr=False)  # by ticket
    parents: list[int] = field(default_factory=list, repr=False)  # by ticket
    removed: list[int] = field(default_factory=list, repr=False)  # each iteration's ticket
    issued: list[int] = field(default_factory=list, repr=False)  # tickets so far, by step

    @property
    def iterations(self) -> int:
        return len(self.removed)

    @property
    def added(self) -> int:
        return len(self.states)

    @cached_property
    def added_again(self) -> int:
        return len(self.states) - len(set(self.states))

    @cached_property
    def lengths(self) -> list[int]:
        """The queue's length at each step."""
        return [issued - step for step, issued in enumerate(self.issued)]

    @cached_property
    def peak_queue(self) -> int:
        return max(self.lengths)

    @cached_property
    def path(self) -> list[State] | None:
        """The path that this search found. A stack's need not be a shortest one."""
        if self.outcome is not Outcome.SOLVED:
            return None
        return path_to(self.removed[-1], self.states, self.parents)

    @property
    def crossings(self) -> int | None:
        return len(self.path) - 1 if self.path else None

    @cached_property
    def shortest(self) -> list[State] | None:
        """The puzzle's true answer, whatever this search found."""
        return solve(self.puzzle)

    def step(self, iteration: int) -> Step:
        """What an iteration did, counting from 1."""
        if not 1 <= iteration <= self.iterations:
            raise IndexError(f"iteration {iteration} is not between 1 and {self.iterations}")
        ticket = self.removed[iteration - 1]
        added = self.states[self.issued[iteration - 1] : self.issued[iteration]]
        return Step(self.states[ticket], added, ticket)

    def queue(self, step: int) -> list[State]:
        """The waiting states at a step, the next one to be removed first."""
        if not 0 <= step <= self.iterations:
            raise IndexError(f"step {step} is not between 0 and {self.iterations}")
        if not self.strategy.newest_first:
            return self.states[step : self.issued[step]]
        gone = set(self.removed[:step])
        return [self.states[t] for t in reversed(range(self.issued[step])) if t not in gone]


def record(
    puzzle: Puzzle, strategy: Strategy | str = Strategy.SIMPLIFIED, limit: int | None = None
) -> Trace:
    """Run a search until it ends, provably never will, or has added more than `limit` states.

    By default only the searches that can go on forever have a limit.
    """
    strategy = Strategy(strategy)
    if not puzzle.is_safe(puzzle.start):
        return Trace(puzzle, strategy, Outcome.UNSAFE_START, issued=[0])
    if limit is None and strategy.repeat is not Repeat.EVER_ADDED:
        limit = DEFAULT_LIMIT

    goal = puzzle.goal
    trace = Trace(puzzle, strategy, states=[puzzle.start], parents=[0], issued=[1])
    queues = _QueuesSeen(trace) if strategy.repeat is Repeat.IN_QUEUE_NOW else None
    for removed, added, ticket in steps(puzzle, strategy):
        trace.removed.append(ticket)
        trace.states += added
        trace.parents += [ticket] * len(added)
        trace.issued.append(len(trace.states))
        if removed == goal:
            trace.outcome = Outcome.SOLVED
        elif queues and (earlier := queues.match()) is not None:
            trace.outcome, trace.repeats_iteration = Outcome.REPEATS, earlier
            break
        elif limit is not None and len(trace.states) > limit:
            trace.outcome = Outcome.STOPPED
            break
    return trace


class _QueuesSeen:
    """Finds a queue that has been seen before.

    The queue is all that the simplified search remembers. So once a queue comes back,
    everything that followed it comes back too, forever.
    """

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.alike: dict[tuple[State, State, int], list[int]] = {}
        self.match()

    def match(self) -> int | None:
        """The earlier step whose queue equals the latest one, if there is one."""
        trace, step = self.trace, self.trace.iterations
        if step == trace.added:
            return None
        # Whole queues are compared only when their front, rear and length agree.
        alike = self.alike.setdefault(
            (trace.states[step], trace.states[-1], trace.added - step), []
        )
        for earlier in alike:
            if trace.queue(earlier) == trace.queue(step):
                return earlier
        alike.append(step)
        return None
