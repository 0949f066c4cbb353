"""Check every file of a student, and work out the score."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mc.check.checker import Checker
from mc.check.paths import cause_of
from mc.check.report import Report, Verdict, print_this
from mc.check.text import MOST_BYTES, Unreadable, quote
from mc.course.strategy import ANY_SEARCH
from mc.course.words import sentences
from mc.frontier import STRATEGIES
from mc.grading.hand_ins import Exercise, File, HandIn, HandIns, is_a_file
from mc.grading.running import CPU_SECONDS, WALL_SECONDS, Limit
from mc.puzzle import Puzzle

LONGEST_DOUBT = 400  # characters
VARIANTS_CREDIT = 0.5  # of a log's marks, for a right search that is not the one set
ENDINGS = {  # by the status in a run's note
    Limit.TIME: f"The program hangs: it ran out of time after {CPU_SECONDS} seconds of work.",
    Limit.WAITING: f"The program hangs: it ran out of time after waiting {WALL_SECONDS} seconds.",
    Limit.OUTPUT: "The program printed over 1 MB, and was stopped.",
    Limit.MEMORY: "The program took over 1 GB of memory, and was stopped.",
    "124": "The program ran out of time.",  # the exit status that `timeout` gives
}
ASKS_THE_KEYBOARD = re.compile(r"EOFError|java\.util\.Scanner|NumberFormatException:.*\bnull")
NO_LOG = "It prints its path, but no log. A starter logs only through its own class of queue."
NO_ANSWER = (Verdict.EMPTY, Verdict.UNREADABLE)
MAY_HOLD_AN_ANSWER = re.compile(r"\d\D?\d|\.(?:txt|zip)$", re.IGNORECASE)  # such as 3-3.pdf


class Mark(NamedTuple):
    """How one file did."""

    cell: str  # its verdict, or the search of which it is a right trace
    advice: str  # for the student; empty if it is simply right
    passed: bool = False
    searches: tuple[str, ...] = ()  # that it is proved to be
    crossings: int | None = None
    goal_first: bool = False
    if_it_hangs: str = ""
    ending: str = ""  # how its run ended, if that matters
    error: str = ""  # the program's own last words about that

    @property
    def credit(self) -> float:
        return 1 if self.passed else VARIANTS_CREDIT if self.cell == Verdict.VARIANT else 0


NO_FILE = Mark("no file", "There is no such file. Save your program's output under this name.")


class Student(NamedTuple):
    hand_in: HandIn
    marks: dict[Exercise, Mark]
    doubt: str  # what a teacher has to look at
    share: float  # of the full score
    is_shared: bool = False  # with a team

    @property
    def passed(self) -> int:
        return sum(mark.passed for mark in self.marks.values())

    @property
    def searches(self) -> list[str]:
        """Those that every one of the student's traces is proved to be."""
        traces = [mark for exercise, mark in self.marks.items() if exercise.is_trace]
        return [name for name in STRATEGIES if traces and all(name in m.searches for m in traces)]

    @property
    def why_withheld(self) -> str:
        return f"{quote(self.hand_in.name)}: {quote(' '.join(self.doubt.split()), LONGEST_DOUBT)}"

    def score(self, points: float) -> float | None:
        return None if self.doubt else round(self.share * points, 2)


def weights(exercises: list[Exercise]) -> dict[Exercise, float]:
    """Each file's share of the score. Where there are both, paths and traces are half each."""
    kinds = [exercise.is_trace for exercise in exercises]
    return {one: 1 / kinds.count(one.is_trace) / len(set(kinds)) for one in exercises}


class Grader:
    def __init__(self, checker_for: Callable[[Puzzle], Checker], hand_ins: HandIns) -> None:
        self.checker_for, self.weights = checker_for, weights(hand_ins.exercises)
        files = [file for student in hand_ins.students.values() for file in student.files]
        self.plainly_named = {file.exercise for file in files if not file.might_be}
        self.judge = lru_cache(maxsize=256)(self._judge)  # right programs print the same texts

    def student(self, hand_in: HandIn) -> Student:
        marks, doubts = {}, []
        for exercise in self.weights:
            files = [file for file in hand_in.files if file.exercise == exercise]
            marks[exercise] = self._mark(files) if files else NO_FILE
            if marks[exercise].cell == Verdict.UNREADABLE:
                doubts += [file.path.name for file in files]
        if NO_FILE in marks.values():  # it may be among those that were skipped
            names = [stray.path.name for stray in hand_in.strays]
            doubts += filter(MAY_HOLD_AN_ANSWER.search, names) if hand_in.files else names
        share = sum(self.weights[exercise] * mark.credit for exercise, mark in marks.items())
        look = f"look at {', '.join(doubts)}." if doubts else ""
        return Student(hand_in, marks, hand_in.not_run or _why_no_answer(marks) or look, share)

    def _mark(self, files: list[File]) -> Mark:
        file = files[0]
        status, error = _read_note(file.path.with_suffix(".exit"))
        try:
            data = _read(file.path)
            if any(_read(other.path) != data for other in files[1:]):
                raise Unreadable("There are different files for this puzzle. Hand in only one.")
            mark = self.judge(file.exercise, data, broke_off=status not in ("", "0"))
            if other := file.might_be:
                fits_only_the_other = not mark.passed and self.judge(other, data).passed
                if fits_only_the_other or file.exercise not in self.plainly_named:
                    name, seats = quote(file.path.name), other.puzzle.boat
                    raise Unreadable(f"{name} may be a second upload, or for a boat for {seats}.")
        except Unreadable as why:
            return Mark(Verdict.UNREADABLE, str(why))
        return _with_its_ending(mark, Limit.OUTPUT if len(data) > MOST_BYTES else status, error)

    def _judge(self, exercise: Exercise, data: bytes, broke_off: bool = False) -> Mark:
        checker = self.checker_for(exercise.puzzle)
        if exercise.is_trace:
            report, *path = checker.check_all(data, is_trace=True)
            if broke_off and not path:  # nothing shows that it got past its search
                report = checker.check(data, is_trace=True, broke_off=True)
        else:
            report, path = checker.check(data, is_trace=False), []
        advice = [] if report.passed else [report.message]
        if report.is_the_other_kind and exercise.is_trace:
            advice = [NO_LOG, print_this(is_trace=True)]
        advice += [cause_of(one, report) for one in path]
        if report.verdict is Verdict.UNREADABLE and report.line:
            advice.append(print_this(exercise.is_trace))
        if report.goal_first:
            advice.append("It is printed goal-first, or from the other bank: begin with the start.")
        searches = _proved(report)
        may_be_any = ANY_SEARCH in checker.accepted or not report.is_legal
        shown = [name for name in searches if name in checker.accepted or may_be_any]
        return Mark(
            shown[0] if shown else report.verdict,
            sentences(*advice),
            report.passed,
            tuple(searches),
            report.crossings,
            report.goal_first,
            report.if_it_hangs,
        )


def _proved(report: Report) -> list[str]:
    """Only its additions can show that a program never queues a state twice."""
    if report.verdict is Verdict.MISSED or report.is_the_other_kind:
        return []
    is_of_removals = report.answer is not None and not report.answer.is_log
    return [name for name in report.searches if not (is_of_removals and name == "enhanced")]


def _read_note(note: Path) -> tuple[str, str]:
    """A run's note has its exit status, or the limit that it passed, and then its last error."""
    saved = note.read_text("utf-8", "replace") if is_a_file(note) else ""
    status, _, error = saved.partition("\n")
    return status.strip(), error


def _with_its_ending(mark: Mark, status: str, error: str) -> Mark:
    if status in ENDINGS:
        ending = sentences(ENDINGS[status], mark.if_it_hangs)
    elif status == "0" and mark.cell == Verdict.EMPTY:
        return mark._replace(advice="The program ended, and printed nothing.")
    elif status in ("", "0") or mark.passed:
        return mark
    elif ASKS_THE_KEYBOARD.search(error):
        ending = "The program waits for the keyboard. Take the two counts from its arguments."
    else:
        ending = f"The program crashed (exit status {quote(status, 12)})."
    advice = ending if mark.cell in NO_ANSWER else sentences(ending, mark.advice)
    return mark._replace(advice=advice, ending=ending, error=error)


def _why_no_answer(marks: dict[Exercise, Mark]) -> str:
    """Nobody gets 0 unseen for a program that never got as far as an answer."""
    given = [mark for mark in marks.values() if mark is not NO_FILE]
    if not given or not all(mark.cell == Verdict.EMPTY or _broke_off(mark) for mark in given):
        return ""
    return sentences("Every run printed nothing, or broke off.", given[0].ending, given[0].error)


def _broke_off(mark: Mark) -> bool:
    return bool(mark.ending) and not mark.credit


def _read(path: Path) -> bytes:
    if not is_a_file(path):
        raise Unreadable("It is a link or a pipe, not a file.")
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"It cannot be opened: {error.strerror}.") from None
