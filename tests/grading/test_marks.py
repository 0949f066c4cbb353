import csv
import json
import os
import re

import pytest

from mc import Puzzle
from tests import oracle, students
from tests.check import forms, programs
from tests.check.judging import CLASSIC, LONGER
from tests.grading.classes import PATH, WRONG, gradebook, hand_in, log

STACK = log("enhanced", programs.SOURCE.replace("pop(0)", "pop()"))
NO_LINKS = pytest.mark.skipif(os.name == "nt", reason="links need a privilege there")


def column(book, name):
    return [row[name] for row in book.values()]


@pytest.fixture
def folder(tmp_path):
    files = {
        "s1/3-3.txt": PATH.encode("utf-16"),
        "s1/4-4.txt": "No solution",
        "s1/4-4-3.TXT": "4,4,L\n4,1,R\n4,2,L\n2,1,R",
        "s2/a/b/c/d/e/3-3.txt": "\n".join(CLASSIC[::-1]),
        "s2/4-4.txt": b"%PDF-1.7",
        "s2/solver.py": "open('ran', 'w')",
        "s2/__MACOSX/3-3.txt": b"\0\5",
        "s3/3-3.txt": "\n".join(LONGER),
        "s3/4-4.txt": "",
        "s3/4-4-3.txt": "No solution",
        "notes.txt": "",
        ".git/3-3.txt": "",
    }
    (tmp_path / "s4").mkdir()
    return hand_in(tmp_path, files)


def test_the_gradebook_has_a_column_for_each_puzzle_that_half_the_class_has(run, folder):
    book = gradebook(run, folder)
    assert list(book["s1"])[2:] == ["3-3.txt", "4-4.txt", "4-4-3.txt", "score", "feedback"]
    assert [list(row.values())[:-1] for row in book.values()] == [
        ["s1", "2", "optimal", "unsolvable", "invalid", "2"],
        ["s2", "1", "optimal", "unreadable", "no file", ""],
        ["s3", "0", "longer", "empty", "missed", "0"],
        ["s4", "0", "no file", "no file", "no file", "0"],
    ]


def test_feedback_gives_the_reason_for_each_cell_and_names_stray_files(run, folder):
    feedback = {name: row["feedback"] for name, row in gradebook(run, folder).items()}
    assert "3-3.txt: It is printed goal-first" in feedback["s2"]
    assert "4-4.txt: This is not plain text" in feedback["s2"]
    assert "Skipped s2/solver.py" in feedback["s2"]
    assert "3-3.txt: Legal in 13 crossings, but the shortest takes 11." in feedback["s3"]
    assert feedback["s4"].startswith("3-3.txt, 4-4.txt, 4-4-3.txt: There is no such file.")


def test_a_run_names_what_it_skipped_and_withheld_and_ends_with_the_counts(run, folder):
    _, out, err = run("grade", folder)
    assert re.findall(r"Skipped (\S+):", err) == [".git", "notes.txt", "s2/solver.py"]
    assert err.endswith("s2: look at 4-4.txt.\nScored 3 students; 1 needs a look.\n")
    assert out.splitlines()[2].split()[-1] == "withheld"


def test_json_has_every_result(run, folder):
    said = json.loads(run("grade --format json", folder)[1])
    assert (said["puzzles"], said["points"]) == (["3-3.txt", "4-4.txt", "4-4-3.txt"], 3)
    assert [student["score"] for student in said["students"]] == [2, None, 0, 0]
    result = said["students"][1]["results"]["3-3.txt"]
    assert (result["verdict"], result["crossings"], result["goal_first"]) == ("optimal", 11, True)


def test_gradescope_gets_a_test_for_each_file_and_hears_of_skipped_ones(run, folder):
    said = json.loads(run("grade --format gradescope --points 6", folder / "s1")[1])
    scores = [(test["name"], test["score"], test["max_score"]) for test in said["tests"]]
    assert scores == [("3-3.txt", 2, 2), ("4-4.txt", 2, 2), ("4-4-3.txt", 0, 2)]
    assert "Right bank: 3 cannibals outnumber 2 missionaries" in said["tests"][2]["output"]
    assert "solver.py" in json.loads(run("grade --format gradescope", folder / "s2")[1])["output"]


def test_gradescope_gets_results_even_for_an_empty_folder(run, folder):
    status, out, _ = run("grade --format gradescope", folder / "s4")
    assert (status, json.loads(out)["score"], json.loads(out)["tests"]) == (0, 0, [])


@pytest.mark.parametrize(
    ("files", "score"),
    [
        ({"3-3.txt": PATH, "old/3-3.txt": PATH}, "1"),
        ({"3-3.txt": PATH, "old/3-3.txt": WRONG}, ""),
        ({"3-3.txt": "3,3,L\n" * 200_000}, ""),
        ({"3-3.txt": PATH, "notes.txt": ""}, "1"),
        ({"answer.docx": ""}, ""),
    ],
    ids=["twice the same", "two different", "endless", "a stray beside it", "only a stray"],
)
def test_a_score_is_right_or_it_is_withheld(run, tmp_path, files, score):
    hand_in(tmp_path / "s1", files)
    assert gradebook(run, hand_in(tmp_path, {"s2/3-3.txt": PATH}))["s1"]["score"] == score


@pytest.mark.parametrize(
    ("stray", "score"), [("FOUR.TXT", ""), ("4-4.pdf", ""), ("all.zip", ""), ("solve.py", "1")]
)
def test_a_missing_file_is_withheld_if_a_skipped_one_might_be_it(run, tmp_path, stray, score):
    files = {"s1/3-3.txt": PATH, f"s1/{stray}": "", "s2/3-3.txt": PATH, "s2/4-4.txt": WRONG}
    assert gradebook(run, hand_in(tmp_path, files))["s1"]["score"] == score


@pytest.mark.parametrize("pattern", [[], ["--pattern", "{move}"]])
def test_a_segmentation_fault_does_not_pass_for_nobody_to_ship(run, tmp_path, pattern):
    hand_in(tmp_path, {"s1/0-0.txt": "Segmentation fault", "s2/0-0.txt": ""})
    assert column(gradebook(run, tmp_path, *pattern), "passed") == ["0", "0"]


@pytest.mark.parametrize("again", ["1", "2", "3"])
@pytest.mark.parametrize("renamed", [1, 2], ids=["one student", "half the class"])
def test_a_second_upload_to_canvas_is_the_same_exercise(run, tmp_path, renamed, again):
    for student in range(4):
        ending = f"-{again}.txt" if student < renamed else ".txt"
        files = {f"s_{student}_1_3-3{ending}": PATH, f"s_{student}_2_3-3-trace{ending}": log()}
        hand_in(tmp_path, files)
    assert column(gradebook(run, tmp_path), "score") == ["2"] * 4


def test_second_uploads_by_most_of_the_class_are_scored_too(run, tmp_path):
    files = {"a_1_9_3-3-1.txt": PATH, "b_2_9_3-3-1.txt": "3,3,L\n3,0,R", "c_3_9_3-3.txt": PATH}
    assert column(gradebook(run, hand_in(tmp_path, files)), "score") == ["1", "0", "1"]


@pytest.mark.parametrize(
    "files",
    [
        {"a_1_9_3-3-1.txt": PATH, "b_2_9_3-3-1.txt": PATH},
        {"a_1_9_3-3-1.txt": "No solution", "b_2_9_3-3.txt": PATH},
    ],
    ids=["nobody has the plain name", "it is right only for that boat"],
)
def test_a_score_is_withheld_where_a_boat_for_one_cannot_be_ruled_out(run, tmp_path, files):
    row = gradebook(run, hand_in(tmp_path, files))["a_1"]
    assert (row["score"], "or for a boat for 1" in row["feedback"]) == ("", True)


@pytest.mark.parametrize("prefix", ["{}/", "s_{}_9_"], ids=["folders", "Canvas"])
def test_a_class_may_be_set_both_boats(run, tmp_path, prefix):
    for student in map(prefix.format, "12"):
        hand_in(tmp_path, {f"{student}3-3.txt": PATH, f"{student}3-3-1.txt": "No solution"})
    book = gradebook(run, tmp_path)
    assert (column(book, "3-3-1.txt"), column(book, "score")) == (["unsolvable"] * 2, ["2"] * 2)


@pytest.fixture
def searches(tmp_path):
    both_banks = forms.STATES["five"](Puzzle(), students.removals(Puzzle(), "simplified"))
    traces = {
        "a simplified": log(),
        "b enhanced": log("enhanced"),
        "c stack": STACK,
        "d removals": "\n".join(map(oracle.label, students.removals(Puzzle()))),
        "e queues twice": "\n".join(
            f"remove {oracle.label(turn.removed)}"
            + "".join(f"\nadd {oracle.label(state)}" for state in turn.added)
            for turn in students.search(Puzzle(), mistake="marks-on-removal")[0]
        ),
        "f contradicts itself": both_banks.replace("[0,0,right,3,3]", "[0,0,right,3,2]"),
        "g denies its goal": log() + "\nNo solution",
    }
    for name, trace in traces.items():
        paths = {"3-3.txt": PATH, "4-4.txt": "No solution", "0-0.txt": "0,0,L"}
        hand_in(tmp_path / name, paths | {"3-3-trace.txt": trace})
    return tmp_path


def test_traces_are_half_of_the_score_and_only_a_log_proves_the_extra_credit(run, searches):
    book = gradebook(run, searches, "--points", 10)
    assert [(row["3-3-trace.txt"], row["search"], row["score"]) for row in book.values()] == [
        ("simplified", "simplified", "10"),
        ("enhanced", "enhanced", "10"),
        ("stack", "stack", "5"),
        ("match", "none", "10"),
        ("variant", "none", "7.5"),
        ("diverges", "none", "5"),
        ("missed", "none", "5"),
    ]


def test_a_teacher_says_which_searches_pass(run, searches):
    book = gradebook(run, searches, "--strategy", "stack,enhanced")
    assert column(book, "score")[:3] == ["3", "4", "4"]


def test_the_courses_cast_boat_and_pattern_hold_for_everyone(run, tmp_path):
    hand_in(tmp_path, {"a/2-2.txt": "WW, W, SS, W, WW", "b/2-2.txt": "S", "c/2-2.txt": "go SSWW"})
    book = gradebook(run, tmp_path, "--cast", "sheep")
    assert column(book, "2-2.txt") == ["optimal", "invalid", "unreadable"]
    assert "2 wolves outnumber 1 sheep" in book["b"]["feedback"]
    book = gradebook(run, tmp_path, "--cast", "sheep", "--boat", 4, "--pattern", "go {move}")
    assert column(book, "2-2.txt") == ["unreadable", "unreadable", "optimal"]


def test_the_boat_rule_holds(run, tmp_path):
    hand_in(tmp_path, {"s1/3-2-3.txt": "3,2,L\n2,0,R\n2,1,L\n0,0,R"})
    assert "In the boat" not in gradebook(run, tmp_path)["s1"]["feedback"]
    assert "In the boat" in gradebook(run, tmp_path, "--boat-rule")["s1"]["feedback"]


@NO_LINKS
def test_a_link_to_another_students_work_is_not_followed(run, tmp_path):
    hand_in(tmp_path, {"s1/3-3.txt": PATH, "s2/solve.py": "", "s3/solve.py": ""})
    (tmp_path / "s2" / "3-3.txt").symlink_to(tmp_path / "s1" / "3-3.txt")
    (tmp_path / "s3" / "work").symlink_to(tmp_path / "s1")
    assert column(gradebook(run, tmp_path), "score") == ["1", "", ""]


def test_names_and_quotes_stay_text_in_a_spreadsheet(run, tmp_path):
    files = {"=1+1/3-3.txt": '3,3,L\n=SUM(A1)," 2,3,R', "é, s2/3-3.txt": PATH, "\t=2/3-3.txt": ""}
    hand_in(tmp_path / "class", files)
    run("grade --format csv", tmp_path / "class", "--output", book := tmp_path / "book.csv")
    assert book.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(book.read_text(encoding="utf-8-sig").splitlines()))
    assert [row[0] for row in rows] == ["student", "'=2", "'=1+1", "é, s2"]
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]


@pytest.mark.parametrize(("name", "says"), [("", "no file named"), ("gone", "gone: ")])
def test_a_folder_with_nothing_to_grade_is_bad_input(run, tmp_path, name, says):
    status, _, err = run("grade", tmp_path / name)
    assert (status, says in err) == (2, True)


@pytest.mark.parametrize(("text", "has_crashed"), [(PATH, False), ("3,3,L", True)])
def test_only_a_file_that_fails_is_told_that_its_program_crashed(run, tmp_path, text, has_crashed):
    hand_in(tmp_path, {"s1/3-3.txt": text, "s1/3-3.exit": "1\n"})
    assert ("crashed" in gradebook(run, tmp_path)["s1"]["feedback"]) == has_crashed


def test_any_right_search_earns_full_marks_if_the_teacher_says_so(run, searches):
    book = gradebook(run, searches, "--points", 10, "--strategy", "any")
    assert column(book, "score") == ["10", "10", "5", "10", "10", "5", "5"]


def test_a_partner_gets_a_row_without_a_roster(run, tmp_path):
    hand_in(tmp_path, {"class/amesann_101_5_3-3.txt": PATH, "teams": "Ann Ames;Bo Boyd\n"})
    book = gradebook(run, tmp_path / "class", "--partners", tmp_path / "teams")
    assert {name: row["score"] for name, row in book.items()} == {
        "amesann_101": "1",
        "Bo Boyd": "1",
    }
