"""States as 3, 5 or 6 bare values: `(3, 3, 1)`, `[3,3,left,0,0]`, `3 3 0 0 L`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mc.exercises.notations.found import MARKS, NUMBER, SIDE, Sighting, States
from mc.exercises.notations.headers import find_header
from mc.exercises.notations.labels import COUNT
from mc.exercises.text import Line, parse

# What each value stands for: m and c on one bank, M and C on the other, b for the boat.
LAYOUTS = {
    3: ["mcb", "bmc"],
    5: ["mcbMC", "mcMCb", "bmcMC", "mMcCb"],
    6: ["mcbMCb", "mcMCbb", "bmcbMC"],
}

_VALUE = re.compile(
    rf"(?<![\w.])({NUMBER})(?:\.0+)?(?!\w|\.\d)|\b({SIDE}|true|false)\b(?!(?: [a-z]+)? ?[:=](?!>))"
)
_GROUP = re.compile(r"[(\[{<][^()\[\]{}<>]{1,80}[)\]}>]|\b\d{1,6},\d{1,6},[lr]\b")

Groups = list[tuple[Line, list[list[str]]]]
Rows = list[tuple[Line, list[str]]]


def find(lines: list[Line]) -> Iterator[States]:
    header = find_header(lines)
    legend = header.roles.replace("-", "") if header else ""
    tried: list[Rows] = []
    for split in (_bracketed, _whole_line):
        groups = [(line, found) for line, found in parse(lines, split) if found]
        for width, layouts in LAYOUTS.items():
            rows = _rows(groups, width, chained=split is _whole_line)
            if rows in tried or (width == 3 and _show_both_banks(groups)):
                continue
            tried.append(rows)
            labelled = len(legend) == width
            for layout in [legend] if labelled else layouts:
                seen = [found for row in rows if (found := sighting(*row, layout))]
                yield States(f"states of {width} values", seen, labelled)


def sighting(line: Line, values: Sequence[str], layout: str) -> Sighting | None:
    """Values read by a layout, or None if they do not fit it."""
    role = dict(zip(layout, values, strict=False))
    try:
        bank = int(role["m"]), int(role["c"])
        other_bank = (int(role["M"]), int(role["C"])) if "M" in layout else None
        mark = "".join([MARKS[values[at]] for at, letter in enumerate(layout) if letter == "b"])
    except (ValueError, LookupError):
        return None
    return Sighting(line, bank, other_bank, mark or None)


def values_in(text: str) -> list[str]:
    """The numbers and boat marks in a text. Labelled counts are another notation's."""
    return [] if COUNT.search(text) else [a or b for a, b in _VALUE.findall(text)]


def _bracketed(text: str) -> list[list[str]]:
    return [values for group in _GROUP.findall(text) if len(values := values_in(group)) > 1]


def _whole_line(text: str) -> list[list[str]]:
    return [values] if (values := values_in(text)) else []


def _show_both_banks(groups: Groups) -> bool:
    """Whether two triples on a line are one state's two banks, as opposed to "from → to"."""
    runs = [[value for values in found for value in values] for _, found in groups]
    runs = [run for run in runs if len(run) % 3 == 0]
    if len(runs) < 2 or any(len(run) != 6 for run in runs):
        return False
    return 2 * sum(before[3:] == run[:3] for before, run in pairwise(runs)) < len(runs)


def _rows(groups: Groups, width: int, chained: bool) -> Rows:
    rows: Rows = []
    for line, found in groups:
        if len(found) == 1 and len(found[0]) < width:
            continue
        if chained and len(run := found[0]) % width == 0:
            found = [run[at : at + width] for at in range(0, len(run), width)]
        states = [values for values in found if len(values) == width]
        # Other groups are fine as the moves between states; an odd one is a broken state.
        if 0 < len(found) - len(states) < len(states) - 1:
            continue
        if len(states) > 1 and rows and states[0] == rows[-1][1]:
            del states[0]  # the line says "from → to"
        rows += [(line, values) for values in states]
    return rows
