"""Check every file of a student, and work out the score."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mc.check.checker import Checker
from mc.check.report import Report, Verdict, print_this
from mc.check.text import MOST_BYTES, Unreadable, quote
from mc.course.words import sentences
from mc.frontier import STRATEGIES
from mc.grading.hand_ins import Exercise, File, HandIn, HandIns
from mc.puzzle import Puzzle

TIMED_OUT = "124"  # the exit status that `timeout` gives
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


NO_FILE = Mark("no file", "There is no such file. Save your program's output under this name.")


class Student(NamedTuple):
    hand_in: HandIn
    marks: dict[Exercise, Mark]
    doubts: list[str]  # the files that a teacher has to look at
    share: float  # of the full score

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
        return f"{quote(self.hand_in.name)}: look at {', '.join(map(quote, self.doubts))}."

    def score(self, points: float) -> float | None:
        return None if self.doubts else round(self.share * points, 2)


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
        share = sum(self.weights[exercise] for exercise, mark in marks.items() if mark.passed)
        return Student(hand_in, marks, doubts, share)

    def _mark(self, files: list[File]) -> Mark:
        file = files[0]
        try:
            data = _read(file.path)
            if any(_read(other.path) != data for other in files[1:]):
                raise Unreadable("There are different files for this puzzle. Hand in only one.")
            mark = self.judge(file.exercise, data)
            if other := file.might_be:
                fits_only_the_other = not mark.passed and self.judge(other, data).passed
                if fits_only_the_other or file.exercise not in self.plainly_named:
                    name, seats = quote(file.path.name), other.puzzle.boat
                    raise Unreadable(f"{name} may be a second upload, or for a boat for {seats}.")
        except Unreadable as why:
            return Mark(Verdict.UNREADABLE, str(why))
        return mark._replace(advice=sentences(_ending(file.path, data, mark), mark.advice))

    def _judge(self, exercise: Exercise, data: bytes) -> Mark:
        checker = self.checker_for(exercise.puzzle)
        report = checker.check(data, exercise.is_trace)
        advice = [] if report.passed else [report.message]
        if report.verdict is Verdict.UNREADABLE and report.line:
            advice.append(print_this(exercise.is_trace))
        if report.goal_first:
            advice.append("It is printed goal-first, or from the other bank: begin with the start.")
        searches = _proved(report)
        shown = [name for name in searches if name in checker.accepted or not report.passed]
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
    if report.verdict is Verdict.MISSED:
        return []
    is_of_removals = report.answer is not None and not report.answer.is_log
    return [name for name in report.searches if not (is_of_removals and name == "enhanced")]


def _ending(output: Path, data: bytes, mark: Mark) -> str:
    """How the program ended, by the exit status that the collecting loop saved."""
    note = output.with_suffix(".exit")
    status = note.read_text(errors="replace").strip() if _is_a_file(note) else "0"
    if len(data) > MOST_BYTES:
        return sentences("The program printed over 1 MB, and was stopped.", mark.if_it_hangs)
    if status == TIMED_OUT:
        return sentences("The program ran out of time.", mark.if_it_hangs)
    if status != "0" and not mark.passed:
        return f"The program crashed or did not compile (exit status {quote(status, 4)})."
    return ""


def _is_a_file(path: Path) -> bool:
    """A link could quote another student's file, or the teacher's, and a pipe would never end."""
    return path.is_file() and not path.is_symlink()


def _read(path: Path) -> bytes:
    if not _is_a_file(path):
        raise Unreadable("It is a link or a pipe, not a file.")
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"It cannot be opened: {error.strerror}.") from None
