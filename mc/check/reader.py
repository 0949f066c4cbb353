"""The rows of a text: a log of operations, or one list. No row is ever dropped."""

import re
from functools import cache, cached_property

from mc.check.items import TOKEN, Items
from mc.check.pattern import Pattern
from mc.check.people import People
from mc.check.text import Row, Text, Unreadable, is_log

COUNTER = re.compile(r"^[^\w\n]*+(?:[a-z]+ )?#?\d++[.:)](?: |$)", re.MULTILINE)  # "step 3: "
A_WORD = re.compile(r"[^\W_]")
HEADER_REACH = 3  # how many lines above the first row a header may stand
HEADER = re.compile(r"(?!.*(?:\d|&|\band\b)).{0,200}(?:boat|side|\bb\b).{0,200}")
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
GAVE_UP = re.compile(r"error|exception|traceback|fault\b|limit|time ?out|timed out")
OUR_RUN = re.compile(r"^depth limit \d+$", re.MULTILINE)  # a heading that `trace` prints


class Reader:
    """Asking for rows raises `Unreadable` if they are outside the closed list."""

    def __init__(
        self, text: Text, people: People, pattern: Pattern | None, is_trace: bool = False
    ) -> None:
        self.text, self.people, self.pattern, self.is_trace = text, people, pattern, is_trace
        self.whole, self.items = "\n".join(text.plain), Items(people)
        self.lines = COUNTER.sub("", self.whole).split("\n")
        self.fitting = pattern.rows(text.plain) if pattern else []

    @cached_property
    def rows(self) -> list[Row]:
        """A trace is its operations, or else a list of the states that it removed."""
        if not (self.is_trace and self.operations):
            return self._list()
        rows = self.operations
        removals = [row for row in rows if not row.said.adds]
        if len(rows) > 1 and not removals:
            why = "adds a state, but no line says what is removed."
            raise self.text.refusal(rows[0].line, why)
        return rows if is_log(rows) else removals

    def why_no_rows(self) -> Unreadable:
        if not self.is_trace and self.operations:
            why = "is part of a log, and no path follows. Check it as a trace, or print the path."
            return self.text.refusal(self.operations[0].line, why)
        line = self.text.first_line_with(r"\d") or self.text.first_line_with(r"\S")
        what = "does not fit the pattern" if self.pattern else "is not a state or a move"
        return self.text.refusal(line, f"{what}, and no line can be read as one.")

    def first_by_header(self) -> int | None:
        """The role that a line such as `cannibals,missionaries,boat` puts first."""
        above = [line for line in self.text.plain[: self.rows[0].line - 1] if A_WORD.search(line)]
        for line in filter(HEADER.fullmatch, above[-HEADER_REACH:]):
            if (role := self.people.first_named(TOKEN.findall(line))) is not None:
                return role
        return None

    @cached_property
    def operations(self) -> list[Row]:
        """Whatever other lines stand among them."""
        if self.pattern:
            return [row for row in self.fitting if row.said.adds is not None]
        read, rows = cache(self.items.operations), []
        first_of_its_kind: dict[bool | None, Row] = {}
        for number, line in enumerate(self.lines, start=1):
            if (found := read(line)) is None:
                raise self.text.refusal(number, "should end in one state, and nothing else.")
            for said in found:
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
        if row.said.wording != first.said.wording:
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
