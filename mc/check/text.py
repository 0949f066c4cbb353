"""A student's file as lines of text, and what one row of it can say."""

import json
import re
from enum import StrEnum
from typing import NamedTuple

from mc.course.words import capital

MOST_BYTES = 1_000_000
LONGEST_QUOTE = 80

NOT_TEXT = re.compile(r"[\x00-\x06]|\A\s*(?:%PDF-|\{\\rtf)")
COLOUR = re.compile(r"\x1b\[[0-9;]*[a-zA-Z]")  # a terminal's: its "32m" is no count
QUOTES = re.compile("[\"'\u2018\u2019“”]")
ADDS, REMOVES = "add|enqueu|push|offer", "remov|dequeu|pop|poll|expand"
VERB = re.compile(rf"(?<![a-z])(?:(?P<adds>{ADDS})|{REMOVES})[a-z]*")
AFTER_A_PROMPT = "If they are a prompt, end it with a line break, or take it out."

Pair = tuple[int, int]  # missionaries and cannibals
NOBODY = (0, 0)


class Unreadable(ValueError):
    """A text that gets no verdict. The message says why."""

    def __init__(self, why: str, line: int | None = None) -> None:
        super().__init__(why)
        self.line = line


class Group(StrEnum):
    """Whom a row can count. In a pattern, each value is how the names of its two fields begin."""

    NEAR = ""
    FAR = "far_"
    MOVE = "move_"
    NEXT = "next_"
    NEXT_FAR = "next_far_"


class Said(NamedTuple):
    """What one row says."""

    counts: tuple[tuple[Group, Pair], ...]
    marks: tuple[str, ...] = ()  # where the boat is, or which way it goes
    wording: tuple[str, ...] = ()  # rows that are written alike have the same
    is_labelled: bool = True  # whether it says which count is whose
    adds: bool | None = None  # for an operation: whether it adds its state, or removes it

    def first(self, group: Group) -> Pair | None:
        for whom, pair in self.counts:
            if whom is group:
                return pair
        return None

    def as_operation(self, adds: bool | None, *words: str) -> "Said":
        return Said(self.counts, self.marks, words + self.wording, self.is_labelled, adds)

    def turned(self) -> "Said":
        """The same row, with the two counts the other way round."""
        return self._replace(counts=tuple((whom, (c, m)) for whom, (m, c) in self.counts))


class Row(NamedTuple):
    line: int
    said: Said
    more_lines: int = 0  # a pattern may span several


def is_log(rows: list[Row]) -> bool:
    """Whether a trace shows its additions. One that stops at the start had none to show."""
    kinds = [row.said.adds for row in rows]
    return True in kinds[1:] or kinds in ([True], [False], [True, False])


def as_text(data: bytes) -> str:
    """Windows may have saved it with a byte-order mark, or as UTF-16."""
    return data.decode(json.detect_encoding(data), errors="replace")


def decode(data: bytes) -> str:
    if NOT_TEXT.search(text := as_text(data)):
        raise Unreadable(
            "This is not plain text: it may be a PDF, a Word file or an image."
            " Save what the program printed as a .txt file."
        )
    return text


def tidy(text: str) -> list[str]:
    """The lines in lower case, with commas for semicolons, and no quotes or runs of spaces."""
    lines = QUOTES.sub("", text.lower()).replace(";", ",").splitlines()
    return [" ".join(line.split()) for line in lines]


def quote(text: str, longest: int = LONGEST_QUOTE) -> str:
    """Enough of a line to find it by."""
    text = text.strip()
    short = text if len(text) <= longest else text[: longest - 1] + "…"
    return printable(short).strip()


def printable(text: str) -> str:
    """With nothing that a terminal would obey."""
    return "".join(letter if letter.isprintable() else " " for letter in text)


class Text:
    """Of a longer text, only the whole lines of the first megabyte are kept."""

    def __init__(self, data: bytes, broke_off: bool = False) -> None:
        self.broke_off = broke_off  # its program crashed, or was stopped, at its last line
        source = COLOUR.sub("", decode(data[:MOST_BYTES]))
        self.is_cut = len(data) > MOST_BYTES
        if self.is_cut:
            source = source.rpartition("\n")[0]
        self.lines, self.plain = source.splitlines(), tidy(source)

    def first_line_with(self, expression: str) -> int:
        lines = enumerate(self.plain, start=1)
        return next((number for number, line in lines if re.search(expression, line)), 0)

    def cite(self, line: int) -> str:
        return f"line {line:,} (“{quote(self.lines[line - 1])}”)"

    def refusal(self, line: int, why: str) -> Unreadable:
        return Unreadable(f"{capital(self.cite(line))} {why}", line)
