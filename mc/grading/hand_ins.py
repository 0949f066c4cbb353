"""Find what each student handed in. A file is only ever read."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from mc.puzzle import Puzzle

# Canvas puts -1, -2, … after the name of a file that is uploaded again.
FILE_NAME = re.compile(
    r"(\d{1,4})-(\d{1,4})(?:-(?P<boat>\d{1,2}))?(?P<trace>-trace)?(?P<again>-\d+)?\.txt",
    re.I | re.A,
)
# In a bulk download, a file's or a folder's name begins with its student.
CANVAS_FILE = re.compile(r"(?P<student>.*?_\d+)_\d+_(?P<name>.+)")
MOODLE_FILE = re.compile(r"(?P<student>.+?_\d+_assignsubmission_)[a-z]+_?(?P<name>.*)")
DEEPEST = 3  # folders within a student's own


class Exercise(NamedTuple):
    puzzle: Puzzle
    is_trace: bool

    def file_name(self, usual_boat: int) -> str:
        """With the ending, since Excel would take `3-3` for a date."""
        puzzle = self.puzzle
        boat = "" if puzzle.boat == usual_boat else f"-{puzzle.boat}"
        kind = "-trace" if self.is_trace else ""
        return f"{puzzle.missionaries}-{puzzle.cannibals}{boat}{kind}.txt"

    def with_boat(self, seats: int) -> "Exercise":
        return Exercise(replace(self.puzzle, boat=seats), self.is_trace)


class File(NamedTuple):
    path: Path
    exercise: Exercise
    has_open_number: bool  # as in 3-3-1.txt: a boat for one, or a second upload
    might_be: Exercise | None = None  # if it is taken for a second upload, but need not be one


class Stray(NamedTuple):
    path: Path  # within the class's folder
    why: str


@dataclass
class HandIn:
    name: str
    is_from_canvas: bool = False
    files: list[File] = field(default_factory=list)
    strays: list[Stray] = field(default_factory=list)

    def has(self, exercise: Exercise) -> bool:
        return any(file.exercise == exercise for file in self.files)


class HandIns:
    """`usual` gives the boat and its rule. The folder is a class's, or one student's own."""

    def __init__(self, folder: Path, usual: Puzzle, is_one_student: bool) -> None:
        self.folder, self.usual = folder, usual
        self.students: dict[str, HandIn] = {}
        self.strays: list[Stray] = []
        self.unnamed: set[Exercise] = set()  # only files with an open number are taken for these
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
        if is_one_student:
            self._take_folder(folder.resolve().name, folder)
        for path in [] if is_one_student else paths:
            self._take(path)
        self._settle_second_uploads()
        self.exercises = self._settle_exercises()

    def _take(self, path: Path) -> None:
        moodle, canvas = MOODLE_FILE.fullmatch(path.name), CANVAS_FILE.fullmatch(path.name)
        name = f"{moodle['student']}file" if moodle else path.name  # one for all its kinds
        if _is_hidden(path) or not (path.is_dir() or moodle or canvas):
            self._skip(None, path, "it is not a student's folder")
        elif path.is_dir():
            self._take_folder(name, path)
        elif moodle:
            self._take_file(self.students.setdefault(name, HandIn(name)), path, moodle["name"])
        elif canvas:
            student = HandIn(canvas["student"], is_from_canvas=True)
            self._take_file(self.students.setdefault(student.name, student), path, canvas["name"])

    def _take_folder(self, name: str, folder: Path) -> None:
        student = self.students.setdefault(name, HandIn(name))
        for path in _files_in(folder):
            self._take_file(student, path, path.name)

    def _take_file(self, student: HandIn, path: Path, name: str) -> None:
        if path.suffix == ".exit":  # the collecting loop's note on how the program ended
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
        is_open = boat != self.usual.boat and not (found["trace"] or found["again"])
        student.files.append(File(path, Exercise(puzzle, bool(found["trace"])), is_open))

    def _skip(self, student: HandIn | None, path: Path, why: str) -> None:
        self.strays.append(Stray(path.relative_to(self.folder), why))
        if student:
            student.strays.append(self.strays[-1])

    def _settle_second_uploads(self) -> None:
        """Whether 3-3-1.txt stands for 3-3.txt shows in what the rest of the class handed in."""
        students = list(self.students.values())
        open_files = {f.exercise for one in students for f in one.files if f.has_open_number}
        renamed: list[tuple[HandIn, Exercise]] = []
        for numbered in open_files:
            plain = numbered.with_boat(self.usual.boat)
            having = [one for one in students if one.has(numbered)]
            with_plain = sum(one.has(plain) for one in students)
            both_are_set = 2 * sum(one.has(plain) for one in having) >= len(students)
            is_a_larger_boat = numbered.puzzle.boat > 1 and len(having) > with_plain
            for one in [] if both_are_set or is_a_larger_boat else having:
                if one.is_from_canvas or (with_plain and not one.has(plain)):
                    renamed.append((one, numbered))
                    self.unnamed.update([] if with_plain else [plain])
        for student, numbered in renamed:
            plain = numbered.with_boat(self.usual.boat)
            student.files = [
                file._replace(exercise=plain, might_be=numbered)
                if file.exercise == numbered
                else file
                for file in student.files
            ]

    def _settle_exercises(self) -> list[Exercise]:
        """The class's exercises are those that at least half the students have a file for."""
        students = self.students.values()
        having = Counter(one for s in students for one in {file.exercise for file in s.files})
        common = {one for one, number in having.items() if 2 * number >= len(students)}
        for student in students:
            for file in student.files:
                if file.exercise not in common:
                    self._skip(student, file.path, "under half the class has this puzzle")
        return sorted(common, key=lambda one: (one.is_trace, one.puzzle.boat, one.puzzle.everyone))


def _is_hidden(path: Path) -> bool:
    return path.name.startswith((".", "__"))


def _files_in(folder: Path) -> Iterator[Path]:
    """A folder's own files, and then those of the folders in it. A link is not followed."""
    folders = [folder]
    for _ in range(DEEPEST + 1):
        paths = [path for one in folders for path in sorted(one.glob("*")) if not _is_hidden(path)]
        folders = [path for path in paths if path.is_dir() and not path.is_symlink()]
        yield from (path for path in paths if path not in folders)
