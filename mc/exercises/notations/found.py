"""What a notation finds in a text, before anyone knows which bank is the start."""

import re
from typing import NamedTuple

from mc.exercises.text import Line
from mc.people import Move

Pair = tuple[int, int]

SIDES = {
    **dict.fromkeys(["l", "left", "w", "west", "near"], "l"),
    **dict.fromkeys(["r", "right", "e", "east", "far"], "r"),
}
MARKS = SIDES | {"true": "1", "false": "0", "0": "0", "1": "1", "2": "2", "-1": "0"}
SIDE = f"(?:{'|'.join(sorted(SIDES, key=len, reverse=True))})"
NUMBER = r"-?[0-9]{1,6}"
MISSIONARY = r"(?:missionar(?:ies|y|ys)|m)"
CANNIBAL = r"(?:cannibals?|c)"
VERB = r"(?:(?:move|send|take|bring|carry|ferry|cross|crosse|return|row|go|goe)s?|moved|moving)"
# `Cannibals: 3` on a line of its own may be a setting, or part of a state or of a move.
LONE_COUNT = re.compile(rf"\W*+({MISSIONARY}|{CANNIBAL})['\"]? ?[=:] ?({NUMBER})\W*+")


class Sighting(NamedTuple):
    """One state as it was printed."""

    line: Line
    bank: Pair
    other_bank: Pair | None
    mark: str | None  # stands for the boat's side


class States(NamedTuple):
    name: str
    sightings: list[Sighting]
    labelled: bool  # if so, each pair has missionaries first; if not, it is as printed


class Trip(NamedTuple):
    """One move as it was printed."""

    line: Line
    move: Move
    towards: str | None  # "l" or "r"
