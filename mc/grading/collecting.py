"""Make the homework's 19 runs of students' programs, and save what `grade` reads."""

import os
import re
from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from mc.grading import running
from mc.grading.hand_ins import FROM_CANVAS, NOT_RUN, Exercise, is_hidden, owner_of
from mc.grading.program import Program, check_for_java, last_error
from mc.grading.sources import NoProgram, files_in, read_sources
from mc.puzzle import Puzzle

RUNS = [
    *(Exercise(Puzzle(m, c), is_trace=False) for m, c in product(range(4), repeat=2)),
    *(Exercise(Puzzle(m, c), is_trace=True) for m, c in [(2, 2), (3, 2), (3, 3)]),
]
UPLOADED_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes Solve-1.java of a second Solve.java
STOPPED = "The runs were stopped before they were all made. Collect the class again."

Files = list[tuple[str, Path]]  # each with the name that its student gave it


def arguments_of(exercise: Exercise) -> list[str]:
    return [*map(str, exercise.puzzle.everyone), *(["trace"] if exercise.is_trace else [])]


def students_in(download: Path) -> tuple[dict[str, Files], set[str]]:
    """Each student's files, and those students whose names are Canvas's."""
    students: dict[str, Files] = defaultdict(list)
    from_canvas = set()
    for path in sorted(one for one in download.iterdir() if not is_hidden(Path(one.name))):
        student, name, is_from_canvas = owner_of(path) or (path.stem, path.name, False)
        if is_from_canvas:
            from_canvas.add(student)
            name = UPLOADED_AGAIN.sub("", name)
        students[student] += files_in(path) if path.is_dir() else [(name, path)]
    return students, from_canvas


def find_program(files: Files, chosen: str = "") -> Program | NoProgram:
    try:
        return Program(read_sources(files), chosen)
    except NoProgram as why:
        return why


def collect(
    programs: Mapping[str, Program | NoProgram], outputs: Path, from_canvas: set[str]
) -> Generator[None, None, None]:
    """It gives a sign after each run. Until a student's runs are all made, a note says so."""
    runnable = {outputs / name: one for name, one in programs.items() if isinstance(one, Program)}
    if any(program.main for program in runnable.values()):
        check_for_java()
    for name, program in programs.items():
        (outputs / name).mkdir(parents=True)
        _note(outputs / name, STOPPED if isinstance(program, Program) else str(program))
        if name in from_canvas:
            (outputs / name / FROM_CANVAS).touch()

    with TemporaryDirectory() as builds, _workers() as workers:
        runs: dict[Future[None], Path] = {}
        built = {
            folder: workers.submit(program.build, Path(builds, str(number)))
            for number, (folder, program) in enumerate(runnable.items())
        }
        for folder, program in runnable.items():
            runs |= {
                workers.submit(_save, program, built[folder], one, folder): folder for one in RUNS
            }
        left, failures = dict.fromkeys(runnable, len(RUNS)), {}
        for done in as_completed(runs):
            folder = runs[done]
            left[folder] -= 1
            try:
                done.result()
            except (NoProgram, OSError) as why:
                failures[folder] = why
                _note(folder, str(why))
            if not left[folder] and folder not in failures:
                (folder / NOT_RUN).unlink()
            yield


@contextmanager
def _workers() -> Iterator[ThreadPoolExecutor]:
    """Each waits for one run at a time. However this ends, as by Ctrl+C, so do the runs."""
    workers = ThreadPoolExecutor(os.cpu_count())
    try:
        yield workers
    finally:
        running.interrupted.set()
        workers.shutdown(cancel_futures=True)
        running.interrupted.clear()


def _save(program: Program, built: Future[None], exercise: Exercise, folder: Path) -> None:
    built.result()
    ran = program.run(arguments_of(exercise))
    output = folder / exercise.file_name(exercise.puzzle.boat)
    output.write_bytes(ran.output)
    output.with_suffix(".exit").write_text(f"{ran.status}\n{last_error(ran.errors)}", "utf-8")


def _note(folder: Path, why: str) -> None:
    (folder / NOT_RUN).write_text(why, "utf-8")
