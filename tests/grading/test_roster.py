"""The exports in tests/data/gradebooks are model-written, in Canvas's and Moodle's layouts."""

import re

import pytest

from tests.grading.classes import (
    PATH,
    SCORES,
    WRONG,
    export,
    exported_again,
    hand_in,
    scores_in,
    table,
)

CANVAS, SECOND = export("canvas-first"), export("canvas-second")
MOODLE = """First name,Last name,ID number,Email address,Assignment: Lab 3 (Real)
Ann,Ames,1,ann@example.edu,-
Bo,Boyd,2,bo+cs@example.edu,-
Cy,Cruz,3,cy@example.edu,7.00
Di,Díaz,,di@example.edu,-
"""
MOODLES = {"English": MOODLE, "German": export("moodle-de"), "French": export("moodle-fr")}
RESAVED = {
    "as it is": str.encode,
    "with a byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "with a title and empty rows": lambda text: f"Marks\n\n{text}\n,,,\n".encode(),
    "in UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.fixture
def graded(run, tmp_path_factory):
    def graded(roster, files, *options, separator=",", status=0):
        folder = hand_in(tmp_path_factory.mktemp("course"), {"roster": roster})
        hand_in(folder / "class", files)
        said = run("grade", folder / "class", "--roster", folder / "roster", *options)
        assert said[0] == status, said
        return table(said[1], separator), said[2]

    return graded


def given(rows, column=SCORES):
    return {name: score for name, score in scores_in(rows, column).items() if score}


@pytest.mark.parametrize("how", RESAVED)
def test_a_canvas_export_comes_back_whole_with_a_column_of_scores(graded, how):
    files = {"amesann_101_55_3-3.txt": PATH, "boydbo_LATE_102_56_3-3.txt": WRONG}
    files |= {"van_ecked_105_57_3-3.txt": PATH, "other_999_58_3-3.txt": PATH}
    rows, err = graded(RESAVED[how](CANVAS), files)
    assert [row[:-1] for row in rows] == table(CANVAS)
    assert [row[-1] for row in rows] == [SCORES, "", "1", "1", "0", "", "", "1"]
    assert "other_999 matches no row" in err
    assert err.endswith("Scored 3 students; 1 needs a look.\n")


def test_a_second_import_fills_the_same_column_and_keeps_absent_students_scores(graded):
    rows, _ = graded(SECOND, {"boydbo_102_1_3-3.txt": PATH, "cruzcy_103_2_3-3.txt": WRONG})
    assert rows[:3] == table(SECOND)[:3]
    assert scores_in(rows) == {"Ann": "3.00", "Bo": "3", "Cy": "0", "Di": "3.00", "Ed": "3.00"}


@pytest.mark.parametrize("language", MOODLES)
def test_a_second_import_into_moodle_keeps_them_too(graded, language):
    first, _ = graded(MOODLES[language], {"Ann Ames/3-3.txt": PATH, "Bo Boyd/3-3.txt": WRONG})
    second, _ = graded(exported_again(first), {"Bo Boyd/3-3.txt": PATH})
    assert (given(first), given(second)) == ({"Ann": "100", "Bo": "0"}, {"Ann": "100", "Bo": "100"})


def test_a_student_with_an_unreadable_file_keeps_their_cell_and_is_listed(graded):
    rows, err = graded(SECOND, {"amesann_101_1_3-3.txt": "we cross 11 times"})
    assert rows == table(SECOND)
    assert "Not scored: amesann_101: look at amesann_101_1_3-3.txt." in err


@pytest.mark.parametrize(
    ("roster", "folder"),
    [
        (CANVAS, "someone_103"),
        (CANVAS, "Ames Ann"),
        (CANVAS, "Points Possible"),
        (MOODLE, "Ames Ann_7_assignsubmission_file"),
        (MOODLE, "Nobody Known_3_assignsubmission_file"),
        (MOODLE, "someone+"),
    ],
    ids=lambda text: text[:20],
)
def test_a_folder_that_only_seems_to_match_is_listed_and_not_scored(graded, roster, folder):
    rows, err = graded(roster, {f"{folder}/3-3.txt": PATH})
    assert (given(rows), "matches no row" in err) == ({}, True)


@pytest.mark.parametrize(
    "folder", ["Ann Ames", "Ames, Ann", "101", "u101", "amesann_101", "amesann_LATE_101_5_work"]
)
def test_a_folder_may_bear_a_name_an_id_or_a_login(graded, folder):
    assert given(graded(CANVAS, {f"{folder}/3-3.txt": PATH})[0]) == {"Ann": "1"}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("language", MOODLES)
def test_a_moodle_download_is_scored_flat_or_in_folders_in_any_language(
    graded, language, separator
):
    files = {
        "Ann Ames_7_assignsubmission_file/3-3.txt": PATH,
        "Ann Ames_7_assignsubmission_onlinetext/onlinetext.html": "Enjoy",
        "Bo Boyd_8_assignsubmission_file_3-3.txt": WRONG,
        "Di Diaz_9_assignsubmission_file_3-3.txt": PATH,
        "Di Diaz_9_assignsubmission_onlinetext_onlinetext.html": "Enjoy",
    }
    roster = MOODLES[language].replace(",", separator)
    rows, err = graded(roster, files, separator=separator)
    assert [row[:-1] for row in rows] == table(roster, separator)
    assert given(rows) == {"Ann": "100", "Bo": "0", "Di": "100"}
    assert err.endswith("Scored 3 students; 0 need a look.\n")


def test_namesakes_and_two_folders_for_one_row_are_not_scored(graded):
    files = {"Ann Ames/3-3.txt": PATH, "Cy Cruz/3-3.txt": PATH, "cy@example.edu/3-3.txt": WRONG}
    rows, err = graded(MOODLE + "Ann,Ames,5,ann2@example.edu,-\n", files)
    assert not any(row[-1] for row in rows[1:])
    assert "Ann Ames matches 2 rows" in err and "Cy Cruz and cy@example.edu match one row" in err


def test_partners_are_both_scored_though_an_address_may_have_a_plus(graded):
    rows, _ = graded(MOODLE, {"Ann Ames+Cy Cruz/3-3.txt": PATH, "bo+cs@example.edu/3-3.txt": WRONG})
    assert given(rows) == {"Ann": "100", "Bo": "0", "Cy": "100"}
    rows, _ = graded(CANVAS, {"amesann_101_5+boydbo_102_6/3-3.txt": PATH})
    assert given(rows) == {"Ann": "1", "Bo": "1"}


def test_the_teachers_own_column_is_filled_up_to_its_points_possible(graded):
    files = {"Ann Ames/3-3.txt": PATH, "Ann Ames/2-2.txt": WRONG}
    rows, _ = graded(CANVAS, files, "--column", "Quiz 1")
    assert rows[0] == table(CANVAS)[0]
    assert list(scores_in(rows, "Quiz 1").values()) == ["5", "8.00", "8.00", "8.00", "8.00"]
    rows, err = graded(CANVAS, files, "--column", "Quiz 1", "--points", 25)
    assert (scores_in(rows, "Quiz 1")["Ann"], "maximum of 10" in err) == ("12.5", True)


def test_a_moodle_column_needs_its_points_to_be_given(graded):
    files = {"Ann Ames/3-3.txt": PATH}
    assert "add --points" in graded(MOODLE, files, "--column", "Lab 3", status=2)[1]
    rows, _ = graded(MOODLE, files, "--column", "Lab 3", "--points", 20)
    assert scores_in(rows, "Lab 3") == {"Ann": "20", "Bo": "-", "Cy": "7.00", "Di": "-"}


def test_an_activity_of_the_same_name_is_not_filled_unless_it_is_asked_for(graded):
    roster = MOODLE.replace("Assignment: Lab 3", f"Quiz: {SCORES}")
    rows, _ = graded(roster, {"Cy Cruz/3-3.txt": PATH})
    assert [row[:-1] for row in rows] == table(roster)


def test_only_a_cell_that_a_spreadsheet_would_run_is_changed(graded):
    roster = CANVAS.replace("Sec 1,,8.00", "Sec 1,=1+1,-1.00")
    rows, _ = graded(roster, {"Ann Ames/3-3.txt": PATH})
    assert [row[5:7] for row in rows[3:5]] == [["- has an extension", "8.00"], ["'=1+1", "-1.00"]]


@pytest.mark.parametrize(
    ("roster", "says"),
    [
        ("a,b\n1,2", "no column ID"),
        (MOODLE.encode("latin-1"), "not in UTF-8"),
        (SECOND.replace("Notes", SCORES), "delete one"),
        (SECOND.replace(",,,,,,3.00", ",,,,,,"), "add --points"),
        (CANVAS + '"' + "x" * 200_000, "not well-formed"),
    ],
    ids=lambda text: text[:12],
)
def test_a_roster_that_cannot_be_used_is_told_why(graded, roster, says):
    assert says in graded(roster, {"Ann Ames/3-3.txt": PATH}, status=2)[1]


@pytest.mark.parametrize("name", ["roster.csv", "class/s1/3-3.txt", "class/s1/solve.py", "locked"])
def test_the_output_never_replaces_an_input_or_a_read_only_file(run, tmp_path, name):
    files = {"roster.csv": CANVAS, "class/s1/3-3.txt": PATH, "class/s1/solve.py": "", "locked": "1"}
    hand_in(tmp_path, files)
    (tmp_path / "locked").chmod(0o444)
    options = ["--roster", tmp_path / "roster.csv", "--output", tmp_path / name]
    status, _, err = run("grade", tmp_path / "class", *options)
    assert (status, "so it is not replaced" in err) == (2, True)
    assert (tmp_path / name).read_text(encoding="utf-8") == files[name]


ONE = {"Student One/3-3.txt": PATH}


def test_a_note_past_the_last_column_is_never_overwritten(graded):
    _, err = graded(export("notes-past-the-header"), ONE, status=2)
    assert "“extension until Friday” past its last column" in err
    rows, _ = graded(export("notes-past-the-header"), ONE, "--column", "Lab 1")
    assert rows[2][5:] == ["10", "80", "extension until Friday"]


@pytest.mark.parametrize("name", ["title-not-padded", "title-with-an-address"])
def test_a_title_is_not_taken_for_the_header(graded, name):
    rows, _ = graded(export(name), ONE)
    assert (rows[0][0], rows[0][-1], [row[-1] for row in rows[1:]]) == (
        "First name",
        SCORES,
        ["100", "", ""],
    )
    in_german = export(name).replace("First name", "Vorname").replace("ID number", "Nummer")
    assert (
        "delete any title" in graded(in_german.replace("Email address", "Post"), ONE, status=2)[1]
    )


@pytest.mark.parametrize(
    ("maximum", "score"),
    [
        ("12,50", "12.5"),
        ("1,000.00", "1000"),
        ("1.000,00", "1000"),
        ("1,000", None),
        ("1.000", None),
    ],
)
def test_a_maximum_is_read_in_either_style_or_else_asked_for(graded, maximum, score):
    roster = export("out-of-a-thousand").replace("1,000", maximum)
    rows, err = graded(roster, ONE, status=0 if score else 2)
    assert rows[2][5] == score if score else f"“{maximum}”: add --points" in err


def test_an_id_that_a_spreadsheet_gave_decimals_still_matches(graded):
    rows, _ = graded(CANVAS.replace(",101,", ",101.0,"), {"amesann_101_5_3-3.txt": PATH})
    assert given(rows) == {"Ann": "1"}


def test_an_anonymous_download_is_named_as_the_cause(graded):
    rows, err = graded(CANVAS, {"anon_101_55_3-3.txt": PATH, "anon_x7Kq2_56_3-3.txt": PATH})
    assert (given(rows), err.count("anonymous download")) == ({}, 2)


def test_students_without_a_hand_in_are_listed(graded):
    _, err = graded(MOODLE, {"Ann Ames/3-3.txt": PATH, "Cy Cruz/3-3.txt": "what?"})
    assert re.findall("No hand-in: (.*)", err) == ["Boyd, Bo.", "Díaz, Di."]


@pytest.mark.parametrize(
    ("roster", "file", "team", "score"),
    [
        (CANVAS, "group_1_101_55_3-3.txt", '"Ames, Ann", u102', "1"),
        (CANVAS, "amesann_101_55_3-3.txt", "Partner 1;Partner 2\n\n102.0;ann ames", "1"),
        (
            MOODLE,
            "Team A_9_assignsubmission_file/3-3.txt",
            "Team A,Ann Ames,bo+cs@example.edu",
            "100",
        ),
    ],
)
def test_a_teams_score_goes_to_each_member(graded, tmp_path, roster, file, team, score):
    rows, err = graded(
        roster, {file: PATH}, "--partners", hand_in(tmp_path, {"teams": team}) / "teams"
    )
    assert (given(rows), err.splitlines()[-1]) == (
        dict.fromkeys(["Ann", "Bo"], score),
        "Scored 2 students; 0 need a look.",
    )
    assert ("give --partners" in graded(roster, {file: PATH})[1]) == ("amesann" not in file)


def test_a_partners_note_does_not_cancel_the_teams_score_and_an_unused_team_is_named(
    graded, tmp_path
):
    teams = hand_in(tmp_path, {"teams": "Ann Ames,Bo Boyd\nCy Cruz,Nobody"}) / "teams"
    files = {"Ann Ames/3-3.txt": PATH, "Bo Boyd/NOT-RUN.txt": "There is no Python file."}
    rows, err = graded(CANVAS, files, "--partners", teams)
    assert given(rows) == {"Ann": "1", "Bo": "1"}
    assert "row of partners: Cy Cruz; Nobody" in err


def test_a_student_without_a_program_who_is_in_two_teams_is_listed(graded, tmp_path):
    teams = hand_in(tmp_path, {"teams": "Ann Ames,Bo Boyd\nCy Cruz,Bo Boyd"}) / "teams"
    files = {"Ann Ames/3-3.txt": PATH, "Cy Cruz/3-3.txt": WRONG, "Bo Boyd/NOT-RUN.txt": "None."}
    rows, err = graded(CANVAS, files, "--partners", teams)
    assert (given(rows), "several teams" in err) == ({"Ann": "1", "Cy": "0"}, True)


def test_an_excused_student_stays_excused(graded):
    roster = f'Student,ID,{SCORES} (9)\nPoints Possible,,5\n"Ames, Ann",1,EX\n"Boyd, Bo",2,3'
    rows, err = graded(roster, {"Ann Ames/3-3.txt": PATH, "Bo Boyd/3-3.txt": PATH})
    assert (given(rows), "excused: Ames, Ann" in err) == ({"Ann": "EX", "Bo": "5"}, True)


def test_namesakes_are_not_said_to_have_handed_nothing_in(graded):
    _, err = graded('Student,ID\n"Lee, Kim",1\n"Lee, Kim",2', {"Kim Lee/3-3.txt": PATH})
    assert ("matches 2 rows" in err, "No hand-in" in err) == (True, False)


def test_a_team_with_two_different_hand_ins_is_listed(graded, tmp_path):
    teams = hand_in(tmp_path, {"teams": "Ann Ames,Bo Boyd,Cy Cruz"}) / "teams"
    rows, err = graded(
        CANVAS, {"Ann Ames/3-3.txt": PATH, "Bo Boyd/3-3.txt": WRONG}, "--partners", teams
    )
    assert (given(rows), err.count("several hand-ins")) == ({}, 3)
