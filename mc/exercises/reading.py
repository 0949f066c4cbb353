"""One reading for a whole text: which notation it uses, and which bank is the start."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from mc.exercises.notations import labels, move_lists, pictures, tables, tuples
from mc.exercises.notations.found import SIDE, VERB, Pair, Sighting, States, Trip
from mc.exercises.text import EXAMPLE, Line, Unreadable, parse
from mc.people import People, Side, State
from mc.puzzle import Puzzle

SAMPLE = 100  # readings are compared on this many states, so that time stays linear
FAR_SIDE_MARKS = ("r", "0", "2", "01")  # by custom, these put the boat on the far side


class Stop(NamedTuple):
    """One state as understood."""

    line: Line
    state: State
    problem: str = ""  # what is wrong with it that the state cannot show


class Detail(IntEnum):
    """How much a notation says. One that says more can show more mistakes."""

    MOVES = 0
    ONE_BANK = 1
    BOTH_BANKS = 2


class Reading(NamedTuple):
    description: str
    stops: list[Stop]
    detail: Detail
    labelled: bool = True
    cannibals_first: bool = False


Sense = Callable[[Puzzle, Sequence[State]], int]  # how many states follow from those before


def find_states(lines: list[Line]) -> list[States]:
    notations = (tables, labels, pictures, tuples)
    return [found for notation in notations for found in notation.find(lines) if found.sightings]


def state_readings(puzzle: Puzzle, found: list[States], in_order: bool) -> Iterator[Reading]:
    """Every reading that begins at the start. With `in_order`, none runs from the goal."""
    for states in found:
        if len(states.sightings) > 1 and _echoes_settings(puzzle, *states.sightings[:2]):
            states = states._replace(sightings=states.sightings[1:])
        for swap in (False,) if states.labelled else (False, True):
            everyone = (puzzle.missionaries, puzzle.cannibals)
            everyone = everyone[::-1] if swap else everyone
            for sightings in _without_titles(states.sightings, everyone):
                if reading := _orient(puzzle, states._replace(sightings=sightings), swap, in_order):
                    yield reading


def move_readings(puzzle: Puzzle, lines: list[Line]) -> Iterator[Reading]:
    for trips in (tables.find_trips(lines), move_lists.find_trips(lines)):
        if _are_banks(puzzle, trips):
            continue
        if len(trips) > 1 and _names_everyone(puzzle, trips[0], trips[1]):
            del trips[0]
        if trips:
            stops = _follow(puzzle, trips)
            finished = len(trips) > 1 and stops[-2].state == puzzle.goal
            if finished and _names_everyone(puzzle, trips[-1], trips[-2]):
                del stops[-1]
            yield Reading("a list of moves", stops, Detail.MOVES)


def choose(puzzle: Puzzle, readings: list[Reading], sense: Sense) -> list[Reading]:
    """The reading that makes most sense; or two, if only the order of M and C sets them apart."""

    def sensible(reading: Reading) -> int:
        stops = reading.stops[:SAMPLE]
        if reading.detail is Detail.MOVES:
            return sum(not stop.problem for stop in stops[1:])
        return sense(puzzle, [stop.state for stop in stops])

    def rank(reading: Reading, points: int) -> tuple[Detail, bool, int]:
        problems = sum(bool(stop.problem) for stop in reading.stops[:SAMPLE])
        arrives = reading.stops[-1].state == puzzle.goal
        return reading.detail, reading.labelled, points - problems + 2 * arrives

    scored = [(reading, sensible(reading)) for reading in readings]
    enough = max(points for _, points in scored) / 2
    scored = [(reading, points) for reading, points in scored if points >= enough]
    best, points = max(scored, key=lambda pair: rank(*pair))
    if min(len(best.stops), SAMPLE) - 1 - points > max(2, points):
        raise Unreadable(
            f"Read as {best.description}, most of the text from {best.stops[0].line} on makes no"
            f" sense for this puzzle. {EXAMPLE}"
        )
    equals = (pair[0] for pair in scored if rank(*pair) == rank(best, points))
    rivals = (reading for reading in equals if reading.cannibals_first != best.cannibals_first)
    return sorted(filter(None, (best, next(rivals, None))), key=lambda r: r.cannibals_first)


_PLAIN_WORD = re.compile(rf"[mc]+|{SIDE}|{VERB}|true|false|back|[a-z]")


def lead(body: str) -> str:
    """The word that a line starts with, unless it could be part of a state or a move."""
    word = re.search(r"[a-z]+", body)
    return word[0] if word and not _PLAIN_WORD.fullmatch(word[0]) else ""


def _echoes_settings(puzzle: Puzzle, first: Sighting, second: Sighting) -> bool:
    """Whether the first "state" is `3 3 2`, the puzzle itself, with the real start after it."""
    return first.mark == "2" == str(puzzle.boat) != second.mark and first.bank == second.bank


def _without_titles(sightings: list[Sighting], everyone: Pair) -> list[list[Sighting]]:
    """Leave out states in a title or footer, unless the list would lack an end without them."""
    leads = [word for _, word in parse([seen.line for seen in sightings], lead)]
    usual, times = Counter(leads).most_common(1)[0]
    first = leads.index(usual)
    if times < 2 or set(leads[first : first + times]) != {usual}:
        return [sightings]
    ends = (everyone, (0, 0))
    body = sightings[first : first + times]
    if body[-1].bank not in ends:
        body += sightings[first + times :][:1]
    return [body] if body[0].bank in ends else [[title, *body] for title in sightings[:first][-3:]]


def _orient(puzzle: Puzzle, states: States, swap: bool, in_order: bool) -> Reading | None:
    """Turn sightings into states. The first one tells which bank and which mark are the start."""
    order = -1 if swap else 1
    everyone = People(puzzle.missionaries, puzzle.cannibals)
    sightings, notes = states.sightings, [states.name]
    first, last = sightings[0], sightings[-1]
    if not states.labelled:
        notes.append("cannibals first" if swap else "missionaries first")
    far_bank = first.bank[::order] != everyone
    if far_bank and first.bank != (0, 0):
        return None
    if (
        far_bank
        and not in_order
        and first.mark in FAR_SIDE_MARKS
        and last.bank[::order] == everyone
    ):
        sightings, far_bank = sightings[::-1], False
        notes.append("goal first")
    elif far_bank and lead(first.line.body) == "goal":
        return None
    elif far_bank:
        notes.append("starting on the second bank" if first.other_bank else "counting the far bank")

    stops = []
    marks = list(dict.fromkeys(seen.mark for seen in sightings))
    for number, seen in enumerate(sightings):
        missionaries, cannibals = seen.bank[::order]
        problem = ""
        if seen.other_bank:
            more = seen.other_bank[::order]
            if (total := People(missionaries + more[0], cannibals + more[1])) != everyone:
                problem = f"The two banks hold {total.words} in all, not {everyone.words}"
        if far_bank:
            missionaries, cannibals = everyone[0] - missionaries, everyone[1] - cannibals
        on_left = number % 2 == 0 if marks == [None] else seen.mark == marks[0]
        if seen.mark not in marks[:2] or (seen.mark is None and len(marks) > 1):
            problem = UNKNOWN_MARK
        state = State(missionaries, cannibals, Side.LEFT if on_left else Side.RIGHT)
        stops.append(Stop(seen.line, state, problem))
    if stops[0].problem:
        return None
    detail = Detail.BOTH_BANKS if first.other_bank else Detail.ONE_BANK
    return Reading(", ".join(notes), stops, detail, states.labelled, swap)


UNKNOWN_MARK = "the boat's side is not marked as in the other states"


def _are_banks(puzzle: Puzzle, trips: list[Trip]) -> bool:
    """Whether most lines hold everyone, as states do, in some notation that we do not know."""
    people: Counter[int] = Counter()
    for line, move, _ in trips[:SAMPLE]:
        people[line.number] += move.size
    whole = list(people.values()).count(puzzle.missionaries + puzzle.cannibals)
    return whole > 2 and whole > 0.75 * len(people)


def _names_everyone(puzzle: Puzzle, trip: Trip, neighbour: Trip) -> bool:
    """Whether a "move" at either end is a title or a footer, like "3 missionaries, 3 cannibals"."""
    line, move, towards = trip
    if move != (puzzle.missionaries, puzzle.cannibals) or line == neighbour.line:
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
