"""The two commands that run students' programs: one's own, and a whole class's."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from mc.check.text import quote
from mc.cli.grading import grader_for
from mc.cli.output import NO, YES, Output, as_json, as_lines
from mc.cli.progress import progress
from mc.course.settings import Settings
from mc.course.words import count
from mc.grading import collecting
from mc.grading.collecting import RUNS, find_program
from mc.grading.feedback import Feedback
from mc.grading.gradebook import Gradebook
from mc.grading.hand_ins import MOODLE_FILE, NOT_RUN, HandIns, is_hidden
from mc.grading.program import Program
from mc.grading.sources import LANGUAGES, ZIP_ERRORS, NoProgram, files_in, files_near

LARGEST_DOWNLOAD = 4_000_000_000  # bytes, unpacked
OTHER_NAME = (
    "If you hand in several programs or Python files, name this one solve.py or Solve.java."
)


def test(options: Namespace, settings: Settings) -> Output:
    """It is `collect` and `grade` for a class of one, so the two cannot disagree."""
    path = Path(options.path).resolve(strict=True)
    notes = []
    if path.suffix.lower() in LANGUAGES:  # and those beside it, which it may import
        files = files_near(path)
        program = find_program(files, chosen=path.name)
        if isinstance(program, Program) and program.name.lower() != "solve":
            notes.append(OTHER_NAME)
    else:
        files = list(files_in(path)) if path.is_dir() else [(path.name, path)]
        program = find_program(files)

    with TemporaryDirectory() as outputs:
        _run({path.name: program}, Path(outputs), from_canvas=set())
        hand_ins = HandIns(Path(outputs, path.name), settings.puzzle, is_one_student=True)
        grader = grader_for(options, settings, hand_ins)
        student = grader.student(*hand_ins.students.values())
        book = Gradebook(RUNS, settings.puzzle.boat, options.points or len(RUNS))
        feedback = Feedback(
            student, book.points, program.typed if isinstance(program, Program) else ""
        )
        text: Iterable[str]
        if options.format == "html":
            from mc.handouts.report import report_file  # slow to load

            text = [report_file(feedback, grader)]
        elif options.format == "json":
            text = as_json(**book.json(student), points=book.points)
        elif options.format == "gradescope":
            text = as_json(**book.gradescope(student))
        else:
            text = as_lines(feedback.lines(options.path))
    return Output(
        YES if student.passed == len(RUNS) else NO, text, [one for _, one in files], notes
    )


def collect(options: Namespace, _: Settings) -> Output:
    download, outputs = Path(options.download).resolve(strict=True), Path(options.outputs)
    if outputs.exists() and any(outputs.iterdir()):
        raise ValueError(f"{outputs} is not empty, and nothing is overwritten: choose a new folder")
    if outputs.resolve().is_relative_to(download):
        raise ValueError(f"{outputs} lies among the hand-ins: choose a folder outside them")
    with TemporaryDirectory() as unpacked:
        folder = download if download.is_dir() else _unzipped(download, Path(unpacked))
        students, from_canvas = collecting.students_in(folder)
        programs = {name: find_program(files) for name, files in students.items()}
    if not programs:
        raise ValueError(f"{options.download} holds no hand-ins")
    whose = count(len(programs), "student")
    print(f"About to run the code of {whose}, with your rights: it is no sandbox.", file=sys.stderr)
    _run(programs, outputs, from_canvas)

    reasons = {name: outputs / name / NOT_RUN for name in programs}
    notes = [
        f"Not run: {quote(name)}: {note.read_text('utf-8')}"
        for name, note in reasons.items()
        if note.exists()
    ]
    ran = count(len(programs) - len(notes), "program")
    return Output(YES, [], notes=[*notes, f"Ran {ran}. Next: missionaries grade {outputs}"])


def _unzipped(archive: Path, folder: Path) -> Path:
    """The class's folder, which may be the only thing in the zip."""
    try:
        with ZipFile(archive) as opened:
            if sum(member.file_size for member in opened.infolist()) > LARGEST_DOWNLOAD:
                raise ValueError(f"{archive.name} holds over 4 GB: unpack it yourself")
            opened.extractall(folder)
    except ZIP_ERRORS as why:
        raise ValueError(f"{archive.name} is no folder, nor a zip that opens: {why}") from None
    entries = [one for one in folder.iterdir() if not is_hidden(Path(one.name))]
    if len(entries) != 1 or not entries[0].is_dir() or MOODLE_FILE.fullmatch(entries[0].name):
        return folder
    holds_several = len(collecting.students_in(entries[0])[0]) > 1
    return entries[0] if holds_several else folder


def _run(programs: Mapping[str, Program | NoProgram], outputs: Path, from_canvas: set[str]) -> None:
    """Being killed, or losing the terminal, ends the runs as Ctrl+C does."""
    endings = [one for one in signal.Signals if one.name in ("SIGTERM", "SIGHUP")]
    before = {one: signal.signal(one, signal.default_int_handler) for one in endings}
    total = len(RUNS) * sum(isinstance(one, Program) for one in programs.values())
    try:
        with closing(collecting.collect(programs, outputs, from_canvas)) as runs:
            for _ in progress(runs, "runs", total):
                pass
    finally:
        for ending, handler in before.items():
            signal.signal(ending, handler)
