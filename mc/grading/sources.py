"""The source files of a hand-in, read from its files, folders and zips. None is written to."""

import io
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import BadZipFile, ZipFile

from mc.check.text import quote
from mc.grading.hand_ins import is_a_file

LANGUAGES = (".py", ".java")
MOST_FILES = 5000
MOST_NEAR, DEEPEST_NEAR = 500, 3  # files beside a program, and folders below it
MOST_BYTES_IN = {".py": 1_000_000, ".java": 1_000_000, ".zip": 100_000_000}
DEEPEST_ZIP = 2  # a zip in a zip
ZIP_ERRORS = (BadZipFile, zlib.error, RuntimeError, EOFError)  # it is damaged, or has a password
NOT_THEIRS = {"__macosx", "__pycache__", "venv", "site-packages", "node_modules"}

Sources = dict[PurePosixPath, bytes]  # any other file is there too, but empty


class NoProgram(ValueError):
    """A hand-in that cannot be run. The message says why."""


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each with its name within the folder."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_is_theirs, folders))
        for path in (Path(parent, name) for name in sorted(names)):
            yield path.relative_to(folder).as_posix(), path


def files_near(program: Path) -> list[tuple[str, Path]]:
    """It, and the nearest files of its language. It may lie in a home folder, so not them all."""
    folder = program.parent
    patterns = ["*/" * depth + f"*{program.suffix}" for depth in range(DEEPEST_NEAR + 1)]
    near = islice(chain.from_iterable(map(folder.glob, patterns)), MOST_NEAR)
    return [(one.relative_to(folder).as_posix(), one) for one in [program, *near]]


def read_sources(files: Iterable[tuple[str, Path]]) -> Sources:
    """Only the name of a link is taken, since it could lead to another student's work."""
    sources: Sources = {}
    for name, path in files:
        _take(sources, name if is_a_file(path) else f"{name} (a link)", partial(io.FileIO, path))
    return sources


def _is_theirs(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in NOT_THEIRS


def _take(sources: Sources, name: str, opened: Callable[[], IO[bytes]], depth: int = 0) -> None:
    path = PurePosixPath(name.replace("\\", "/").replace(":", "").lstrip("/"))
    if not all(map(_is_theirs, path.parts)):  # which also keeps `..` out
        return
    if len(sources) == MOST_FILES:
        raise NoProgram(f"It has over {MOST_FILES:,} files.")
    kind, data = path.suffix.lower(), b""
    try:
        if most := MOST_BYTES_IN.get(kind):
            with opened() as file:
                data = file.read(most + 1)
            if len(data) > most:
                raise NoProgram(f"{quote(name)} is over {most // 1_000_000} MB.")
        source = data if kind in LANGUAGES else b""
        if sources.setdefault(path, source) != source:
            raise NoProgram(f"There are two different files named {quote(name)}.")
        if kind == ".zip" and depth < DEEPEST_ZIP:
            archive = ZipFile(io.BytesIO(data))
            for member in filter(lambda one: not one.is_dir(), archive.infolist()):
                inside = f"{path.with_suffix('')}/{member.filename}"
                _take(sources, inside, partial(archive.open, member), depth + 1)
    except (OSError, *ZIP_ERRORS) as why:
        raise NoProgram(f"{quote(name)} cannot be opened: {why}.") from None
