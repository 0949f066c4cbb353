"""States as 3, 5 or 6 bare values: `(3, 3, 1)`, `[3,3,left,0,0]`, `3 3 0 0 L`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mc.exercises.notations.found import MARKS, NUMBER, SIDE, Sighting, States
from mc.exercises.notations.headers import find_header
from mc.exercises.notations.labels import COUNT
from mc.exercises.text import Line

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

Rows = list[tuple[Line, list[str]]]


def find(lines: list[Line]) -> Iterator[States]:
    header = find_header(lines)
    legend = header.roles.replace("-", "") if header else ""
    for split in (_bracketed, _whole_line):
        groups = [(line, split(line.body)) for line in lines]
        for width, layouts in LAYOUTS.items():
            rows = _rows(groups, width, chained=split is _whole_line)
            per_line = Counter(line.number for line, _ in rows)
            if width == 3 and len(per_line) > 1 and set(per_line.values()) == {2}:
                continue  # two triples on every line are the two banks of one state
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
    return [values_in(text)]


def _rows(groups: list[tuple[Line, list[list[str]]]], width: int, chained: bool) -> Rows:
    rows: Rows = []
    for line, found in groups:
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
