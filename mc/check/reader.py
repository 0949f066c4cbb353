"""The rows of a text: a log of operations, or one list. No row is ever dropped."""

import re
from functools import cache, cached_property

from mc.check.items import ADDRESS, Items
from mc.check.pattern import Pattern
from mc.check.people import LETTER, People
from mc.check.text import ADDS, AFTER_A_PROMPT, REMOVES, Row, Text, Unreadable, is_log

# Such as "step 3: ". A verb before the number is kept.
COUNTER = re.compile(
    rf"^[^\w\n]*+(?:((?:{ADDS}|{REMOVES})[a-z]* )|[a-z]+ )?#?\d++ ?[.:)](?: |$)", re.MULTILINE
)
A_WORD = re.compile(r"[^\W_]")
HEADER_REACH = 3  # how many lines above the first row a header may stand
BOAT_COLUMN = re.compile(r"boat|side|b")
OTHER_COLUMN = re.compile(r"columns?|format|step|state|move|bank|left|right|west|east|position")
NO_STATE = "should end in one state, and nothing else."
NO_SOLUTION = re.compile(
    r"\W*+(?:\w+: )?(?:sorry\W+)?(?:there (?:is|are) )?(?:"
    r"no (?:(?:valid|possible|feasible|legal|safe) )?(?:solutions?|path)"
    r"(?: (?:was |is |could be )?(?:found|exists?|possible))?"
    r"|(?:solution|path) (?:is |was )?(?:not found|does not exist)"
    r"|(?:(?:the |this )?(?:puzzle|problem) )?(?:is )?"
    r"(?:unsolvable|impossible|not solvable|cannot be solved|has no solution)"
    r"|(?:could not|couldnt|cannot|unable to) (?:find a (?:solution|path)|reach the goal)"
    r"|lost before the first crossing"
    r")(?: (?:for|after) .{1,80}|\. (?:the|it) .{1,250}|\W*)"
)
NO_SOLUTION_IF_ALONE = re.compile(r"(?:none|null|nil|false)\.?")
GAVE_UP = re.compile(r"error|exception|traceback|(?:\b|seg)fault\b|\blimit|time ?out|timed out")
OUR_RUN = re.compile(r"^depth limit \d+$", re.MULTILINE)  # a heading that `trace` prints


class Reader:
    """Asking for rows raises `Unreadable` if they are outside the closed list."""

    def __init__(self, text: Text, people: People, pattern: Pattern | None) -> None:
        self.text, self.people, self.pattern = text, people, pattern
        self.whole, self.items = "\n".join(text.plain), Items(people)
        self.lines = COUNTER.sub(r"\1", self.whole).rstrip().split("\n")
        self.fitting = pattern.rows(text.plain) if pattern else []

    def rows(self, is_trace: bool) -> list[Row]:
        """A trace is its operations, or else a list of the states that it removed."""
        if not (is_trace and self.operations):
            return self._list()
        rows = self.operations
        removals = [row for row in rows if not row.said.adds]
        if len(rows) > 1 and not removals:
            why = "adds a state, but no line says what is removed."
            raise self.text.refusal(rows[0].line, why)
        return rows if is_log(rows) else removals

    def why_no_rows(self) -> Unreadable:
        if line := self.text.first_line_with(ADDRESS):
            why = "shows an object's address. Give its class a toString, or __str__ in Python."
            return self.text.refusal(line, why)
        if self.operations:
            why = "is part of a log, and no path follows. Check it as a trace, or print the path."
            return self.text.refusal(self.operations[0].line, why)
        line = self.text.first_line_with(r"\d") or self.text.first_line_with(r"\S")
        what = "does not fit the pattern" if self.pattern else "is not a state or a move"
        return self.text.refusal(line, f"{what}, and no line can be read as one.")

    def first_by_header(self, first_row: int) -> int | None:
        """Who is first in a line of column names, such as `cannibals,missionaries,boat`."""
        above = [line for line in self.text.plain[: first_row - 1] if A_WORD.search(line)]
        for line in above[-HEADER_REACH:]:
            words = re.findall(rf"{LETTER}+|\d", line)
            others = [word for word in words if not self.people.is_label(word)]
            others = [word for word in others if not OTHER_COLUMN.fullmatch(word)]
            is_a_header = others and all(map(BOAT_COLUMN.fullmatch, others))
            if is_a_header and (role := self.people.first_named(words)) is not None:
                return role
        return None

    @property
    def has_operations(self) -> bool:
        if self.pattern:
            return bool(self.operations)
        return any(map(self.items.operations, self.lines))

    @cached_property
    def half_line(self) -> int:
        """The last line, if a log was cut off in the middle of it; or else 0."""
        is_half = not self.pattern and self.items.operations(self.lines[-1]) is None
        return len(self.lines) if is_half and self.has_operations else 0

    @cached_property
    def operations(self) -> list[Row]:
        """Whatever other lines stand among them."""
        if self.pattern:
            return [row for row in self.fitting if row.said.adds is not None]
        rows: list[Row] = []
        first_of_its_kind: dict[bool | None, Row] = {}
        for number, line in enumerate(self.lines, start=1):
            if (found := self.items.operations(line)) is None and number != self.half_line:
                raise self.text.refusal(number, NO_STATE)
            for said in found or []:
                rows.append(row := Row(number, said))
                self._check_alike(first_of_its_kind.setdefault(said.adds, row), row)
        firsts = first_of_its_kind.values()
        if len({(len(row.said.counts), len(row.said.marks)) for row in firsts}) > 1:
            self._check_alike(*firsts)  # an addition says more, or less, than a removal
        return rows

    def _list(self) -> list[Row]:
        """The states or moves that are no operations. Lines above and below them are ignored."""
        if self.pattern:
            return [row for row in self.fitting if row.said.adds is None]
        read, stray = cache(self.items.members), None
        rows: list[Row] = []
        for number, line in enumerate(self.lines, start=1):
            members = [Row(number, said) for said in read(line)]
            if rows and members:
                if stray:
                    raise self.text.refusal(stray, "stands among the rows, but is not one of them.")
                self._check_alike(rows[0], members[0])
                first_line_was_a_list = len(rows) > 1 and rows[1].line == rows[0].line
                if first_line_was_a_list or len(members) > 1:
                    raise self.text.refusal(number, "is a second list. Print one state a line.")
            elif rows and A_WORD.search(line):
                stray = stray or number
            rows += members
        return rows

    def _check_alike(self, first: Row, row: Row) -> None:
        if row.said.wording == first.said.wording:
            return
        if set(row.said.wording) < set(first.said.wording):
            why = f"has more words than {self.text.cite(row.line)}. {AFTER_A_PROMPT}"
            raise self.text.refusal(first.line, why)
        raise self.text.refusal(row.line, f"is not written like {self.text.cite(first.line)}.")

    @cached_property
    def denial(self) -> int:
        """The last line that says there is no solution; 0 if none does, or if it gave up."""
        if NO_SOLUTION_IF_ALONE.fullmatch(self.whole.strip()):
            return self.text.first_line_with(r"\S")
        denials = set(filter(NO_SOLUTION.fullmatch, set(self.text.plain)))
        if not denials or GAVE_UP.search(OUR_RUN.sub("", self.whole)):
            return 0
        return max(at for at, line in enumerate(self.text.plain, start=1) if line in denials)
