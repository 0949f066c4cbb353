"""Which file of a hand-in is the program, and how it is built and started. It is never guessed."""

import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from mc.check.text import printable, quote
from mc.course.words import listed
from mc.grading.java import JavaFile, needed_by
from mc.grading.running import WALL_SECONDS, Ran, run
from mc.grading.sources import NoProgram, Sources

MOST_NAMED = 5  # files, in a message
ERROR_LINES, LONGEST_ERROR_LINE = 6, 200
QUICK_START = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
JAVA = ["-Xmx700m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", *QUICK_START]
PLAIN_STRINGS = "-XDstringConcat=inline"  # or the first + on a string takes a quarter of each run
JAVAC = ["-proc:none", PLAIN_STRINGS, "-encoding", "UTF-8", "-nowarn"]
JAVAC += [f"-J{one}" for one in QUICK_START]
JAVAS_ERROR = re.compile(r"^Exception in thread|: error: ", re.MULTILINE)


class Program:
    """It raises `NoProgram` unless one is `chosen`, is named solve, or is the only one."""

    def __init__(self, sources: Sources, chosen: str = "") -> None:
        self.sources = {
            path: data for path, data in sources.items() if path.suffix.lower() == ".py"
        }
        self.java = [JavaFile(*one) for one in sources.items() if one[0].suffix.lower() == ".java"]
        found: list[tuple[PurePosixPath, str, JavaFile | None]]
        found = [(path, path.stem, None) for path in self.sources]
        found += [(file.path, name, file) for file in self.java for name in file.mains]
        found = [one for one in found if str(one[0]) == chosen or not chosen]
        found = [one for one in found if one[1].lower() == "solve"] or found
        if not found:
            files = _named([PurePosixPath(chosen)] if chosen else list(sources)) or "nothing"
            raise NoProgram(f"There is no Python file, and no Java class with main, in: {files}.")
        if found[1:]:
            raise NoProgram(f"The program could be any of {_named([one[0] for one in found])}.")
        [(self.path, self.name, self.main)] = found

    @property
    def typed(self) -> str:
        """The command that a student would type."""
        return f"java {self.main.prefix}{self.name}" if self.main else f"python {self.path.name}"

    def build(self, folder: Path) -> None:
        """Java is compiled once, into an empty folder."""
        if self.main is None:
            return
        files = needed_by(self.main, self.java)
        _write(folder, {file.saved_as: file.text.encode() for file in files})
        self.classes = folder / ".classes"
        self.classes.mkdir()
        names = [f"./{file.saved_as}" for file in files]
        ran = run(["javac", *JAVAC, "-d", ".classes", *names], folder, {}, WALL_SECONDS)
        if ran.status != 0:
            raise NoProgram(f"It does not compile.\n{last_error(ran.errors) or ran.status}")

    def run(self, arguments: Sequence[str]) -> Ran:
        """Each run has a folder of its own, so that none can disturb another."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as name:
            folder = Path(name).resolve()
            more = dict.fromkeys(["HOME", "TMPDIR", "TEMP", "PYTHONPATH"], name)
            if self.main:
                start = ["java", *JAVA, "-cp", str(self.classes), self.main.prefix + self.name]
                return run([*start, *arguments], folder, more)
            _write(folder, self.sources)
            more["PYTHONHASHSEED"] = "0"  # or a set's order could differ from one run to the next
            script = folder / self.path
            ran = run(
                [sys.executable, "-uB", "-X", "utf8", str(script), *arguments], script.parent, more
            )
            return ran._replace(errors=ran.errors.replace(str(script.parent), "."))


def check_for_java() -> None:
    """A Mac has both commands even without Java, so the compiler is tried."""
    are_there = shutil.which("java") and shutil.which("javac")
    if not are_there or run(["javac", *JAVAC, "-version"], Path.cwd(), {}).status != 0:
        raise ValueError("a Java program needs java and javac on the PATH: install a JDK")


def last_error(errors: str) -> str:
    """Java says what went wrong first, and Python last."""
    lines = errors.strip().splitlines()
    first = next((at for at, line in enumerate(lines) if JAVAS_ERROR.search(line)), None)
    shown = lines[-ERROR_LINES:] if first is None else lines[first : first + ERROR_LINES]
    return "\n".join(printable(line[:LONGEST_ERROR_LINE]) for line in shown)


def _write(folder: Path, sources: Sources) -> None:
    for path, data in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def _named(paths: list[PurePosixPath]) -> str:
    return listed([quote(str(path)) for path in paths], MOST_NAMED)
