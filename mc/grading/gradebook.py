"""A class's results: for the terminal, a spreadsheet, a script, or Gradescope."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from mc.check.text import printable, quote
from mc.course.tables import Table
from mc.grading.hand_ins import Exercise, Stray
from mc.grading.marks import Student, weights

LONGEST_NAME = 255
# A spreadsheet runs =1+1, -2+3 and @SUM(A1), even after blanks. It has nothing to run in "- late".
FORMULA = re.compile(r"[\s\x00-\x1f\x7f]*(?:=|[-+@].*[-+*/^&=(|!])", re.DOTALL)


def as_cell(cell: str) -> str:
    return f"'{cell}" if FORMULA.match(cell) else cell


def written(score: float | None) -> str:
    return "" if score is None else f"{score:.2f}".rstrip("0").rstrip(".")


def skipped(stray: Stray) -> str:
    return f"Skipped {quote(stray.path.as_posix(), LONGEST_NAME)}: {stray.why}."


class Gradebook:
    def __init__(self, exercises: list[Exercise], boat: int, points: float) -> None:
        self.names = {exercise: exercise.file_name(boat) for exercise in exercises}
        self.has_traces, self.points = any(one.is_trace for one in exercises), points
        self.columns = ["student", "passed", *self.names.values()]
        self.columns += ["search", "score"] if self.has_traces else ["score"]

    def feedback(self, student: Student) -> list[str]:
        """Each piece of advice once, after the files that it is about."""
        if student.hand_in.not_run:
            return [" ".join(printable(student.hand_in.not_run).split())]
        files: dict[str, list[str]] = {}
        for exercise, mark in student.marks.items():
            if mark.advice:
                files.setdefault(mark.advice, []).append(self.names[exercise])
        lines = [f"{', '.join(names)}: {advice}" for advice, names in files.items()]
        return lines + [skipped(stray) for stray in student.hand_in.strays]

    def _cells(self, student: Student) -> list[str]:
        name = quote(student.hand_in.name, LONGEST_NAME)
        search = [" or ".join(student.searches) or "none"] if self.has_traces else []
        marks = (mark.cell for mark in student.marks.values())
        return [name, str(student.passed), *marks, *search, written(student.score(self.points))]

    def csv(self, students: Sequence[Student]) -> Iterator[str]:
        rows = [[*map(as_cell, self._cells(one)), " ".join(self.feedback(one))] for one in students]
        users_text = "".join(row[0] + row[-1] for row in rows)
        return Table([*self.columns, "feedback"], rows).csv(users_text)

    def lines(self, students: Sequence[Student]) -> Iterator[str]:
        rows = [[name.removesuffix(".txt") for name in self.columns]]
        for name, passed, *cells, score in map(self._cells, students):
            rows.append([name, f"{passed}/{len(self.names)}", *cells, score or "withheld"])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        for row in rows:
            yield "  ".join(map(str.ljust, row, widths)).rstrip()
        for student in students:
            if lines := self.feedback(student):
                yield f"\n{quote(student.hand_in.name)}"
                yield from (f"  {line}" for line in lines)

    def json(self, student: Student) -> dict[str, Any]:
        results = {
            self.names[exercise]: {
                "verdict": mark.cell,
                "passed": mark.passed,
                "crossings": mark.crossings,
                "goal_first": mark.goal_first,
                "feedback": mark.advice,
                "error": mark.error or None,
            }
            for exercise, mark in student.marks.items()
        }
        return {
            "student": student.hand_in.name,
            "passed": student.passed,
            "score": student.score(self.points),
            "withheld": student.doubt or None,
            "searches": student.searches,
            "results": results,
        }

    def gradescope(self, student: Student) -> dict[str, Any]:
        """An autograder cannot withhold a score, but the student can read why and try again."""
        worth = {
            one: round(share * self.points, 4) for one, share in weights([*self.names]).items()
        }
        tests = [
            {
                "name": self.names[exercise],
                "score": worth[exercise] * mark.credit,
                "max_score": worth[exercise],
                "output": f"{mark.cell}. {mark.advice}\n{mark.error}".strip(),
            }
            for exercise, mark in student.marks.items()
        ]
        notes = [skipped(stray) for stray in student.hand_in.strays]
        if student.hand_in.not_run:
            notes, tests = [student.hand_in.not_run], []
        elif not tests:
            notes.append("No file is named like 3-3.txt or 3-3-trace.txt.")
        score, output = round(student.share * self.points, 2), "\n".join(notes)
        return {"score": score, "output": output, "output_format": "text", "tests": tests}
