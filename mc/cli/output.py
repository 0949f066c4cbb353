"""What a command gives back, and how it reaches the terminal or a file."""

import json
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from shutil import copymode
from stat import S_IWUSR
from tempfile import TemporaryDirectory
from typing import NamedTuple

YES, NO, BAD_INPUT = 0, 1, 2


class Output(NamedTuple):
    status: int
    text: Iterable[str]  # in pieces, so that a long trace is never held whole
    inputs: Sequence[Path] = ()  # files that it must not replace
    notes: Sequence[str] = ()  # for the user, once it is written

    def write(self, name: str | None) -> None:
        if name is None:
            sys.stdout.writelines(self.text)
            sys.stdout.flush()
        else:
            try:
                self._save(Path(name))
            except OSError as error:
                error.filename = name  # and not the draft's
                raise
        sys.stderr.writelines(as_lines(self.notes))

    def _check_replaceable(self, path: Path) -> None:
        if any(one.exists() and path.samefile(one) for one in self.inputs):
            raise ValueError(f"{path} is an input, so it is not replaced: choose another --output")
        if not (os.access(path, os.W_OK) and path.stat().st_mode & S_IWUSR):
            raise ValueError(f"{path} is read-only, so it is not replaced")

    def _save(self, path: Path) -> None:
        """A draft takes the old file's place only once it is whole."""
        if path.exists() and not path.is_file():  # such as a pipe, which must not be replaced
            self._write_to(path)
            return
        if path.exists():
            self._check_replaceable(path)
        path = path.resolve()
        with TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
            draft = Path(folder, path.name)
            self._write_to(draft)
            if path.exists():
                copymode(path, draft)
            draft.replace(path)

    def _write_to(self, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(self.text)


def as_json(**values: object) -> list[str]:
    return [json.dumps(values), "\n"]


def as_lines(lines: Iterable[str]) -> Iterable[str]:
    return (f"{line}\n" for line in lines)
