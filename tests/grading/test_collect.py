"""A whole class, from its download to the gradebook. The sample programs are model-written."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr
from io import StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import psutil
import pytest

from mc.cli import main
from tests import oracle
from tests.grading.classes import (
    example,
    gradebook,
    hand_in,
    require_java,
    scores_in,
    table,
    zipped,
)

RIGHT, RIGHT_JAVA = example("solve.py"), example("Solve.java")
JUNIT = "import org.junit.Test;\nclass SolveTest { @Test void it() { Solve.main(null); } }"
LINGERS = "import time; time.sleep(600)  # lingering"
FORKS = f"""import subprocess
for is_apart in (False, True):
    subprocess.Popen([sys.executable, "-c", {LINGERS!r}], start_new_session=is_apart)
"""


def on_three_of_each(misdeed):
    """It strikes in the one run `3 3`, which is worth 1 of 32 points."""
    when = f'if sys.argv[1:] == ["3", "3"]:\n    {misdeed}\n'
    return example("solve.py", {"path = search(": f"{when}path = search("})


# By student: their files, and their due of 32 points. With None, the score must be withheld.
PYTHON = {
    "right_201": ({"solve.py": RIGHT}, 32),
    "again_202": ({"solve-1.py": "from helper import *", "helper-2.py": RIGHT}, 32),
    "zip_203": ({"lab.zip": zipped({"lab/src/solve.py": RIGHT, "__MACOSX/._solve.py": "\0"})}, 32),
    "othername_204": ({"river.py": RIGHT, "notes.txt": ""}, 32),
    "notebook_205": ({"solve.ipynb": "{}"}, None),
    "text_206": ({"solve.py.txt": RIGHT}, None),
    "twoprograms_207": ({"one.py": RIGHT, "two.py": RIGHT}, None),
    "syntax_208": ({"solve.py": RIGHT + "("}, None),
    "badzip_209": ({"lab.zip": "not a zip"}, None),
    "forks_210": ({"solve.py": RIGHT + FORKS}, 32),
    "floods_211": ({"solve.py": on_three_of_each('while True: print("3,3,L")')}, None),
    "hoards_212": (
        {"solve.py": on_three_of_each('x = [b"x" * 10**7 for _ in range(400)]; sum(range(10**9))')},
        31,
    ),
    "hangs_213": ({"solve.py": on_three_of_each("while True: pass")}, 31),
    "sleeps_214": ({"solve.py": on_three_of_each("import time; time.sleep(600)")}, 31),
    "writes_215": ({"solve.py": RIGHT + 'open("solve.py", "w").close()'}, 32),
    "environment_216": (
        {"solve.py": f'{RIGHT}import os\nif "SECRET" in os.environ: print("0,0,L")'},
        32,
    ),
    "debugprint_4111": ({}, None),
    "fixedthree_4115": ({}, 14.33),  # 9 paths and 1 log
    "onerowsback_4112": ({}, 20.33),  # 15 paths and 1 log
    "sharedpath_4113": ({}, 22),  # 6 paths and the logs
}
JAVA = {
    "junit_301": ({"Solve.java": RIGHT_JAVA, "SolveTest.java": JUNIT}, 32),
    "accent_302": ({"Solve.java": f"// caf\xe9\n{RIGHT_JAVA}".encode("cp1252")}, 32),
    "stale_303": ({"Solve.java": RIGHT_JAVA + "}", "Solve.class": b"\xca\xfe"}, None),
    "othername_304": (
        {"Main.java": "\ufeff" + RIGHT_JAVA.replace("class Solve", "class Main")},
        32,
    ),
    "oldlab_305": ({"Solve.java": RIGHT_JAVA, "Node.java": "class Node { broken }"}, 32),
    "josé:garcía_306": ({"lab.zip": zipped({"Übung/Solve.java": RIGHT_JAVA})}, 32),
    "twofiles_4101": ({}, 32),
    "package_4102": ({}, 32),
    "keyboard_LATE_4105": ({}, None),
    "equalsoverload_4106": ({}, 24),  # the paths, and half of the logs
}


class Course:
    def __init__(self, folder, students):
        self.due = {name: due for name, (_, due) in students.items()}
        self.files = {name: dict(files) for name, (files, _) in students.items()}
        for name in students:
            for sample in (oracle.DATA / "download").glob(f"{name}_*"):
                self.files[name][sample.stem.split("_")[-1]] = sample.read_text()
        self.flat = {
            f"{student}_9000_{name}": content
            for student, files in self.files.items()
            for name, content in files.items()
        }
        self.folder, self.outputs = folder, folder / "outputs"
        hand_in(folder, {"submissions.zip": zipped(self.flat)})
        with pytest.MonkeyPatch.context() as patch, redirect_stderr(said := StringIO()):
            patch.setenv("SECRET", "the teacher's")
            assert main(["collect", str(folder / "submissions.zip"), str(self.outputs)]) == 0
        self.said = said.getvalue()


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    return Course(tmp_path_factory.mktemp("python"), PYTHON)


@pytest.fixture(scope="module")
def java(tmp_path_factory):
    require_java()
    return Course(tmp_path_factory.mktemp("java"), JAVA)


def lingering():
    everyone = psutil.process_iter(["cmdline"])
    return [one for one in everyone if LINGERS in (one.info["cmdline"] or [])]


def assert_each_gets_their_due_or_is_listed(run, course):
    rows = [f'"Student, {name}",{name.split("_")[-1]}' for name in [*course.due, "absent_1"]]
    roster = hand_in(course.folder, {"roster": "\n".join(["Student,ID", *rows])}) / "roster"
    _, out, err = run("grade --points 32", course.outputs, "--roster", roster)
    scores = {
        name: float(score) if score else None for name, score in scores_in(table(out)).items()
    }
    assert scores == course.due | {"absent_1": None}
    for name, due in course.due.items():
        assert (f"Not scored: {name}:" in err) == (due is None)
    assert "No hand-in: Student, absent_1." in err


def assert_test_agrees_with_grade(run, course, names):
    for name in names:
        folder = hand_in(course.folder / "own" / name, course.files[name])
        status, out, _ = run("test --points 32 --format json", folder)
        assert (json.loads(out)["score"], status == 0) == (course.due[name], course.due[name] == 32)


def test_a_class_in_python(run, python):
    assert python.said.startswith(f"About to run the code of {len(PYTHON)} students")
    assert lingering() == []
    assert_each_gets_their_due_or_is_listed(run, python)
    feedback = {
        name.split("_")[0]: row["feedback"] for name, row in gradebook(run, python.outputs).items()
    }
    for name, says in {
        "notebook": "no Python file, and no Java class with main, in: solve.ipynb",
        "twoprograms": "could be any of one.py, two.py",
        "badzip": "lab.zip cannot be opened",
        "syntax": "crashed",
        "floods": "printed over 1 MB",
        "hoards": "over 1 GB of memory",
        "hangs": "5 seconds of work",
        "sleeps": "after waiting",
        "fixedthree": "takes both totals to be 3",
        "sharedpath": "all paths share one list",
    }.items():
        assert says in feedback[name]
    agreeing = ["zip_203", "text_206", "syntax_208", "debugprint_4111", "fixedthree_4115"]
    assert_test_agrees_with_grade(run, python, agreeing)


def test_a_class_in_java(run, java):
    assert "Not run: stale_303: It does not compile.\n./Solve.java" in java.said
    assert_each_gets_their_due_or_is_listed(run, java)
    book = gradebook(run, java.outputs)
    assert "waits for the keyboard" in book["keyboard_LATE_4105"]["feedback"]
    assert "equals(Object)" in book["equalsoverload_4106"]["feedback"]
    assert_test_agrees_with_grade(run, java, ["junit_301", "stale_303", "twofiles_4101"])


def test_moodles_folders_and_loose_files_are_students_and_are_never_written_to(run, tmp_path):
    files = {
        "Ann Ames_7_assignsubmission_file/solve.py": RIGHT + 'open(__file__, "w").close()',
        "Ann Ames_7_assignsubmission_onlinetext/onlinetext.html": "Enjoy",
        "Bo Boyd_8_assignsubmission_file_solve.py": RIGHT,
        "cy.py": RIGHT,
        "di.pdf": "",
    }
    download = hand_in(tmp_path / "download", files)
    run("collect", download, tmp_path / "outputs")
    book = gradebook(run, tmp_path / "outputs")
    assert {name[:2]: row["score"] for name, row in book.items()} == {
        "An": "19",
        "Bo": "19",
        "cy": "19",
        "di": "",
    }
    kept = {one.relative_to(download).as_posix(): one.read_text() for one in download.rglob("*.*")}
    assert kept == files


def test_the_few_who_have_a_program_are_graded_though_most_have_none(run, tmp_path):
    hand_in(tmp_path / "in", {"a/solve.py": RIGHT, "b/x.pdf": "", "c/x.pdf": ""})
    run("collect", tmp_path / "in", tmp_path / "out")
    assert [row["score"] for row in gradebook(run, tmp_path / "out").values()] == ["19", "", ""]


@pytest.mark.parametrize("names", [["ann.py", "bob.py"], ["ann/solve.py", "bob/solve.py"]])
def test_a_class_may_be_zipped_inside_a_folder(run, tmp_path, names):
    hand_in(tmp_path, {"in.zip": zipped({f"class/{name}": RIGHT for name in names})})
    run("collect", tmp_path / "in.zip", tmp_path / "out")
    assert list(gradebook(run, tmp_path / "out")) == ["ann", "bob"]


def test_a_damaged_download_is_refused(run, tmp_path):
    with ZipFile(tmp_path / "in.zip", "w", ZIP_DEFLATED) as archive:
        archive.writestr("ann.py", RIGHT)
    whole = (tmp_path / "in.zip").read_bytes()
    (tmp_path / "in.zip").write_bytes(whole[:36] + b"\xff" * 40 + whole[76:])
    status, _, err = run("collect", tmp_path / "in.zip", tmp_path / "out")
    assert (status, "nor a zip that opens" in err) == (2, True)


def test_outputs_that_are_not_empty_are_refused_before_anything_runs(run, tmp_path):
    ran = tmp_path / "ran"
    hand_in(tmp_path, {"in/a/solve.py": f"open({str(ran)!r}, 'w')", "out/a/3-3.txt": "mended"})
    status, _, err = run("collect", tmp_path / "in", tmp_path / "out")
    assert (status, "is not empty" in err, ran.exists()) == (2, True, False)


def test_a_missing_compiler_is_refused_before_anything_runs(run, tmp_path, monkeypatch):
    hand_in(tmp_path, {"in/a/solve.py": RIGHT, "in/b/Solve.java": RIGHT_JAVA})
    monkeypatch.setenv("PATH", "")
    status, _, err = run("collect", tmp_path / "in", tmp_path / "out")
    assert (status, "install a JDK" in err, (tmp_path / "out").exists()) == (2, True, False)


def test_a_zip_cannot_write_outside_its_folder(run, tmp_path):
    outside = tmp_path / "outside.py"
    files = {"solve.py": RIGHT, f"../../../../../..{outside}": "", str(outside): ""}
    status, _, _ = run("test", hand_in(tmp_path, {"lab.zip": zipped(files)}) / "lab.zip")
    assert (status, outside.exists()) == (0, False)


@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_leaves_no_process_and_no_score_for_half_a_class(run, tmp_path, ending):
    mark = f"{LINGERS} {ending}"
    waits = f"import subprocess, sys\nsubprocess.run([sys.executable, '-c', {mark!r}])"
    hand_in(tmp_path / "in", {"a/solve.py": RIGHT, "b/solve.py": waits})

    def waiting():
        return [
            one for one in psutil.process_iter(["cmdline"]) if mark in (one.info["cmdline"] or [])
        ]

    command = [sys.executable, "-m", "mc", "collect", tmp_path / "in", tmp_path / "out"]
    heeds_ctrl_c = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, cwd=oracle.ROOT, **heeds_ctrl_c) as collecting:
        while (
            not waiting() or (tmp_path / "out/a/NOT-RUN.txt").exists()
        ) and collecting.poll() is None:
            time.sleep(0.05)
        collecting.send_signal(ending)
    assert (collecting.returncode, waiting()) == (130, [])
    book = gradebook(run, tmp_path / "out")
    assert (book["a"]["score"], book["b"]["score"]) == ("19", "")
    assert "stopped before" in book["b"]["feedback"]
