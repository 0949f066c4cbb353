"""One reading for a whole text: which notation it uses, and which bank is the start."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from mc.exercises.notations import labels, pictures, tables, tuples
from mc.exercises.notations.found import SIDE, VERB, Pair, Sighting, States
from mc.exercises.text import EXAMPLE, Line, Unreadable, parse
from mc.people import People, Side, State
from mc.puzzle import Puzzle

SAMPLE = 100  # readings are compared on this many states, so that time stays linear
FAR_SIDE_MARKS = ("r", "0", "2", "01")  # by custom, these put the boat on the far side
UNKNOWN_MARK = "the boat's side is missing, or not marked as in the other states"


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
        trimmed = _without_remarks(puzzle, states.sightings)
        for swap in (False,) if states.labelled else (False, True):
            everyone = (puzzle.missionaries, puzzle.cannibals)
            everyone = everyone[::-1] if swap else everyone
            for sightings in _without_titles(trimmed, everyone):
                if reading := _orient(puzzle, states._replace(sightings=sightings), swap, in_order):
                    yield reading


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
    sample = best.stops[1:SAMPLE]
    # One lost person stays lost. Totals that keep changing mean that we mistook the second bank.
    totals = [stop.problem for stop in sample if stop.problem and best.detail is Detail.BOTH_BANKS]
    erratic = len(set(totals)) > 1 and 2 * len(totals) > len(sample)
    if erratic or len(sample) - points > max(2, points):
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


_DENIAL = re.compile(r"\b(?:no|not|never|cannot|unable|unreachable|fail\w*)\b|n't\b")


def _without_remarks(puzzle: Puzzle, seen: list[Sighting]) -> list[Sighting]:
    """Leave out a first `3 3 2` that echoes the settings, and a last "no path to 0,0,R"."""
    if len(seen) < 2:
        return seen
    first, second, last = seen[0], seen[1], seen[-1]
    echoes = first.mark == "2" == str(puzzle.boat) != second.mark and first.bank == second.bank
    denies = _DENIAL.search(last.line.body) and not _DENIAL.search(seen[-2].line.body)
    return seen[1 if echoes else 0 : -1 if denies else None] or seen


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
    if body[0].bank == everyone:
        return [body]
    titled = [[title, *body] for title in sightings[:first][-3:] if title.bank != body[0].bank]
    return [body, *titled] if body[0].bank in ends else titled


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
    if marks[0] is None and len(marks) > 1:  # the first state must tell which mark is the start
        return None
    alternates = marks == [None] and not in_order  # along a path, but not in a trace
    for number, seen in enumerate(sightings):
        missionaries, cannibals = seen.bank[::order]
        problem = ""
        if seen.other_bank:
            more = seen.other_bank[::order]
            if (total := People(missionaries + more[0], cannibals + more[1])) != everyone:
                problem = f"The two banks hold {total.words} in all, not {everyone.words}"
        if far_bank:
            missionaries, cannibals = everyone[0] - missionaries, everyone[1] - cannibals
        on_left = number % 2 == 0 if alternates else seen.mark == marks[0]
        if seen.mark not in marks[:2] or (seen.mark is None and number and not alternates):
            problem = UNKNOWN_MARK
        state = State(missionaries, cannibals, Side.LEFT if on_left else Side.RIGHT)
        stops.append(Stop(seen.line, state, problem))
    if stops[0].problem:
        return None
    detail = Detail.BOTH_BANKS if first.other_bank else Detail.ONE_BANK
    return Reading(", ".join(notes), stops, detail, states.labelled, swap)
