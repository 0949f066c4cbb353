"""What checking a solution and checking a trace have in common."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import chain

from mc.exercises.doubts import ignored_lines, nothing_found, raise_doubts
from mc.exercises.move_reading import move_readings
from mc.exercises.reading import Reading, Stop, find_states, state_readings
from mc.exercises.text import Line
from mc.puzzle import Puzzle


class Verdict(StrEnum):
    OPTIMAL = "optimal"
    LONGER = "longer"
    INVALID = "invalid"
    MATCH = "match"
    DIVERGES = "diverges"
    INCOMPLETE = "incomplete"
    UNREADABLE = "unreadable"


class First(StrEnum):
    """Whose count comes first in a state that has no labels."""

    MISSIONARIES = "missionaries"
    CANNIBALS = "cannibals"


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    message: str
    bad: int | None = None  # the index of the first stop that is wrong
    reading: str | None = None
    stops: list[Stop] = field(default_factory=list, repr=False)
    ignored: list[Line] = field(default_factory=list, repr=False)
    needs_order: bool = False  # whether saying who comes first would make the text readable

    @property
    def crossings(self) -> int | None:
        """The length of a solution, if all of it is legal."""
        legal = self.verdict in (Verdict.OPTIMAL, Verdict.LONGER, Verdict.INCOMPLETE)
        return len(self.stops) - 1 if legal else None

    @property
    def passed(self) -> bool:
        return self.verdict in (Verdict.OPTIMAL, Verdict.MATCH)


def read_narrowest(
    puzzle: Puzzle,
    lines: list[Line],
    narrowings: Iterable[list[Line]],
    in_order: bool,
    fewest_stops: int,
) -> tuple[list[Line], list[Reading]]:
    """The first narrowing that holds enough of an answer, or else all lines, with its readings."""
    for narrowed in chain(narrowings, [lines]):
        found = find_states(narrowed)
        readings = list(state_readings(puzzle, found, in_order))
        if not in_order:  # a path can be told by its moves, and a trace cannot
            readings += move_readings(puzzle, narrowed)
        if any(len(reading.stops) >= fewest_stops for reading in readings):
            break
    if not readings:
        raise nothing_found(puzzle, lines, found)
    return narrowed, readings


def settle(
    puzzle: Puzzle,
    lines: list[Line],
    readings: list[Reading],
    first: First | None,
    judge: Callable[[Reading], Report],
) -> Report:
    """Judge the chosen reading. Of two, missionaries come first unless the user says otherwise."""
    reading = readings[-1 if first == First.CANNIBALS else 0]
    report = judge(reading)
    if report.bad is not None and first is None and len(readings) == 2:
        other = judge(readings[1])
        if other.bad is None and other.verdict is not Verdict.INCOMPLETE:
            message = (
                "This is legal only if the first number counts cannibals. With missionaries first,"
                f" {reading.stops[report.bad].line} is wrong. Say which comes first."
            )
            return Report(Verdict.UNREADABLE, message, needs_order=True)
        if other.bad is None or other.bad > report.bad + 1:
            hint = " If your first number counts cannibals, say so: it gets further that way."
            report = replace(report, message=report.message + hint, needs_order=True)
    ignored = ignored_lines(lines, reading)
    raise_doubts(
        puzzle, reading, ignored, report.bad, finished=report.verdict is not Verdict.INCOMPLETE
    )
    return replace(report, reading=reading.description, stops=reading.stops, ignored=ignored)
