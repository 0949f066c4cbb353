"""Where two searches part, and a puzzle on which a mistake does harm."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from mc.bugs import bugs
from mc.check.follow import Operation
from mc.check.rules import Ending, Referee
from mc.course.settings import Settings
from mc.puzzle import Puzzle
from mc.state import State
from mc.trace import Outcome, Trace

# Small enough to follow by eye.
SMALL_PUZZLES = [(3, 3, 2), (3, 3, 3), (2, 2, 2), (3, 2, 2), (4, 3, 3), (4, 4, 2), (5, 5, 4)]
SMALL_LIMIT = 500  # states


class Difference(NamedTuple):
    """The first step after which two searches are not alike. It lists nodes."""

    step: int
    missing: list[int]  # that wait in the first, with no match in the second
    extra: list[int]  # and the other way round


def first_difference(one: Trace, other: Trace) -> Difference | None:
    """Where only the recording of a search ends, that is no difference."""
    last = min(one.iterations, other.iterations)
    for step in range(1, last + 1):
        if not _are_alike(one, other, step):
            return Difference(step, _unmatched(one, other, step), _unmatched(other, one, step))
    for this, that in ((one, other), (other, one)):
        if this.has_ended and this.iterations < that.iterations:
            return Difference(last + 1, [], [])
        if this.path and this.iterations == that.iterations and that.has_ended and not that.path:
            return Difference(last, [], [])
    return None


def _are_alike(one: Trace, other: Trace, step: int) -> bool:
    """Whether two queues that were alike before a step still are. A long one is not copied."""
    if one.newest_first == other.newest_first:
        return one.step(step)[:2] == other.step(step)[:2]
    return one.queue(step) == other.queue(step)


def _unmatched(one: Trace, other: Trace, step: int) -> list[int]:
    theirs: Counter[State] = Counter(other.queue(step))
    unmatched = []
    for node in sorted(one.waiting(step)):
        if theirs[one.states[node]]:
            theirs[one.states[node]] -= 1
        else:
            unmatched.append(node)
    return unmatched


def illegal_crossing(trace: Trace) -> int:
    """The first crossing of a search's path that breaks a rule; 0 if none does."""
    for number, (here, there) in enumerate(pairwise(trace.path or []), start=1):
        if there not in trace.puzzle.next_states(here):
            return number
    return 0


def keeps_the_rules(trace: Trace) -> bool:
    """Whether Check would call its log a right breadth-first search, as far as it goes."""
    log = []
    for iteration, node in enumerate(trace.removed, start=1):
        log.append(Operation(False, trace.states[node]))
        log += [Operation(True, trace.states[child]) for child in trace.children(iteration)]
    held = Referee(trace.puzzle, log, Ending(denial=trace.outcome is Outcome.EXHAUSTED)).held
    return held.matched == len(log) and not (trace.has_ended and held.expected)


def does_harm(right: Trace, wrong: Trace) -> bool:
    """Whether a mistake gives a wrong answer, or none, or takes longer."""
    if illegal_crossing(wrong):
        return True
    is_worse = (wrong.crossings or 0) > (right.crossings or 0) or (right.path and not wrong.path)
    return right.has_ended and bool(is_worse or wrong.iterations > right.iterations)


def where_it_harms(settings: Settings, bug: str) -> Settings | None:
    """A small puzzle on which a mistake harms this search, or else the enhanced one."""
    given = settings.puzzle
    for strategy in (settings.strategy, "enhanced"):
        for m, c, boat in [
            *SMALL_PUZZLES,
            (given.boat, 0, given.boat),
            (0, given.boat, given.boat),
        ]:
            order = given.order if all(sum(move) <= boat for move in given.order) else ()
            puzzle = Puzzle(m, c, boat, given.boat_rule, order)
            trial = replace(settings, puzzle=puzzle, strategy=strategy, hide=False)
            if bug in bugs(puzzle):
                right, wrong = trial.record(SMALL_LIMIT), trial.record_bug(bug, SMALL_LIMIT)
                if does_harm(right, wrong):
                    return trial
    return None
