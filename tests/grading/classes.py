"""A class's folder, its gradebook, and the systems that a gradebook is imported into."""

import csv
import io
import os
import shutil
import zipfile

import pytest

from mc import Puzzle
from tests import oracle
from tests.check import programs
from tests.check.judging import CLASSIC

PATH = "\n".join(CLASSIC)
WRONG = "No solution"
SCORES = "Missionaries and Cannibals"


def log(strategy="simplified", source=programs.SOURCE):
    return "\n".join(programs.log_of(source, Puzzle(), strategy, oracle.loads(Puzzle()), 1000))


def export(name):
    return (oracle.DATA / "gradebooks" / f"{name}.csv").read_text(encoding="utf-8")


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def table(text, separator=","):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=separator))


def written(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def by_student(text):
    header, *rows = table(text)
    return {row[0]: dict(zip(header, row, strict=True)) for row in rows}


def gradebook(run, folder, *options):
    status, out, err = run("grade --format csv", folder, *options)
    assert status == 0, err
    return by_student(out)


def scores_in(rows, column=SCORES):
    """By first name. There must be one such column, since Canvas would take the last of two."""
    [at] = [at for at, name in enumerate(rows[0]) if column in name]
    students = [row for row in rows[1:] if row[0].strip() not in ("", "Points Possible")]
    return {row[0].split(", ")[-1]: row[at] for row in students}


def exported_again(rows):
    """After an import, Canvas adds an id to a new column's name, and Moodle a kind."""
    ending = "(901)" if rows[0][0] == "Student" else "(Real)"
    header = [f"{name} {ending}" if name == SCORES else name for name in rows[0]]
    return written([header, *rows[1:]])


def require_java():
    if not shutil.which("javac"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("this test needs a JDK")


def example(name, changes=None):
    """A model answer or a starter, with each of these replacements made once."""
    source = (oracle.ROOT / "examples" / name).read_text(encoding="utf-8")
    for old, new in (changes or {}).items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()
