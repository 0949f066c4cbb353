"""A line that names the columns: a CSV header, or a legend such as `(C, M, boat)`."""

import csv
import re
from typing import NamedTuple

from mc.exercises.text import Line

SEPARATORS = ",;\t|"
_ROLES = {
    "-": re.compile(r"in (?:the )?boat|moved|aboard"),
    "m": re.compile(r"missionar|\b(?:[lr]|left|right)?m(?:[lr]|left|right)?\b"),
    "c": re.compile(r"cannibal|\b(?:[lr]|left|right)?c(?:[lr]|left|right)?\b"),
    "b": re.compile(r"boat|side|position|\bb\b"),
}


class Header(NamedTuple):
    line: Line
    separator: str
    names: list[str]
    roles: str  # a letter for each column, as in `tuples.LAYOUTS`; "-" for any other column


def cells(line: Line, separator: str) -> list[str]:
    text = line.text[:1000].lower()
    if separator == " ":
        return text.split()
    return [cell.strip() for cell in next(csv.reader([text], delimiter=separator))]


def find_header(lines: list[Line]) -> Header | None:
    """The best line near the top that gives missionaries and cannibals a column each."""
    headers = [header for line in lines[:30] if (header := _header(line))]
    return max(headers, key=lambda header: len(header.roles.replace("-", "")), default=None)


def _header(line: Line) -> Header | None:
    if re.search(r"\b\d+\b(?<!unnamed: 0)", line.text.lower()):
        return None
    separator = max(" " + SEPARATORS, key=lambda mark: mark != " " and line.text.count(mark))
    names = [re.sub(r"[\W_]+", " ", name) for name in cells(line, separator)]
    if "and" in names:  # a title, not a header
        return None
    roles = ""
    for name in names:
        role = next((role for role, words in _ROLES.items() if words.search(name)), "-")
        roles += role.upper() if role in "mc" and role in roles else role
    counts = sorted(roles.replace("-", "").replace("b", ""))
    return Header(line, separator, names, roles) if counts in (["c", "m"], [*"CMcm"]) else None
