"""Check the order in which a student's program removed states, and guess at what went wrong."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from mc.exercises.check import is_crossing
from mc.exercises.follow import Follower, MarksOnRemoval, RemovesNewest
from mc.exercises.logs import narrowings
from mc.exercises.reading import Reading, choose
from mc.exercises.report import First, Report, Verdict, read_narrowest, settle
from mc.exercises.text import EXAMPLE, Unreadable, decode, split_lines
from mc.frontier import Repeat, Strategy
from mc.people import Side, State, count, outnumbered
from mc.puzzle import Puzzle
from mc.search import solve


def check_trace(
    puzzle: Puzzle,
    text: str | bytes,
    strategy: Strategy | str = Strategy.SIMPLIFIED,
    first: First | None = None,
) -> Report:
    """Judge a list of removed states. Any order of trying the moves is accepted."""
    try:
        lines = split_lines(decode(text) if isinstance(text, bytes) else text)
        narrowed, readings = read_narrowest(
            puzzle, lines, narrowings(lines), in_order=True, fewest_stops=2
        )
        chosen = choose(puzzle, readings, _descendants)
        report = settle(
            puzzle, narrowed, chosen, first, partial(_judge, puzzle, Strategy(strategy))
        )
        _doubt_lists(report)
        return report
    except Unreadable as reason:
        return Report(Verdict.UNREADABLE, str(reason))


def _doubt_lists(report: Report) -> None:
    """Withhold a failing verdict on lines that may list children, or whole queues."""
    lines = [stop.line for stop in report.stops[: (report.bad or 0) + 1]]
    crowded = [line for line, after in pairwise(lines) if line == after]
    if crowded and lines[0] != lines[-1]:
        raise Unreadable(
            f"There are several states on {crowded[0]}, and it is not clear which were removed."
            f" Print only the removed ones. {EXAMPLE}"
        )


def _descendants(puzzle: Puzzle, states: Sequence[State]) -> int:
    """How many states are one crossing from an earlier one, as all are in a trace."""
    return sum(
        any(is_crossing(puzzle, earlier, state) for earlier in states[:at])
        for at, state in enumerate(states)
    )


def _judge(puzzle: Puzzle, strategy: Strategy, reading: Reading) -> Report:
    if not puzzle.is_safe(puzzle.start):
        message = f"No search should run: the start is unsafe. {puzzle.danger(puzzle.start)}."
        return Report(Verdict.DIVERGES, message, bad=0)
    stops = reading.stops
    states = [stop.state for stop in stops]
    sound = next((at for at, stop in enumerate(stops) if stop.problem), len(stops))
    matched, expected = Follower(strategy, states[:sound]).follow(puzzle)
    options = " or ".join(map(str, expected))
    if matched < len(stops):
        line, state, problem = stops[matched]
        instead = f"removes {options} here" if expected else "has already ended"
        cause = f"{problem}." if problem else _cause(puzzle, strategy, states, matched)
        message = (
            f"Iteration {matched + 1}, on {line}, removes {state}, but the {strategy} search"
            f" {instead}. {cause}"
        )
        return Report(Verdict.DIVERGES, message.strip(), bad=matched)

    right = f"Right for {count(matched, 'iteration')} of the {strategy} search"
    if not expected:
        end = "the goal is removed" if states[-1] == puzzle.goal else "nothing is left to remove"
        return Report(Verdict.MATCH, f"{right}, until {end}.")
    if strategy.repeat is not Repeat.EVER_ADDED and solve(puzzle) is None:
        why = " This puzzle has no solution, so this search never ends."
    elif any(puzzle.goal in puzzle.next_states(state) for state in states[-1:]):
        why = " The goal is tested when it is removed, not when it is added."
    else:
        why = ""
    return Report(Verdict.INCOMPLETE, f"{right}, but it stops early: {options} comes next.{why}")


def _cause(puzzle: Puzzle, strategy: Strategy, states: list[State], bad: int) -> str:
    """The likeliest mistake: the one that, made on purpose, follows the trace furthest."""
    state = states[bad]
    if not puzzle.exists(state):
        return "Likely cause: a move ships people who are not there."
    for side in Side:
        if outnumbered(*puzzle.bank(state, side)):
            return f"{puzzle.danger(state)}. Likely cause: the {side.word} bank is not checked."
    if states[bad - 1] == puzzle.goal:
        return "Likely cause: the search does not stop at the goal."
    if state == puzzle.goal and state in puzzle.next_states(states[bad - 1]):
        return "Likely cause: the goal is tested when it is added, not when it is removed."

    suspects: list[tuple[Follower, str]] = []
    if not strategy.newest_first:
        stack = "a stack is used as the queue, so the newest state is removed, not the oldest"
        suspects.append((RemovesNewest(strategy, states), stack))
    for other in Strategy:
        cause = f"this is a right trace of the {other} search, not of the {strategy} one"
        if other is Strategy.UNCHECKED:
            cause = "the repeat check never matches, so no state is ever recognised as seen"
        suspects.append((Follower(other, states), cause))
    marks = "states are marked as seen on removal, not when added, so one can be queued twice"
    suspects.append((MarksOnRemoval(states), marks))

    reach = [(suspect.follow(puzzle).matched, cause) for suspect, cause in suspects]
    furthest, cause = max(reach, key=lambda pair: pair[0])
    if furthest >= min(len(states), bad + 4):
        path = all(there in puzzle.next_states(here) for here, there in pairwise(states))
        hint = " If this is the solution's path, check it as a solution." if path else ""
        return f"Likely cause: {cause}.{hint}"
    return "Look for a move that is never tried, or a safe state that is thrown away."
