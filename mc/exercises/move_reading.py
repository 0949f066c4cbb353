"""Read a text as a list of moves, unless its "moves" are really states or a title."""

from collections import Counter
from collections.abc import Iterator

from mc.exercises.notations import labels, move_lists, tables
from mc.exercises.notations.found import Trip
from mc.exercises.reading import SAMPLE, Detail, Reading, Stop
from mc.exercises.text import Line
from mc.people import Side
from mc.puzzle import Puzzle


def move_readings(puzzle: Puzzle, lines: list[Line]) -> Iterator[Reading]:
    for trips in (tables.find_trips(lines), move_lists.find_trips(lines)):
        if not trips or _are_states(puzzle, trips):
            continue
        if _names_everyone(puzzle, *trips[:2]):
            del trips[0]
        if trips:
            stops = _follow(puzzle, trips)
            if stops[-2].state == puzzle.goal and _names_everyone(puzzle, *reversed(trips[-2:])):
                del stops[-1]
            yield Reading("a list of moves", stops, Detail.MOVES)


def _are_states(puzzle: Puzzle, trips: list[Trip]) -> bool:
    """Whether the counts look like banks, in some notation that we do not know."""
    everyone = (puzzle.missionaries, puzzle.cannibals)
    first, *rest = (trip.move for trip in trips)
    if first.size == 0:  # the far bank, or the move that "led to" the start
        return True
    if first == everyone and rest and (rest[0].size > puzzle.boat or rest[-1].size == 0):
        return True
    people: Counter[int] = Counter()
    for line, move, _ in trips[:SAMPLE]:
        people[line.number] += move.size
    both_banks = list(people.values()).count(sum(everyone))
    return both_banks > 2 and both_banks > 0.75 * len(people)


def _names_everyone(puzzle: Puzzle, trip: Trip, neighbour: Trip | None = None) -> bool:
    """Whether a "move" at either end is a title or a footer, like "3 missionaries, 3 cannibals"."""
    line, move, towards = trip
    if move != (puzzle.missionaries, puzzle.cannibals) or (neighbour and neighbour.line == line):
        return False
    in_words = "missionar" in line.body or "=" in line.body
    too_many = move.size > puzzle.boat and bool(labels.COUNT.search(line.body))
    return too_many or (in_words and not towards)


def _follow(puzzle: Puzzle, trips: list[Trip]) -> list[Stop]:
    """The states that moves lead to. Without directions, the boat goes back and forth."""
    outward = "l" if [trip.towards for trip in trips[:2]] == ["l", "r"] else "r"
    stops = [Stop(trips[0].line, puzzle.start)]
    for line, move, towards in trips:
        state, problem = stops[-1].state, ""
        if towards and (towards == outward) != (state.boat is Side.LEFT):
            problem = (
                f"The boat is on the wrong side: it is at the {state.boat.word} bank,"
                f" and this crossing leaves from the {state.boat.other.word}"
            )
            state = state._replace(boat=state.boat.other)
        stops.append(Stop(line, state.after(move), problem))
    return stops
