"""A pattern says how one row is written, as in `Left: {m}M {c}C | Boat: {side}`."""

import re
import time
from collections.abc import Iterable, Iterator
from functools import cache
from string import digits

import regex

from mc.check.people import LETTER, People
from mc.check.text import NOBODY, VERB, Group, Row, Said, Unreadable, tidy

LONGEST_PATTERN = 600
LONGEST_MARK = 60
MOST_SECONDS = 3  # for one text

CROWDS = {"near": Group.NEAR, "far": Group.FAR, "move": Group.MOVE}
COUNTS = [f"{{{group.value}{role}}}" for group in Group for role in "mc"]
FIELDS = [*COUNTS, "{near}", "{far}", "{move}", "{side}", "{n}", "{any}"]
STATE_FIELDS = {"{m}", "{far_m}", "{near}", "{far}"}
MAY_BE_EMPTY = {" ", "{near}", "{far}", "{any}"}
PIECE = re.compile(rf"\{{\w+\}}|{LETTER}+|\d+|\S| ")
# A word, an arrow or a drawing such as ~~~b: all up to a space, a digit or a separator.
MARK = r"(?:<=+>?|=+>|\.{2,}|[^\s\d,:()\[\]{}|=.]){1,30}+"
NOT_IN_AN_ARROW = "(?!(?<=[-=])>)"
MARKS_ENDING = re.compile(rf"(?<={LETTER})(?:e?s|e|[-=]+>)$")  # "goes" is "go", and "l->" is "l"


def said_by(fields: Iterable[tuple[str, str | None]], people: People) -> Said:
    """What a row says, from the text of each of its fields. A name may end in a number."""
    counts, marks, halves = [], [], dict[str, dict[str, int]]()
    for numbered, value in fields:
        name = numbered.rstrip(digits)
        if value is None:
            continue
        if name == "side":
            marks.append(MARKS_ENDING.sub("", value.strip()))
        elif name in CROWDS:
            counts.append((CROWDS[name], people.count(value)))
        else:
            whom, role = name[:-1], name[-1]
            pair = halves.setdefault(whom, {})
            pair[role] = abs(int(value)) if whom == Group.MOVE else int(value)
            if len(pair) == 2:
                counts.append((Group(whom), (pair.pop("m"), pair.pop("c"))))
    return Said(tuple(counts), tuple(marks))


class Pattern:
    """It raises ValueError, with the reason, if it could not describe a row."""

    def __init__(self, text: str, people: People) -> None:
        if len(text) > LONGEST_PATTERN:
            raise ValueError(f"a pattern has at most {LONGEST_PATTERN} characters")
        self.people = people
        self.pieces = PIECE.findall(" ".join(tidy(text)).strip().removeprefix("{any}").lstrip())
        fields = [piece for piece in self.pieces if piece[0] == "{" and piece[1:]]
        for field in fields:
            if field not in FIELDS:
                raise ValueError(f"{field} is not a field; the fields are {', '.join(FIELDS)}")
        for m, c in zip(COUNTS[::2], COUNTS[1::2], strict=True):
            if fields.count(m) != fields.count(c):
                raise ValueError(f"a pattern needs {m} and {c} together")
        self.has_state = not STATE_FIELDS.isdisjoint(fields)
        if not (self.has_state or "{move}" in fields or "{move_m}" in fields):
            raise ValueError("a pattern needs a state or a move, such as {m},{c},{side} or {move}")

        # The row and each {any} in it take the first place that fits, for good, which `(?>…)`
        # says. Where none fits, the rest of the line is passed over.
        row = "".join(map(self._expression, range(len(self.pieces))))
        self.expression = regex.compile(rf"(?>{self._skip(0)}{row})|.+")
        self._read = cache(self._said)  # a long text says the same few things over and over

    def rows(self, lines: list[str]) -> list[Row]:
        """Every row of a text. Rows span lines only if no single line holds one."""
        try:
            return self._rows(lines, deadline=time.monotonic() + MOST_SECONDS)
        except TimeoutError:
            why = f"The pattern takes over {MOST_SECONDS} seconds on this text. Make it simpler."
            raise Unreadable(why) from None

    def _rows(self, lines: list[str], deadline: float) -> list[Row]:
        in_line = cache(lambda line: [said for _, said in self._find(line, deadline)])
        rows = [Row(at, said) for at, line in enumerate(lines, 1) for said in in_line(line)]
        # A {move} may be empty, so a row whose move is on another line seems to fit as well.
        if len(lines) == 1 or any(row.said.first(Group.MOVE) != NOBODY for row in rows):
            return rows
        text, rows, line, start = "\n".join(lines), [], 1, 0
        for match, said in self._find(text, deadline):
            line += text.count("\n", start, match.start())
            start = match.start()
            rows.append(Row(line, said, match[0].count("\n")))
        return rows

    def _find(self, text: str, deadline: float) -> Iterator[tuple[regex.Match[str], Said]]:
        """A verb makes operations of the rows after it on its line."""
        adds, seconds_left = None, max(0.0, deadline - time.monotonic())
        # Unlike `re`, this can be given a time limit, and lets other students' pages run meanwhile.
        for match in self.expression.finditer(text, concurrent=True, timeout=seconds_left):
            if not (match.lastindex and match[0]):
                continue
            if self.has_state and (verb := VERB.search(match[0])):
                adds = bool(verb["adds"])
            elif text[match.start() - 1] == "\n":
                adds = None
            if said := self._read(match.groups(), adds, match[0] == text):
                yield match, said

    def _said(self, values: tuple[str, ...], adds: bool | None, is_whole_line: bool) -> Said | None:
        """Two empty banks can be found anywhere, so they are a row only as a whole line."""
        fields = list(zip(self.expression.groupindex, values, strict=True))
        if not is_whole_line and not any(value for name, value in fields if "side" not in name):
            return None
        return said_by(fields, self.people).as_operation(adds)

    def _skip(self, at: int) -> str:
        """Text to pass over before a piece. A bank is not looked for in the middle of another."""
        is_before_a_bank = {"{near}", "{far}"} & set(self.pieces[at : at + 2])
        return f"(?>{self.people.bank}|.)*?" if is_before_a_bank else ".*?"

    def _expression(self, at: int) -> str:
        """The regular expression for one piece of the pattern."""
        piece = self.pieces[at]
        if piece == " ":  # at either end, a line break would run into another row
            sides = self.pieces[:at], self.pieces[at + 1 :]
            is_at_an_end = any(MAY_BE_EMPTY.issuperset(pieces) for pieces in sides)
            return " ?+" if is_at_an_end else r"\s*+"
        if piece == "{any}":
            return f")(?>{self._skip(at + 1)}" if self.pieces[at + 1 :] else ".*+"
        if piece in FIELDS and piece != "{n}":
            return rf" ?+(?P<{piece[1:-1]}{at}>{self._field(at)})"
        return f" ?+{self._literal(piece)}"

    def _field(self, at: int) -> str:
        piece, people = self.pieces[at], self.people
        beside = self.pieces[max(0, at - 1) : at] + self.pieces[at + 1 : at + 2]
        touches_a_count = any(one in COUNTS for one in beside)
        if piece in COUNTS:  # in {m}{c}{side}, each is one digit
            return r"\d" if touches_a_count else r"(?:(?<![\w-])[-+]|(?<!\d))\d{1,30}+(?!\d)"
        if piece == "{move}":
            return f"(?:{people.load})?+" if self.has_state else people.load
        if piece != "{side}":
            return rf"(?:none\b|empty\b|nobody\b|{people.bank})?+"
        following = next((one for one in self.pieces[at + 1 :] if one != " "), "{any}")
        if at == 0 or touches_a_count or following in ("{side}", "{move}", *MAY_BE_EMPTY):
            return rf"(?:(?<![\w-])-)?\d{{1,9}}+|(?<!{LETTER}){MARK}"
        # What follows shows where the mark ends, so it may be several words, or none.
        end = r"[-+]?\d" if following in COUNTS else self._literal(following)
        return rf"(?>(?:-?\d+|\D{{0,{LONGEST_MARK}}}?){NOT_IN_AN_ARROW}(?=\s*{end}))"

    def _literal(self, piece: str) -> str:
        if piece == "{n}":
            return r"(?<!\d)\d++"
        if piece.isdecimal():
            return rf"(?<!\d){piece}(?!\d)"
        if not piece.isalpha():
            return re.escape(piece)
        names = [name for name in self.people.names if re.fullmatch(name, piece)]
        return rf"(?<!{LETTER})" + (names[0] if names else rf"{re.escape(piece)}(?!{LETTER})")
