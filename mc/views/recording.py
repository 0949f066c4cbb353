"""A trace as the data that the player's script shows: tables to look things up in."""

from collections.abc import Sequence
from typing import Any

from mc.people import State, count
from mc.trace import Outcome, Trace
from mc.views import moves, words
from mc.views.river import river

Data = dict[str, Any]


def run_data(trace: Trace) -> Data:
    """What changed at each iteration. Lists that describe a place in the queue go by ticket."""
    numbers: dict[State, int] = {}
    states, again, depths = [], [], [0] * trace.added
    for ticket, state in enumerate(trace.states):
        again.append(int(state in numbers))
        states.append(numbers.setdefault(state, len(numbers)))
        depths[ticket] = depths[trace.parents[ticket]] + 1 if ticket else 0
    leaves = [trace.iterations + 1] * trace.added
    for iteration, ticket in enumerate(trace.removed, start=1):
        leaves[ticket] = iteration
    return {
        "labels": [str(state) for state in numbers],
        "states": states,
        "again": again,
        "depths": depths,
        "leaves": leaves,
        "removed": trace.removed,
        "issued": trace.issued,
        "newestFirst": trace.strategy.newest_first,
        "words": _sentences(trace),
    }


def scene_data(trace: Trace) -> Data:
    """For each state of `run_data`, its river and the moves tried from it.

    A safe move is listed as skipped. The player shows it as added in an iteration that added it.
    """
    puzzle, strategy = trace.puzzle, trace.strategy
    verdicts: dict[moves.Verdict, int] = {}
    skipped = moves.skipped(strategy)
    expanded = {trace.states[ticket] for ticket in trace.removed} - {puzzle.goal}

    def scene(state: State) -> Data:
        rows = moves.tried(puzzle, state, skipped) if state in expanded else []
        is_goal = state == puzzle.goal
        return {
            "river": river(puzzle, state),
            "moves": [(m, to, verdicts.setdefault(v, len(verdicts))) for m, to, v in rows],
            "test": f"{state} is the goal: stop." if is_goal else f"{state} is not the goal.",
            "lines": ["remove", "test"] if is_goal else ["remove", "add"],
        }

    scenes = [scene(state) for state in dict.fromkeys(trace.states or [puzzle.start])]
    return {
        "scenes": scenes,
        "verdicts": list(verdicts),
        "added": [moves.added(strategy, again) for again in (False, True)],
        "firstLines": ["start"] if trace.states else [],
        "lastLines": ["while"] if trace.outcome is Outcome.EXHAUSTED else [],
    }


def _sentences(trace: Trace) -> Data:
    """The player fills in the blanks and adds no words of its own."""
    name, front, _, entry = words.terms(trace.strategy)
    ending = {
        Outcome.SOLVED: "It is the goal.",
        Outcome.EXHAUSTED: f"The {name} is empty: no solution.",
        Outcome.REPEATS: f"The same queue as after iteration {trace.repeats_iteration}.",
        Outcome.STOPPED: "Stopped at the limit.",
        Outcome.UNSAFE_START: "The start is unsafe, so nothing is added.",
    }[trace.outcome]
    return {
        "waiting": f"{name.title()}: {{number}} waiting.",
        "start": f"The start state is in the {name}." if trace.states else ending,
        "remove": f"Removed {{state}} from the {front}.",
        "add": f"Added {{number}} at the {entry}.",
        "ending": ending,
        "ended": f"It ended after {count(trace.iterations, 'iteration')}. {words.headline(trace)}.",
        "river": "Removed: {state}, at depth {depth}",
        "riverAtStart": f"Start: {trace.puzzle.start}",
        "notes": [["", "↻ seen before"], ["just added", "↻ added again"]],  # [new][again]
        "depth": "depth {depth}",
        "gap": "{number} more",
    }


def first_difference(traces: Sequence[Trace]) -> int | None:
    """The first iteration after which two searches' queues are not the same."""
    one, other = traces
    shared = range(min(one.iterations, other.iterations) + 1)
    return next((step for step in shared if one.queue(step) != other.queue(step)), None)


def peaks(lengths: Sequence[int], most: int) -> list[tuple[int, int]]:
    """At most about `most` (step, length) points that keep a curve's shape, peak and end."""
    stride = len(lengths) // most + 1
    tops = (
        max(range(first, min(first + stride, len(lengths))), key=lengths.__getitem__)
        for first in range(0, len(lengths), stride)
    )
    return [(step, lengths[step]) for step in sorted({0, *tops, len(lengths) - 1})]
