"""What `test` tells a student: all the runs at a glance, and then each fault once."""

import shlex
from collections.abc import Iterator
from textwrap import fill, indent
from typing import NamedTuple

from mc.check.report import Verdict
from mc.course.tables import Table
from mc.grading.collecting import RUNS, arguments_of
from mc.grading.gradebook import written
from mc.grading.hand_ins import Exercise
from mc.grading.marks import NO_ANSWER, Mark, Student

WIDTH = 88  # characters
COUNTS = range(4)


class Feedback(NamedTuple):
    student: Student
    points: float
    typed: str  # the command that starts the program

    @property
    def headline(self) -> str:
        student = self.student
        score = f"Score: {written(student.score(self.points))} of {written(self.points)}."
        if student.doubt:
            score = "No score yet: a teacher would have to look at it."
        return f"{student.passed} of {len(RUNS)} runs pass. {score}"

    @property
    def at_a_glance(self) -> Table:
        cells = {
            (*one.puzzle.everyone, one.is_trace): _cell(mark, one.is_trace)
            for one, mark in self.student.marks.items()
        }
        rows = [[f"Path, {m} M", *(cells[m, c, False] for c in COUNTS)] for m in COUNTS]
        logged = sorted({m for m, _, is_trace in cells if is_trace})
        rows += [[f"Log, {m} M", *(cells.get((m, c, True), "") for c in COUNTS)] for m in logged]
        return Table(["Run", *(f"{c} C" for c in COUNTS)], rows)

    @property
    def failed(self) -> list[Exercise]:
        """The smallest puzzle first."""
        failed = [one for one, mark in self.student.marks.items() if not mark.passed]
        return sorted(failed, key=lambda one: (sum(one.puzzle.everyone), one.is_trace))

    @property
    def explained(self) -> list[Exercise]:
        """The smallest run that fails, and then the smallest log if it tells something else."""
        marks = self.student.marks
        telling = [*self.failed, *(one for one in marks if marks[one].passed and marks[one].advice)]
        first = telling[:1]
        logs = [one for one in telling if one.is_trace and one not in first]
        if not logs or first[0].is_trace or _fault(marks[logs[0]]) == _fault(marks[first[0]]):
            return first
        return [*first, logs[0]]

    def command(self, exercise: Exercise) -> str:
        return " ".join([self.typed, *arguments_of(exercise)])

    def lines(self, path: str) -> Iterator[str]:
        if why := self.student.hand_in.not_run:
            yield f"The program was not run. {why}"
            return
        table = self.at_a_glance
        for row in [table.columns, *table.rows]:
            yield "".join(f"{cell:13}" for cell in row).rstrip()
        yield f"\n{self.headline}"
        for exercise in self.explained:
            mark = self.student.marks[exercise]
            yield f"\n$ {self.command(exercise)}"
            yield fill(f"{_cell(mark, exercise.is_trace)}: {mark.advice}", WIDTH)
            if mark.error:
                yield indent(mark.error, "    ")
        if len(self.failed) > len(self.explained):
            yield "\nMend that first: the other runs may fail for the same reason."
        marks = self.student.marks
        if any(one.is_trace and marks[one].cell not in NO_ANSWER for one in self.failed):
            yield "\nTo watch your own queue beside the right one, run this and open report.html:"
            yield f"missionaries test {shlex.quote(path)} --format html --output report.html"


def _cell(mark: Mark, is_trace: bool) -> str:
    if mark.passed:
        return f"✓ {mark.cell}" if is_trace else "✓"
    sign = "≈" if mark.cell == Verdict.VARIANT else "✕"
    return f"{sign} {'no answer' if mark.ending and mark.cell in NO_ANSWER else mark.cell}"


def _fault(mark: Mark) -> tuple[str, str]:
    """Two runs with the same are taken to fail for one reason."""
    is_told_by_its_ending = mark.cell != Verdict.DIVERGES and (
        mark.ending or mark.cell in NO_ANSWER
    )
    return (mark.ending, mark.error) if is_told_by_its_ending else ("", mark.advice)
