"""What Check found, and its sentence about that."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from mc.check.answer import Answer
from mc.check.follow import Followed, Operation
from mc.course.settings import Settings
from mc.course.words import count, listed, sentences
from mc.search import Search

MOST_LISTED = 12
# What to print, by language.
PRINT_A_PATH = {
    "Python": ['print(f"{m},{c},{side}")'],
    "Java": ['System.out.println(m + "," + c + "," + side);'],
}
PRINT_A_LOG = {
    "Python": ['print(f"remove {m},{c},{side}")', 'print(f"add {next_m},{next_c},{next_side}")'],
    "Java": [
        'System.out.println("remove " + m + "," + c + "," + side);',
        'System.out.println("add " + nextM + "," + nextC + "," + nextSide);',
    ],
}


class Verdict(StrEnum):
    OPTIMAL = "optimal"
    UNSOLVABLE = "unsolvable"
    MATCH = "match"
    VARIANT = "variant"
    LONGER = "longer"
    INCOMPLETE = "incomplete"
    MISSED = "missed"
    INVALID = "invalid"
    DIVERGES = "diverges"
    EMPTY = "empty"
    UNREADABLE = "unreadable"


class Cause(NamedTuple):
    """A search that gives the student's whole trace: one with a mistake, or another strategy."""

    says: str
    look: str  # where, in the student's code
    against: Settings  # the search that the mistake is made in
    search: Search  # with the mistake
    bug: str = ""  # its name in `mc/bugs.py`


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    message: str
    line: int | None = None  # the first that is wrong, differs, or is not understood
    bad: int | None = None  # the first crossing, or iteration, that is wrong
    reach: int = 0  # how many crossings, or iterations, are right
    asks_who_is_first: bool = False
    is_the_other_kind: bool = False  # a right path in place of removals, or the other way round
    reading: str = ""
    answer: Answer | None = field(default=None, repr=False)
    # About a trace:
    held_against: Settings | None = None  # the accepted search that it is most like
    operations: list[Operation] = field(default_factory=list, repr=False)
    followed: Followed | None = field(default=None, repr=False)  # up to the line
    is_followed: bool = False  # whether it is that search's, up to the line
    searches: tuple[str, ...] = ()  # of which it is a whole trace, accepted or not
    causes: tuple[Cause, ...] = ()
    if_it_hangs: str = ""

    @property
    def passed(self) -> bool:
        return self.verdict in (Verdict.OPTIMAL, Verdict.UNSOLVABLE, Verdict.MATCH)

    @property
    def is_legal(self) -> bool:
        """Whether it keeps every rule to its end, even if it is not what was asked for."""
        return self.passed or self.verdict in (Verdict.LONGER, Verdict.VARIANT)

    @property
    def wants_a_log(self) -> str:
        """Why the student should print a log, if this is none."""
        if self.answer is None or self.answer.is_log:
            return ""
        if self.answer.is_trace:
            return "Removals alone cannot show a cause, so print the additions too."
        if self.passed:
            return "A right path does not show which search found it, nor that other counts work."
        return "To find the bug, check a log too."

    @property
    def crossings(self) -> int | None:
        """The length of a path, if all of it is legal."""
        has_no_fault = self.is_legal or self.verdict is Verdict.INCOMPLETE
        return self.reach if has_no_fault and self.answer and not self.answer.is_trace else None

    @property
    def goal_first(self) -> bool:
        return bool(self.answer and self.answer.starts_with_nobody)

    def ignored_lines(self) -> list[int]:
        """The lines with a letter or a digit that are no part of what was judged."""
        if self.answer is None:
            return []
        used = {row.line + more for row in self.answer.rows for more in range(row.more_lines + 1)}
        lines = enumerate(self.answer.text.plain, start=1)
        return [at for at, line in lines if at not in used and any(map(str.isalnum, line))]

    def how_read(self) -> str:
        ignored = self.ignored_lines()
        lines = f"{count(len(ignored), 'line')}: {listed(ignored, MOST_LISTED)}"
        rest = f"Ignored {lines}." if ignored else ""
        return sentences(f"Read as {self.reading}." if self.reading else "", rest)


def print_this(is_trace: bool) -> str:
    """What always works, in one sentence."""
    what = "a line at each removal and each addition" if is_trace else "one state a line"
    lines = PRINT_A_LOG if is_trace else PRINT_A_PATH
    code = " ".join(f"In {language}: {' and '.join(lines[language])}" for language in lines)
    return f"Print {what}, with L or R for the boat's side. {code}"
