"""The command that grades a class."""

import csv
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar

from mc.check.checker import USUAL_STRATEGIES, Checker
from mc.check.text import quote
from mc.cli.checking import read
from mc.cli.output import YES, Output, as_json, as_lines
from mc.cli.progress import progress
from mc.course.notation import Notation
from mc.course.settings import Settings
from mc.course.words import count
from mc.grading.gradebook import Gradebook, skipped, written
from mc.grading.hand_ins import HandIns
from mc.grading.marks import Grader, Student
from mc.grading.names import read_teams, with_partners
from mc.grading.roster import MOODLES_MAXIMUM, Roster
from mc.puzzle import Puzzle

Parsed = TypeVar("Parsed")


def grade(options: Namespace, settings: Settings) -> Output:
    if options.roster and options.format not in ("text", "csv"):
        raise ValueError(f"--roster gives CSV, so it does not go with --format {options.format}")
    if options.column and not options.roster:
        raise ValueError("--column names a column of the gradebook, so it needs --roster")
    roster = None
    if options.roster:
        roster = _parsed("roster", lambda: Roster(read(options.roster), options.column))
    hand_ins = HandIns(Path(options.folder), settings.puzzle, options.format == "gradescope")
    notes = [skipped(stray) for stray in hand_ins.strays]
    if not hand_ins.exercises and options.format != "gradescope":
        notes += [
            f"{quote(one.name)}: {one.not_run}" for one in hand_ins.students.values() if one.not_run
        ]
        print(*notes, sep="\n", file=sys.stderr)
        raise ValueError(
            f"{options.folder} has no file named like 3-3.txt in half its students' folders"
        )
    points = _points(options, roster) or len(hand_ins.exercises)

    everyone = progress(hand_ins.students.values(), "students", len(hand_ins.students))
    students = list(map(grader_for(options, settings, hand_ins).student, everyone))
    if options.partners:
        teams = _parsed("partners", lambda: read_teams(read(options.partners)))
        students, unused = with_partners(students, teams, roster.called if roster else lambda _: [])
        notes += unused

    book = Gradebook(hand_ins.exercises, settings.puzzle.boat, points)
    if roster:
        scores, problems, more_notes = roster.match(students, points)
        notes += more_notes
        text: Iterable[str] = roster.with_scores(scores, points)
        scored = len(scores)
    else:
        problems = [student.why_withheld for student in students if student.doubt]
        text = _results(options.format, book, students, hand_ins)
        scored = len(students) - len(problems)
    notes += [f"Not scored: {problem}" for problem in problems]
    notes += _about_the_column(roster, points) if roster else []
    need = "needs" if len(problems) == 1 else "need"
    notes.append(f"Scored {count(scored, 'student')}; {len(problems)} {need} a look.")
    inputs = [file.path for one in hand_ins.students.values() for file in one.files]
    inputs += [hand_ins.folder / stray.path for one in students for stray in one.hand_in.strays]
    inputs += [Path(name) for name in (options.roster, options.partners) if name]
    return Output(YES, text, inputs, notes)


def grader_for(options: Namespace, settings: Settings, hand_ins: HandIns) -> Grader:
    """Programs that were run for the hand-out put missionaries first, so nobody need be asked."""
    files = (file.path for student in hand_ins.students.values() for file in student.files)
    were_run = any(path.with_suffix(".exit").exists() for path in files)
    usual = "cannibals" if settings.notation is Notation.CANNIBALS_FIRST else "missionaries"
    first, accepted = options.first or (usual if were_run else None), options.accepted

    @cache
    def checker_for(puzzle: Puzzle) -> Checker:
        course = replace(settings, puzzle=puzzle)
        return Checker(course, options.pattern, first, accepted or USUAL_STRATEGIES)

    return Grader(checker_for, hand_ins)


def _parsed(name: str, parse: Callable[[], Parsed]) -> Parsed:
    try:
        return parse()
    except csv.Error as error:
        raise ValueError(f"the {name} file is not well-formed CSV: {error}") from None


def _points(options: Namespace, roster: Roster | None) -> float | None:
    """The full score, if the teacher or the gradebook has one."""
    points: float | None = options.points or (roster.points_possible if roster else None)
    if points or not roster or (roster.is_new and roster.is_from_canvas):
        return points
    if not roster.is_from_canvas and (roster.is_new or not options.column):
        return MOODLES_MAXIMUM
    stated = f", but only “{quote(roster.stated_maximum)}”" if roster.stated_maximum else ""
    raise ValueError(
        f"the roster gives no clear maximum for {quote(roster.name)}{stated}: add --points N"
    )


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
