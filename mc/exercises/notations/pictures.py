"""States as pictures: `MMC |~~~B| MCC`."""

import re
from collections.abc import Iterator

from mc.exercises.notations.found import Pair, Sighting, States
from mc.exercises.text import Line, parse

_PICTURE = re.compile(r"([^|~]*+)([|~].*[|~]|[|~])([^|~]*+)")
_BOAT = re.compile(r"boat|b|\\_+/|<_*>")
_NOT_PICTURE = re.compile(r"[^\Wmc_]")


def find(lines: list[Line]) -> Iterator[States]:
    seen = []
    for line, picture in parse(lines, _PICTURE.fullmatch):
        if picture and not _NOT_PICTURE.search(_BOAT.sub("", line.body)):
            left, river, right = picture.groups()
            if _people(river) == (0, 0):  # otherwise it shows a crossing under way
                seen.append(Sighting(line, _people(left), _people(right), _boat(line.text)))
    yield States("pictures", seen, labelled=True)


def _people(bank: str) -> Pair:
    return bank.count("m"), bank.count("c")


def _boat(text: str) -> str | None:
    """The side of the river's middle that the boat is drawn on."""
    boat = _BOAT.search(text.lower())
    shores = [at for at, letter in enumerate(text) if letter in "|~"]
    if not boat:
        return None
    return "l" if boat.start() + boat.end() - 1 < shores[0] + shores[-1] else "r"
