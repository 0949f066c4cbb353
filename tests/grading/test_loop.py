"""The manual's own loop, over the two examples and faulty copies of them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests import oracle
from tests.grading.classes import (
    by_student,
    export,
    exported_again,
    hand_in,
    scores_in,
    table,
)

MANUAL = (oracle.ROOT / "docs" / "grading.md").read_text(encoding="utf-8")
LOOP = re.search(r"```sh\n(limit=10 .*?)```", MANUAL, re.DOTALL)[1]

# Each is some replacements in the example. The slow faults show only with three of each.
PYTHON = {
    "right": {},
    "enhanced": {
        "    while queue:": "    seen = [path[-1] for path in queue]\n    while queue:",
        "[waiting[-1] for waiting in queue]:": "seen:\n                seen.append(state)",
    },
    "stack": {"popleft()": "pop()"},
    "crash": {"if is_safe(MISSIONARIES, CANNIBALS)": "if is_safe(MISSIONARIES)"},
    "hang": {"solution = solve()": "solution = solve()\nwhile MISSIONARIES + CANNIBALS == 6: pass"},
    "endless": {
        "== (0, 0):": "== (0, 0) and MISSIONARIES + CANNIBALS < 6:",
        "[*path, state]": "[*path[-20:], state]",
    },
}
JAVA = {
    "right": {},
    "enhanced": {
        "        while (": "var seen = new java.util.HashSet<>(java.util.List.of(start)); while (",
        "queue.stream().anyMatch(other -> other.state.equals(next))": "!seen.add(next)",
    },
    "stack": {"queue.remove()": "((LinkedList<Node>) queue).removeLast()"},
    "crash": {"static boolean printsLog;": "static boolean printsLog"},
    "hang": {"        System.out": "while (missionaries + cannibals == 6); System.out"},
    "endless": {"c == 0) return node": "c == 0 && missionaries + cannibals < 6) return node"},
}
for faults in PYTHON, JAVA:
    faults["stack"] |= faults["enhanced"]  # without a set, a stack would go round in circles

# Each student's folder of outputs, how their file's name begins, and their program.
CLASS = [
    ("amesann_101", "amesann_101_55_", "right"),
    ("Bo Boyd_7_assignsubmission_file", "Bo Boyd_7_assignsubmission_file_", "stack"),
    ("Cy Cruz+Di Diaz", "Cy Cruz+Di Diaz/", "enhanced"),
    ("van_ecked_LATE_105", "van_ecked_LATE_105_56_", "crash"),
    ("Flo Fry", "Flo Fry/", "hang"),
    ("Gus Gray", "Gus Gray/", "endless"),
]
# Of 32 points, each of the 16 paths is worth 1, and the three logs together 16.
DUE = {"Ann": "32", "Bo": "16", "Cy": "32", "Di": "32", "Ed": "0", "Flo": "31", "Gus": "25.67"}
NEWCOMERS = [("Flo", "Fry"), ("Gus", "Gray"), ("Hal", "Hay")]  # Hal hands in no program


def require(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


@pytest.fixture(
    scope="module",
    params=[("solve.py", 2), pytest.param(("Solve.java", 5), marks=pytest.mark.sweep)],
    ids=["Python", "Java"],
)
def course(request, tmp_path_factory):
    name, limit = request.param
    example, folder = oracle.ROOT / "examples" / name, tmp_path_factory.mktemp("course")
    require("sh", "timeout", *(["java", "javac"] if name == "Solve.java" else []))
    files = {"Hal Hay/essay.txt": ""}
    for _, prefix, fault in CLASS:
        source = example.read_text(encoding="utf-8")
        for old, new in (JAVA if name == "Solve.java" else PYTHON)[fault].items():
            assert source.count(old) == 1
            source = source.replace(old, new)
        again = "-1" if prefix.startswith("ames") else ""  # a second upload
        files[f"{prefix}{example.stem}{again}{example.suffix}"] = source
    hand_in(folder / "submissions", files)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = ["sh", "-c", LOOP.replace("limit=10", f"limit={limit}")]
    subprocess.run(command, cwd=folder, env=os.environ | {"PATH": path}, check=True)
    return folder


def test_the_loop_tells_each_fault_from_the_others(course):
    book = by_student((course / "gradebook.csv").read_text(encoding="utf-8"))
    assert book.pop("Hal Hay")["score"] == ""
    searches = [book[name]["search"] for name, _, _ in CLASS]
    assert searches == ["simplified", "stack", "enhanced", "none", "simplified", "none"]
    feedback = {fault: book[name]["feedback"] for name, _, fault in CLASS}
    assert feedback["right"] == feedback["enhanced"] == ""
    assert "a stack is used as the queue" in feedback["stack"]
    assert "crashed" in feedback["crash"] and "out of time" not in feedback["crash"]
    assert "out of time" in feedback["hang"] and "crashed" not in feedback["hang"]
    assert "that comes after the search" in feedback["hang"]
    assert "does not stop at the goal" in feedback["endless"]


@pytest.mark.parametrize("kind", ["canvas-first", "moodle-de", "moodle-fr"])
def test_two_imports_give_each_student_exactly_their_due(run, course, tmp_path, kind):
    def imported(outputs, roster):
        options = ["--points", 32, "--roster", hand_in(tmp_path, {"roster": roster}) / "roster"]
        return table(run("grade --first missionaries", outputs, *options)[1])

    roster, due = export(kind), DUE | {"Hal": ""}
    for number, (first, last) in enumerate(NEWCOMERS, start=106):
        canvas, moodle = f'"{last}, {first}",{number},,,,,,,', f"{first},{last},,,,{first}@a.edu,-"
        roster += f"{canvas if 'canvas' in kind else moodle}\n"
    if "moodle" in kind:  # Canvas's names for files mean nothing there
        due = {name: score for name, score in due.items() if name != "Ed"} | {"Ann": ""}
    first_import = imported(course / "outputs", roster)
    assert scores_in(first_import) == due

    shutil.copytree(course / "outputs" / "amesann_101", tmp_path / "mended" / "Bo Boyd")
    second_import = imported(tmp_path / "mended", exported_again(first_import))
    assert scores_in(second_import) == due | {"Bo": "32"}


@pytest.mark.parametrize("name", ["solve.py", "Solve.java"])
def test_an_example_fits_on_a_page_and_says_what_makes_it_enhanced(name):
    source = (oracle.ROOT / "examples" / name).read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 70 and "enhanced search" in source
