"""The rows of a text: a log of operations, or one list. No row is ever dropped."""

import re
from functools import cache, cached_property

from mc.check.items import TOKEN, Items
from mc.check.pattern import Pattern
from mc.check.people import People
from mc.check.text import Row, Text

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
NO_SOLUTION_IF_ALONE = re.compile(
    r"(?:none|null|nil|false)\.?|\{(?:crossings: null, )?path: null\}"
)
GAVE_UP = re.compile(r"error|exception|traceback|fault\b|limit|time ?out|timed out")
OUR_RUN = re.compile(r"^depth limit \d+$", re.MULTILINE)  # a heading that `trace` prints


class Reader:
    """Asking for rows raises `Unreadable` if they are outside the closed list."""

    def __init__(self, text: Text, people: People, pattern: Pattern | None) -> None:
        self.text, self.people, self.pattern = text, people, pattern
        self.whole, self.items = "\n".join(text.plain), Items(people)
        self.lines = COUNTER.sub("", self.whole).split("\n")

    @cached_property
    def _fitting(self) -> list[Row]:
        return self.pattern.rows(self.text.plain) if self.pattern else []

    @cached_property
    def operations(self) -> list[Row]:
        """Whatever other lines stand among them."""
        if self.pattern:
            return [row for row in self._fitting if row.said.adds is not None]
        read, rows = cache(self.items.operations), []
        first_of_its_kind: dict[bool | None, Row] = {}
        for number, line in enumerate(self.lines, start=1):
            if (found := read(line)) is None:
                raise self.text.refusal(number, "should end in one state, and nothing else.")
            for said in found:
                rows.append(row := Row(number, said))
                self._check_alike(first_of_its_kind.setdefault(said.adds, row), row)
        return rows

    @cached_property
    def listed(self) -> list[Row]:
        """The states or moves that are no operations. Lines above and below them are ignored."""
        if self.pattern:
            return [row for row in self._fitting if row.said.adds is None]
        read, stray = cache(self.items.members), 0
        rows: list[Row] = []
        for number, line in enumerate(self.lines, start=1):
            if not (found := read(line)):
                stray = stray or (number if rows and A_WORD.search(line) else 0)
                continue
            if stray:
                raise self.text.refusal(stray, "stands among the rows, but is not one of them.")
            if rows:
                self._check_alike(rows[0], Row(number, found[0]))
                if found[1:] or (rows[1:2] and rows[1].line == rows[0].line):
                    raise self.text.refusal(number, "is a second list. Print one state a line.")
            rows += [Row(number, said) for said in found]
        return rows

    def _check_alike(self, first: Row, row: Row) -> None:
        if row.said.wording != first.said.wording:
            raise self.text.refusal(row.line, f"is not written like {self.text.cite(first.line)}.")

    @cached_property
    def denial(self) -> int:
        """The line that says that there is no solution; 0 if none does, or the program gave up."""
        is_alone = NO_SOLUTION_IF_ALONE.fullmatch(self.whole.strip())
        says_so = cache(NO_SOLUTION.fullmatch)
        lines = enumerate(self.text.plain, start=1)
        found = next((at for at, line in lines if line and (is_alone or says_so(line))), 0)
        return 0 if found and GAVE_UP.search(OUR_RUN.sub("", self.whole)) else found

    def first_by_header(self, row: Row) -> int | None:
        """The role that a line such as `cannibals,missionaries,boat` puts first."""
        above = [line for line in self.text.plain[: row.line - 1] if A_WORD.search(line)]
        for line in filter(HEADER.fullmatch, above[-HEADER_REACH:]):
            if (role := self.people.first_named(TOKEN.findall(line))) is not None:
                return role
        return None
