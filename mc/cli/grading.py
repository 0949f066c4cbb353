"""The command that grades a class."""

import csv
import sys
from argparse import Namespace
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from mc.check.checker import USUAL_STRATEGIES, Checker
from mc.check.text import quote
from mc.cli.checking import read
from mc.cli.output import YES, Output, as_json, as_lines
from mc.cli.progress import progress
from mc.course.settings import Settings
from mc.course.words import count
from mc.grading.gradebook import Gradebook, skipped, written
from mc.grading.hand_ins import HandIns
from mc.grading.marks import Grader, Student
from mc.grading.roster import Roster
from mc.puzzle import Puzzle


def grade(options: Namespace, settings: Settings) -> Output:
    if options.roster and options.format not in ("text", "csv"):
        raise ValueError(f"--roster gives CSV, so it does not go with --format {options.format}")
    if options.column and not options.roster:
        raise ValueError("--column names a column of the gradebook, so it needs --roster")
    roster = _roster(options) if options.roster else None
    hand_ins = HandIns(Path(options.folder), settings.puzzle, options.format == "gradescope")
    notes = [skipped(stray) for stray in hand_ins.strays]
    if not hand_ins.exercises and options.format != "gradescope":
        print(*notes, sep="\n", file=sys.stderr)
        raise ValueError(
            f"{options.folder} has no file named like 3-3.txt in half its students' folders"
        )
    points = _points(options, roster) or len(hand_ins.exercises)

    @cache
    def checker_for(puzzle: Puzzle) -> Checker:
        accepted = options.accepted or USUAL_STRATEGIES
        return Checker(replace(settings, puzzle=puzzle), options.pattern, options.first, accepted)

    everyone = progress(hand_ins.students.values(), "students", len(hand_ins.students))
    students = list(map(Grader(checker_for, hand_ins).student, everyone))

    book = Gradebook(hand_ins.exercises, settings.puzzle.boat, points)
    if roster:
        scores, problems = roster.match(students, points)
        text: Iterable[str] = roster.with_scores(scores, points)
        scored = len(scores)
    else:
        problems = [student.why_withheld for student in students if student.doubts]
        text = _results(options.format, book, students, hand_ins)
        scored = len(students) - len(problems)
    notes += [f"Not scored: {problem}" for problem in problems]
    notes += _about_the_column(roster, points) if roster else []
    need = "needs" if len(problems) == 1 else "need"
    notes.append(f"Scored {count(scored, 'student')}; {len(problems)} {need} a look.")
    inputs = [file.path for one in hand_ins.students.values() for file in one.files]
    inputs += [hand_ins.folder / stray.path for one in students for stray in one.hand_in.strays]
    return Output(YES, text, [*inputs, Path(options.roster or options.folder)], notes)


def _roster(options: Namespace) -> Roster:
    try:
        return Roster(read(options.roster), options.column)
    except csv.Error as error:
        raise ValueError(f"the roster is not well-formed CSV: {error}") from None


def _points(options: Namespace, roster: Roster | None) -> float | None:
    """The full score, if the teacher or the gradebook states one."""
    points: float | None = options.points or (roster.points_possible if roster else None)
    if roster and not roster.is_new and not points:
        is_from_canvas = "Student" in roster.header
        if options.column or is_from_canvas:  # only our own column in Moodle has none
            name = quote(roster.name)
            raise ValueError(f"the roster gives no maximum for {name}: add --points N")
    return points


def _about_the_column(roster: Roster, points: float) -> list[str]:
    column = f"the {'new ' if roster.is_new else ''}column {quote(roster.name)}"
    notes = [f"The scores are out of {written(points)}, in {column}."]
    if roster.points_possible not in (None, points):
        stated = written(roster.points_possible)
        notes.append(f"Canvas keeps the column's maximum of {stated}: change it there too.")
    return notes


def _results(form: str, book: Gradebook, students: list[Student], found: HandIns) -> Iterable[str]:
    if form == "csv":
        return book.csv(students)
    if form == "gradescope":
        return as_json(**book.gradescope(students[0]))
    if form == "text":
        return as_lines(book.lines(students))
    return as_json(
        puzzles=list(book.names.values()),
        points=book.points,
        students=[book.json(student) for student in students],
        skipped=[stray.path.as_posix() for stray in found.strays],
    )
