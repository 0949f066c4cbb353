"""CSV with a header: a state a row, or a move a row."""

import re
from collections.abc import Iterator

from mc.exercises.notations.found import States, Trip
from mc.exercises.notations.headers import Header, cells, find_header
from mc.exercises.notations.move_lists import directions
from mc.exercises.notations.tuples import sighting
from mc.exercises.text import Line
from mc.people import Move


def find(lines: list[Line]) -> Iterator[States]:
    header = find_header(lines)
    if header and ("b" in header.roles or "M" in header.roles):
        rows = _rows(lines, header)
        seen = [found for row in rows if (found := sighting(*row, header.roles))]
        yield States("a table of states", seen, labelled=True)


def find_trips(lines: list[Line]) -> list[Trip]:
    header = find_header(lines)
    if not header or "M" in header.roles:
        return []
    column = next((at for at, name in enumerate(header.names) if "direction" in name), None)
    trips = []
    for line, row in _rows(lines, header) if column is not None else []:
        counts = sighting(line, row, header.roles.replace("b", "-"))
        towards = directions(row[column or 0])
        if counts and min(counts.bank) >= 0 and len(towards) == 1:
            trips.append(Trip(line, Move(*counts.bank), towards[0]))
    return trips


def _rows(lines: list[Line], header: Header) -> Iterator[tuple[Line, list[str]]]:
    for line in lines:
        if line.number > header.line.number:
            row = [re.sub(r"\.0$", "", cell) for cell in cells(line, header.separator)]
            if len(row) >= len(header.roles):
                yield line, row
