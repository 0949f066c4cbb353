"""How long Check takes on 1 MB, and `grade` on a class."""

import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import count, cycle, permutations, product
from pathlib import Path

import mc
from benchmarks.python import fastest
from mc.bugs import BUGS
from mc.check.checker import USUAL_STRATEGIES, Checker
from mc.check.text import MOST_BYTES
from mc.course.settings import Settings
from mc.course.tables import log_lines
from mc.course.words import Words
from mc.garbage import collect_less_often

STUDENTS = 120
CLASSIC, ENDLESS, LARGE = mc.Puzzle(), mc.Puzzle(4, 4), mc.Puzzle(300, 180, 3)
PATTERNS = [
    "{m},{c},{side}",
    "{near} {any} {far} boat {side}",
    "{near} |{side}| {far}",
    "{move}",
    "{n} {any} {any} {any} {any} {m} {c} {any} x",
]


def megabyte(parts: Iterator[str]) -> str:
    """As many whole parts as fit."""
    kept, room = [], MOST_BYTES
    while (room := room - len(part := next(parts))) >= 0:
        kept.append(part)
    return "".join(kept)


def log(puzzle: mc.Puzzle, strategy: str) -> str:
    return megabyte(
        f"remove {step.removed}\n" + "".join(f"add {state}\n" for state in step.added)
        for step in mc.steps(puzzle, strategy)
    )


def texts() -> Iterator[tuple[str, mc.Puzzle, bool, str]]:
    """Each with its name, its puzzle and whether it is checked as a trace."""
    yield "States, one a line", CLASSIC, False, megabyte(cycle(["3,3,L\n3,2,R\n"]))
    banks = cycle(["3M 3C  Right: 0M 0C  Boat: left", "3M 2C  Right: 0M 1C  Boat: right"])
    numbered = (f"Step {number}: Left: {next(banks)}\n" for number in count())
    yield "Numbered, both banks", CLASSIC, False, megabyte(numbered)
    for name, part in [
        ("Moves, on one line", "CC, "),
        ("A run of digits", "331320"),
        ("A run of letters", "M"),
        ("Spaced letters", "M "),
        ("Junk, on one line", "([3 m=|~-<c,"),
    ]:
        yield name, CLASSIC, False, megabyte(cycle([part]))
    removals = (f"{step.removed}\n" for step in mc.steps(ENDLESS))
    yield "Endless removals", ENDLESS, True, megabyte(removals)
    yield "An endless log", ENDLESS, True, log(ENDLESS, "simplified")
    yield "An endless log with a mistake", ENDLESS, True, log(ENDLESS, "unchecked")
    yield "A log of a large puzzle", LARGE, True, log(LARGE, "enhanced")
    chance = random.Random(0)
    noise = megabyte(chance.choice('0123MCmc,;()[]<>|~B \n="-:abxyz') for _ in count())
    yield "Random characters", CLASSIC, False, noise


def write_class(folder: Path) -> None:
    """Each student has a move order of their own, and one in four has a mistake."""
    chance = random.Random(0)
    for number, order in zip(range(STUDENTS), permutations(CLASSIC.moves), strict=True):
        (student := folder / f"s{number:03}").mkdir()
        strategy, bug = chance.choice(USUAL_STRATEGIES), chance.choice(list(BUGS))
        for m, c in product(range(4), repeat=2):
            settings = Settings(mc.Puzzle(m, c, order=order), strategy)
            run = settings.record() if number % 4 else settings.record_bug(bug, limit=2000)
            path = "\n".join(map(str, run.path or ["No solution"]))
            (student / f"{m}-{c}.txt").write_text(path, encoding="utf-8")
            if (m, c) in [(2, 2), (3, 2), (3, 3)]:
                lines = "\n".join(log_lines(Words(settings), run))
                (student / f"{m}-{c}-trace.txt").write_text(lines, encoding="utf-8")


def seconds(puzzle: mc.Puzzle, is_trace: bool, text: str, pattern: str = "") -> float:
    def judge() -> None:
        checker = Checker(Settings(puzzle), pattern, accepted=USUAL_STRATEGIES)
        checker.check(text.encode(), is_trace)

    return fastest(judge, 2)


def check() -> Iterator[str]:
    """checking 1 MB, and grading a class"""
    collect_less_often()  # as the page and the command line do
    for name, puzzle, is_trace, text in texts():
        tenth, whole = (seconds(puzzle, is_trace, part) for part in (text[:100_000], text))
        slowest, pattern = max((seconds(puzzle, is_trace, text, one), one) for one in PATTERNS)
        yield (
            f"{name}: {whole:.2f} s, {whole / tenth:.1f}× a tenth of it;"
            f" at most {slowest:.2f} s with a pattern, {pattern}"
        )
    with tempfile.TemporaryDirectory() as folder:
        write_class(Path(folder))
        command = [sys.executable, "-m", "mc", "grade", folder, "--format", "csv"]
        taken = fastest(partial(subprocess.run, command, capture_output=True, check=True), 2)
    yield f"{STUDENTS} students with 19 files each: {taken:.2f} s"
