"""Check a student's solution by replaying it under the rules."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import pairwise

from mc.exercises.follow import Follower
from mc.exercises.logs import without_log
from mc.exercises.reading import Reading, choose
from mc.exercises.report import First, Report, Verdict, read_narrowest, settle
from mc.exercises.text import Unreadable, decode, split_lines
from mc.frontier import Strategy
from mc.people import State, count
from mc.puzzle import Puzzle
from mc.search import solve


def check_solution(puzzle: Puzzle, text: str | bytes, first: First | None = None) -> Report:
    """Judge what a program printed as its solution. Text that is not understood gets no verdict."""
    try:
        lines = split_lines(decode(text) if isinstance(text, bytes) else text)
        narrowed, readings = read_narrowest(
            puzzle, lines, without_log(lines), in_order=False, fewest_stops=4
        )
        chosen = choose(puzzle, readings, _crossings)
        return settle(puzzle, narrowed, chosen, first, partial(_replay, puzzle))
    except Unreadable as reason:
        return Report(Verdict.UNREADABLE, str(reason))


def is_crossing(puzzle: Puzzle, here: State, there: State) -> bool:
    """Whether two states look one crossing apart, legal or not."""
    return here.boat != there.boat and puzzle.exists(there) and min(here.move_to(there)) >= 0


def _crossings(puzzle: Puzzle, states: Sequence[State]) -> int:
    return sum(is_crossing(puzzle, here, there) for here, there in pairwise(states))


def _fault(puzzle: Puzzle, here: State, there: State) -> str:
    """Why one state cannot follow another; empty if it can."""
    move = here.move_to(there)
    if here == there:
        return "The state is the same as the one before, so nothing crosses"
    if here.boat == there.boat:
        return f"The boat is on the wrong side: it stays on the {here.boat.word} while people cross"
    if min(move) < 0 and not puzzle.exists(there):
        return f"It needs people who are not there: the puzzle starts at {puzzle.start}"
    if min(move) < 0:
        return (
            f"The boat is on the wrong side: it goes to the {there.boat.word},"
            f" but someone crosses to the {here.boat.word}"
        )
    refusal = puzzle.refusal(here, move)
    return refusal.reason if refusal else ""


def _is_trace(puzzle: Puzzle, states: list[State]) -> bool:
    return len(states) > 4 and any(
        Follower(strategy, states).follow(puzzle).matched == len(states) for strategy in Strategy
    )


def _replay(puzzle: Puzzle, reading: Reading) -> Report:
    stops = reading.stops
    if not puzzle.is_safe(puzzle.start):
        danger = puzzle.danger(puzzle.start)
        message = f"The puzzle is lost before the first crossing. {danger}."
        return Report(Verdict.INVALID, message, bad=0)
    fault_between, restart = cache(partial(_fault, puzzle)), (puzzle.goal, puzzle.start)
    for here, there in pairwise(stops):
        if (here.state, there.state) == restart and reading.detail and fault_between(*restart):
            raise Unreadable(f"A second solution starts on {there.line}. Check one at a time.")
    for crossing, (here, there) in enumerate(pairwise(stops), start=1):
        if fault := there.problem or fault_between(here.state, there.state):
            message = f"Crossing {crossing}, on {there.line}, is not allowed. {fault}."
            if _is_trace(puzzle, [stop.state for stop in stops[:12]]):
                message += " This looks like a search's removals: check it as a trace."
            return Report(Verdict.INVALID, message, bad=crossing)

    made, shortest = count(len(stops) - 1, "crossing"), solve(puzzle)
    if shortest is None or stops[-1].state != puzzle.goal:
        hopeless = " This puzzle has no solution." if shortest is None else ""
        message = (
            f"Legal so far, but after {made} it stops at {stops[-1].state}, short of the goal."
        )
        return Report(Verdict.INCOMPLETE, message + hopeless)
    if len(stops) > len(shortest):
        return Report(
            Verdict.LONGER, f"Legal in {made}, but the shortest takes {len(shortest) - 1}."
        )
    return Report(Verdict.OPTIMAL, f"Legal in {made}, and no solution is shorter.")
