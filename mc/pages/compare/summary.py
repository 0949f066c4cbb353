"""Every search's figures in one table. One from a search that did not end is marked."""

from collections.abc import Mapping

from mc.course.strategy import label
from mc.course.tables import Row, Table
from mc.course.words import count
from mc.trace import MOST_ADDED, Outcome, Trace

MEANINGS = {
    Outcome.EXHAUSTED: "nothing was left to try, so there is no solution",
    Outcome.REPEATS: "an earlier queue came back, so it would never end",
    Outcome.CUTOFF: "no goal within the depth limit, which says nothing about the puzzle",
    Outcome.STOPPED: f"it added over {MOST_ADDED:,} states, so the true figure is at least this",
    Outcome.UNSAFE_START: "the start breaks the rule, so no search runs",
}


def summary(traces: Mapping[str, Trace], late: Mapping[str, Trace]) -> Table:
    """`late` is the same searches with the goal tested on removal."""
    columns = ["Search", "Crossings", "Iterations", "States expanded", "Most held at once"]
    tests_early = any(trace.goal_test is not late[name].goal_test for name, trace in traces.items())
    rows: list[Row] = []
    for name, trace in traces.items():
        limit = "" if trace.depth_limit is None else f", to depth {trace.depth_limit}"
        row = [
            label(name) + limit,
            str(trace.outcome if trace.crossings is None else trace.crossings),
            _effort(trace, trace.iterations),
            _effort(trace, trace.expanded),
            _marked(trace, trace.most_held),
        ]
        rows.append([*row, _effort(late[name], late[name].iterations)] if tests_early else row)
    return Table([*columns, "Iterations, testing on removal"] if tests_early else columns, rows)


def footnotes(traces: Mapping[str, Trace], late: Mapping[str, Trace]) -> dict[str, str]:
    outcomes = {trace.outcome for trace in (*traces.values(), *late.values())}
    notes = {str(outcome): text for outcome, text in MEANINGS.items() if outcome in outcomes}
    if shortest := traces["enhanced"].path:
        notes["shortest"] = count(len(shortest) - 1, "crossing")
    return notes | {"held": "waiting, or remembered to spot repeats"}


def _effort(trace: Trace, number: int) -> str:
    return "endless" if trace.outcome is Outcome.REPEATS else _marked(trace, number)


def _marked(trace: Trace, number: int) -> str:
    return f"{number:,} (stopped)" if trace.outcome is Outcome.STOPPED else f"{number:,}"
