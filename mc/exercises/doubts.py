"""Reasons to withhold a verdict: the text was not found, or not all of it was understood."""

import re
from bisect import bisect
from collections import defaultdict
from statistics import median_low

from mc.exercises.notations.found import LONE_COUNT, States
from mc.exercises.reading import UNKNOWN_MARK, Detail, Reading, lead
from mc.exercises.text import EXAMPLE, Line, Unreadable, parse
from mc.puzzle import Puzzle

LONGEST_TITLE = 6  # lines that look like data; more may be the answer itself

_LIKE_DATA = re.compile(r"missionar|cannibal|\b[mc]+\b|\d[mc]|[(\[<{] ?-?\d|\d ?[,; ] ?-?\d")
_LIKE_A_MOVE = re.compile(r"^\W*+\w{1,4}\W*+$|->|<-|→|←")


def nothing_found(puzzle: Puzzle, lines: list[Line], found: list[States]) -> Unreadable:
    """Why no reading begins at the start."""
    if not lines:
        return Unreadable(f"The text is empty. {EXAMPLE}")
    if not found:
        line = next((line for line in lines if _LIKE_DATA.search(line.body)), lines[0])
        return Unreadable(f"Nothing that can be checked was found: see {line}. {EXAMPLE}")
    first = max(found, key=lambda states: len(states.sightings)).sightings[0]
    return Unreadable(
        f"The first state, on {first.line}, is not this puzzle's start, {puzzle.start}. Are the"
        f" counts set as in your program, and does it print the start? {EXAMPLE}"
    )


def ignored_lines(lines: list[Line], reading: Reading) -> list[Line]:
    spreads = {stop.line.number: stop.line.spread for stop in reading.stops}
    used = {
        at + more for at, line in enumerate(lines) for more in range(spreads.get(line.number, 0))
    }
    return [line for at, line in enumerate(lines) if at not in used]


def raise_doubts(
    puzzle: Puzzle, reading: Reading, ignored: list[Line], bad: int | None, finished: bool
) -> None:
    """Raise Unreadable if a line that was not understood could have changed the verdict.

    `bad` is the index of the first wrong stop. Lines that come between all the states, such as
    the moves, raise no doubt. An extra one does, if it looks like data or comes before a fault.
    """
    for stop in reading.stops:
        if stop.problem == UNKNOWN_MARK:
            raise Unreadable(f"On {stop.line}, {UNKNOWN_MARK}. {EXAMPLE}")

    used = {stop.line.number: stop.line for stop in reading.stops}
    numbers, leads = sorted(used), {word for _, word in parse(list(used.values()), lead)}
    gaps = defaultdict(list)  # by how many used lines come before
    for line in ignored:
        gaps[bisect(numbers, line.number)].append(line)
    inner = [len(gaps[at]) for at in range(1, len(numbers))]
    usual = median_low(inner) if len(inner) > 1 else 0
    failed = bad is not None or not finished
    checked = {stop.line.number for stop in reading.stops[: None if bad is None else bad + 1]}

    def like_data(line: Line) -> bool:
        return bool(
            _LIKE_DATA.search(line.body)
            or (lead(line.body) in leads and re.search(r"\d", line.body))
        )

    for at in range(1, len(numbers)):
        if len(gaps[at]) > usual:
            suspects = list(filter(like_data, gaps[at]))
            if len(suspects) > usual or (failed and checked >= {*numbers[at - 1 : at + 1]}):
                raise _not_understood(suspects or gaps[at], leads)
    if not failed:
        return
    after = list(filter(like_data, gaps[len(numbers)]))
    barely_begun = len(reading.stops) <= 2 or (len(used) == 1 and len(after) > 1)
    if (bad is None or barely_begun) and len(after) > usual:
        raise _not_understood(after, leads)
    for outside in (list(filter(like_data, gaps[0])), after):
        if len(outside) > (LONGEST_TITLE if len(reading.stops) > 1 else 1) + usual:
            raise _not_understood(outside, leads)
    # A lost first move would turn every later one round.
    before = [line for line in gaps[0][-1:] if _like_a_move(puzzle, line)]
    if reading.detail is Detail.MOVES and before:
        raise _not_understood(before, leads)


def _like_a_move(puzzle: Puzzle, line: Line) -> bool:
    if count := LONE_COUNT.fullmatch(line.body):  # unless it is one of the settings
        return int(count[2]) != (puzzle.missionaries if count[1][0] == "m" else puzzle.cannibals)
    return bool(_LIKE_A_MOVE.search(line.body))


def _not_understood(suspects: list[Line], leads: set[str]) -> Unreadable:
    line = next((line for line in suspects if lead(line.body) in leads), suspects[0])
    return Unreadable(
        f"There is no verdict, because {line} was not understood and may be part of the answer."
        f" Write it like the others, or remove it. {EXAMPLE}"
    )
