"""A student's text as numbered lines, with the numbering of their own taken off."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple, TypeVar

Parsed = TypeVar("Parsed")

MOST_BYTES = 1_000_000
EXAMPLE = "One state a line works: with three of each, 3,3,L and then 3,1,R."


class Line(NamedTuple):
    number: int
    text: str  # as written
    body: str  # in lower case, without its numbering
    spread: int = 1  # how many lines were joined to make this one

    @property
    def quote(self) -> str:
        """Enough of the line to find it by, with nothing that a terminal would obey."""
        short = self.text if len(self.text) <= 80 else self.text[:79] + "…"
        return "".join(letter if letter.isprintable() else " " for letter in short)

    def __str__(self) -> str:
        return f"line {self.number} (“{self.quote}”)"


class Unreadable(Exception):
    """The text was not understood, so it gets no verdict. The message says where and why."""


def decode(data: bytes) -> str:
    """Text from a file, which Windows tools may have saved with a byte-order mark or as UTF-16."""
    if len(data) > MOST_BYTES:
        raise _too_large()
    return data.decode(json.detect_encoding(data), errors="replace")


def _too_large() -> Unreadable:
    return Unreadable("The text is over the limit of 1 MB. Give only the states or the moves.")


_NUMBERING = re.compile(
    r"(?:step|iteration|iter|crossing|trip|depth|level|#) ?#? ?\d+\b ?[:.)]?"
    r"|(?:[a-z]{1,9} ?#? ?)?\d+ ?[:.)](?!\d)"
    r"|\[\d+\]|\(\d+\)"
)
_FIRST_NUMBER = re.compile(r"(?:[a-z]{3,9} )?(\d{1,6})[\s,;|]")
_TRIPLE = re.compile(r"\D*+\d++\W++\d++\W++(?:[lr012]|left|right)\W*+")  # a state, with no counter
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")  # a terminal's; its "32m" is no count
_WRAPPED_LIST = re.compile(r"\[[^\[\]]{1,120}\]")


def split_lines(text: str) -> list[Line]:
    """The lines that hold a letter or a digit."""
    if len(text) > MOST_BYTES or len(text.encode(errors="replace")) > MOST_BYTES:
        raise _too_large()
    text = _WRAPPED_LIST.sub(_unwrap, "\n".join(_COLOUR_CODE.sub("", text).splitlines()))
    lines = []
    for number, written in enumerate(text.split("\n"), start=1):
        body = " ".join(written.lower().split())
        if any(map(str.isalnum, body)):
            numbering = _NUMBERING.match(body)
            lines.append(
                Line(number, written.strip(" "), body[numbering.end() if numbering else 0 :])
            )
    return _without_counter(lines)


def parse(lines: list[Line], parser: Callable[[str], Parsed]) -> Iterator[tuple[Line, Parsed]]:
    """Each line with what a parser makes of it. A long text repeats a few lines many times."""
    once = cache(parser)
    return ((line, once(line.body)) for line in lines)


def _unwrap(found: re.Match[str]) -> str:
    """Put a list that has one value a line, as indented JSON does, back on its first line."""
    values = found[0]
    if any(len(line.split()) > 1 or line.count(",") > 1 for line in values.split("\n")):
        return values
    return values.replace("\n", " ") + "\n" * values.count("\n")


def _without_counter(lines: list[Line]) -> list[Line]:
    """Drop a first column that counts 1, 2, 3, … down the whole text."""
    firsts = [_FIRST_NUMBER.match(line.body) for line in lines]
    numbers = [int(first[1]) for first in firsts if first and not _TRIPLE.fullmatch(first.string)]
    in_step = max(Counter(number - at for at, number in enumerate(numbers)).values(), default=0)
    if in_step < 4 or in_step < 0.7 * len(numbers):
        return lines
    return [
        line._replace(body=line.body[first.end() :]) if first else line
        for line, first in zip(lines, firsts, strict=True)
    ]
