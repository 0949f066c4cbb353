"""Find what each student handed in. A file is only ever read."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mc.puzzle import Puzzle

# Canvas puts -1, -2, … after the name of a file that is uploaded again.
FILE_NAME = re.compile(
    r"(\d{1,4})-(\d{1,4})(?:-(?P<boat>\d{1,2}))?(?P<trace>-trace)?(?P<again>-\d+)?\.txt",
    re.I | re.A,
)
# In a bulk download, a file's or a folder's name begins with its student. Canvas's has a name,
# which for a group may end in a small number, then the user's id and the file's.
CANVAS_FILE = re.compile(
    r"(?P<student>anon_[^_]+|.*?(?:_\d\d?(?=_\d+_\d+_))*_\d+)_\d+_(?P<name>.+)"
)
MOODLE_FILE = re.compile(r"(?P<student>.+?_\d+_assignsubmission_)[a-z]+_?(?P<name>.*)")
# In a student's folder of outputs: why their program was not run, and whose name the folder has.
NOT_RUN, FROM_CANVAS = "NOT-RUN.txt", ".from-canvas"


class Exercise(NamedTuple):
    puzzle: Puzzle
    is_trace: bool

    def file_name(self, usual_boat: int) -> str:
        """With the ending, since Excel would take `3-3` for a date."""
        puzzle = self.puzzle
        boat = "" if puzzle.boat == usual_boat else f"-{puzzle.boat}"
        kind = "-trace" if self.is_trace else ""
        return f"{puzzle.missionaries}-{puzzle.cannibals}{boat}{kind}.txt"


class File(NamedTuple):
    """3-3-1.txt is for a boat for one, or is a second upload. `might_be` is the less likely."""

    path: Path
    exercise: Exercise
    might_be: Exercise | None


class Stray(NamedTuple):
    path: Path  # within the class's folder
    why: str


@dataclass
class HandIn:
    name: str
    is_from_canvas: bool = False
    not_run: str = ""  # why
    files: list[File] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)


class HandIns:
    """`usual` gives the boat and its rule. The folder is a class's, or one student's own."""

    def __init__(self, folder: Path, usual: Puzzle, is_one_student: bool) -> None:
        self.folder, self.usual = folder, usual
        self.students: dict[str, HandIn] = {}
        self.strays: list[Stray] = []
        if is_one_student:
            self._take_folder(folder.resolve().name, folder)
        else:
            for path in sorted(folder.iterdir(), key=lambda one: (one.name.casefold(), one.name)):
                self._take(path)
        having = self._who_has_what()
        for student in self.students.values():
            student.files = [self._settled(student, file, having) for file in student.files]
        self.exercises = self._settle_exercises()

    def _take(self, path: Path) -> None:
        if is_hidden(Path(path.name)) or not (owner := owner_of(path)):
            self._skip(None, path, "it is not a student's folder")
        elif path.is_dir():
            self._take_folder(owner.student, path)
        else:
            student = HandIn(owner.student, owner.is_from_canvas)
            self._take_file(self.students.setdefault(student.name, student), path, owner.name)

    def _take_folder(self, name: str, folder: Path) -> None:
        student = self.students.setdefault(name, HandIn(name, (folder / FROM_CANVAS).exists()))
        for path in sorted(folder.rglob("*")):
            if path == folder / NOT_RUN and is_a_file(path):
                student.not_run = path.read_text("utf-8", "replace")
            elif not (path.is_dir() or is_hidden(path.relative_to(folder))):
                self._take_file(student, path, path.name)

    def _take_file(self, student: HandIn, path: Path, name: str) -> None:
        if path.suffix == ".exit":  # `collect`'s note on how the program ended
            return
        if not (found := FILE_NAME.fullmatch(name)):
            self._skip(student, path, "its name is not like 3-3.txt or 3-3-trace.txt")
            return
        boat = int(found["boat"] or self.usual.boat)
        try:
            puzzle = Puzzle(int(found[1]), int(found[2]), boat, self.usual.boat_rule)
        except ValueError as why:
            self._skip(student, path, str(why))
            return
        is_trace, may_be_renamed = bool(found["trace"]), not (found["trace"] or found["again"])
        plain = Exercise(replace(puzzle, boat=self.usual.boat), is_trace)
        might_be = plain if may_be_renamed and boat != self.usual.boat else None
        student.files.append(File(path, Exercise(puzzle, is_trace), might_be))

    def _skip(self, student: HandIn | None, path: Path, why: str) -> None:
        self.strays.append(Stray(path.relative_to(self.folder), why))
        if student:
            student.strays.append(self.strays[-1])

    def _who_has_what(self) -> dict[Exercise, set[str]]:
        having = defaultdict(set)
        for student in self.students.values():
            for file in student.files:
                having[file.exercise].add(student.name)
        return having

    def _is_half_the_class(self, names: set[str]) -> bool:
        return 2 * len(names) >= sum(not student.not_run for student in self.students.values())

    def _settled(self, student: HandIn, file: File, having: dict[Exercise, set[str]]) -> File:
        """Whether 3-3-1.txt stands for 3-3.txt shows in what the rest of the class handed in."""
        if file.might_be is None:
            return file
        with_number, without = having[file.exercise], having[file.might_be]
        both_are_set = self._is_half_the_class(with_number & without)
        is_a_larger_boat = file.exercise.puzzle.boat > 1 and len(with_number) > len(without)
        lacks_what_others_have = without and student.name not in without
        may_be_renamed = student.is_from_canvas or lacks_what_others_have
        if both_are_set or is_a_larger_boat or not may_be_renamed:
            return file._replace(might_be=None)
        return file._replace(exercise=file.might_be, might_be=file.exercise)

    def _settle_exercises(self) -> list[Exercise]:
        """The class's exercises are those that at least half the students have a file for."""
        common = [one for one, who in self._who_has_what().items() if self._is_half_the_class(who)]
        for student in self.students.values():
            for file in student.files:
                if file.exercise not in common:
                    self._skip(student, file.path, "under half the class has this puzzle")
        return sorted(common, key=lambda one: (one.is_trace, one.puzzle.boat, one.puzzle.everyone))


class Owner(NamedTuple):
    student: str
    name: str  # that they gave the file
    is_from_canvas: bool = False


def owner_of(path: Path) -> Owner | None:
    """Whose an entry of a class's folder is. A plain file does not say."""
    if moodle := MOODLE_FILE.fullmatch(path.name):
        return Owner(f"{moodle['student']}file", moodle["name"])  # one student for all its kinds
    if path.is_dir():
        return Owner(path.name, "")
    canvas = CANVAS_FILE.fullmatch(path.name)
    return Owner(canvas["student"], canvas["name"], is_from_canvas=True) if canvas else None


def is_hidden(path: Path) -> bool:
    return any(part.startswith((".", "__")) for part in path.parts)


def is_a_file(path: Path) -> bool:
    """A link could quote another student's file, or the teacher's, and a pipe would never end."""
    return path.is_file() and not path.is_symlink()
