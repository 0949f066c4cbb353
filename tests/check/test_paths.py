import json
from itertools import pairwise

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from mc import Puzzle
from mc.check.checker import Checker
from mc.course.notation import Notation
from mc.course.settings import Settings
from tests import oracle
from tests.check import forms
from tests.check.judging import CLASSIC, EVERY_CAST, LONGER, judged

SOLVABLE = [Puzzle(3, 3), Puzzle(3, 2), Puzzle(4, 3), Puzzle(5, 5, 3), Puzzle(5, 4, 3, True)]
PATH = oracle.shortest(Puzzle())


def due(puzzle, path):
    """The verdict and the first bad crossing, by the oracle's graph."""
    space, goal = oracle.graph(puzzle), oracle.ends(puzzle)[1]
    for number, crossing in enumerate(pairwise(path), start=1):
        if not space.has_edge(*crossing):
            return "invalid", number
    if path[-1] != goal:
        return "incomplete", None
    return "optimal" if len(path) == len(oracle.shortest(puzzle)) else "longer", None


def edited(draw, rows, new_rows, first):
    """One row, from the first that may be, is changed, added or dropped."""
    edit = draw(st.sampled_from(["change", "add", "drop"]))
    at = draw(st.integers(first, len(rows) - (edit != "add")))
    new = [] if edit == "drop" else [draw(new_rows)]
    return rows[:at] + new + rows[at + (edit != "add") :]


@pytest.mark.parametrize("form", forms.STATES)
@settings(max_examples=30)
@given(puzzle=st.sampled_from(SOLVABLE), data=st.data())
def test_a_path_with_one_row_changed_added_or_dropped_is_read_as_its_right_twin(form, puzzle, data):
    beyond = 0 if "pictures" in form else 1  # a picture cannot show a negative count
    counts = (st.integers(-beyond, most + beyond) for most in puzzle.everyone)
    right = oracle.shortest(puzzle)
    path = edited(data.draw, right, st.tuples(*counts, st.sampled_from("LR")), first=1)
    if form in forms.WITHOUT_A_SIDE:
        path = [(m, c, "LR"[at % 2]) for at, (m, c, _) in enumerate(path)]
    twin, report = (
        judged(forms.STATES[form](puzzle, one), puzzle, first="missionaries")
        for one in (right, path)
    )
    assert twin.verdict == "optimal"
    assert (report.verdict, report.bad) == due(puzzle, path), report.message
    assert report.reading == twin.reading
    assert [state[:2] for state in report.answer.states] == [state[:2] for state in path]


@pytest.mark.parametrize("form", forms.MOVES)
@settings(max_examples=30)
@given(puzzle=st.sampled_from(SOLVABLE), data=st.data())
def test_moves_with_one_changed_added_or_dropped_are_read_as_their_right_twin(form, puzzle, data):
    crossings = pairwise(oracle.shortest(puzzle))
    right = [(abs(here[0] - there[0]), abs(here[1] - there[1])) for here, there in crossings]
    any_load = st.tuples(st.integers(0, 2), st.integers(0, 2))
    loads = edited(data.draw, right, any_load.filter(any) if "letters" in form else any_load, 0)
    assume(any(loads[0]))  # that may be a bank, and is refused
    path = [oracle.ends(puzzle)[0]]
    for load in loads:
        path += oracle.neighbours(path[-1], [load])
    twin, report = (
        judged(forms.MOVES[form](one), puzzle, first="missionaries") for one in (right, loads)
    )
    assert (twin.verdict, twin.reading) == ("optimal", report.reading)
    assert (report.verdict, report.bad) == due(puzzle, path), report.message


@pytest.mark.parametrize("form", forms.STATES)
def test_a_path_without_its_start_is_never_blamed(form):
    assert judged(forms.STATES[form](Puzzle(), PATH[1:])).verdict == "unreadable"


@pytest.mark.parametrize("form", forms.STATES)
def test_an_empty_boat_is_named_in_every_form_without_any_option(form):
    path = [(3, 3, "L"), (2, 2, "R"), (2, 2, "L"), (1, 1, "R"), (1, 1, "L"), (0, 0, "R")]
    report = judged(forms.STATES[form](Puzzle(), path))
    assert (report.verdict, report.bad) == ("invalid", 2)
    assert "The boat cannot cross empty" in report.message


@pytest.mark.parametrize("form", forms.STATES)
def test_a_path_of_one_crossing_is_read_in_every_form(form):
    text = forms.STATES[form](Puzzle(1, 1), [(1, 1, "L"), (0, 0, "R")])
    assert judged(text, Puzzle(1, 1)).verdict == "optimal"


@pytest.mark.parametrize(
    ("text", "verdict", "says"),
    [
        ([*CLASSIC[:3], "2,1,R"], "invalid", "Right bank: 2 cannibals outnumber 1 missionary"),
        ("3,3,L\n3,0,R", "invalid", "3 passengers in a boat for 2"),
        ([state[:4] + "L" for state in CLASSIC], "invalid", "boat on the wrong side"),
        ("CC -->\nC -->\nCC -->", "invalid", "Crossing 2, on line 2"),
        (
            "3,3,L,0,0\n3,1,R,0,1\n3,2,L,0,1",
            "invalid",
            "shows 1 cannibal, but by the rest it has 2",
        ),
        ("CC, M", "invalid", "Not enough missionaries on the right bank"),
        ("CC, C, MM", "invalid", "Crossing 3, on line 1 (“CC, C, MM”)"),
        (CLASSIC[:6], "incomplete", "stops at 1,1,R"),
        (LONGER, "longer", "13 crossings, but the shortest takes 11"),
        (CLASSIC[::-1], "optimal", "11 crossings"),
        (["add 3,3,L", "remove 3,3,L", *CLASSIC], "optimal", "11 crossings"),
        ("3 missionaries, 3 cannibals\nNo solution", "missed", "there is one in 11 crossings"),
        (" \n", "empty", "Nothing was printed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_message_says_what_happened_and_why(text, verdict, says):
    report = judged(text)
    assert (report.verdict, says in report.message) == (verdict, True), report.message


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (CLASSIC[1:], 1, "start, 3,3,L"),
        ([*CLASSIC[:4], "and then", *CLASSIC[4:]], 5, "stands among the rows"),
        ([*CLASSIC[:4], "at 3,1,L", *CLASSIC[5:]], 5, "is not written like line 1"),
        ([*CLASSIC[:4], "3,1,west", *CLASSIC[5:]], 5, "a third mark"),
        (["3,3,L -> 3,1,R", "3,2,L -> 3,0,R"], 2, "a second list"),
        (["3,3,L,3,3", "3,1,R,3,1"], 1, "do not add up"),
        (["0,0,R", "0,2,L", "0,2,R"], 1, "begin with the start"),
        (["Start: 3,3,L", "and many more"], 1, "the only line that is understood"),
        ([*CLASSIC, "No solution"], 13, "there are states too"),
        (["add 3,3,L", "remove 3,3,L"], 1, "Check it as a trace"),
        (["Hello", "the 2 of us cross"], 2, "is not a state or a move"),
        ([f"({m}, {c})" for m, c, _ in PATH], 1, "without the boat's side"),
        ([f"{m}M {c}C" for m, c, _ in PATH[::-1]], 1, "without the boat's side"),
        (["(3, 3, 1) to (0, 0, 0)"], 1, "may be two states"),
        ("3,3,L\n" * 170_000, None, "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_its_line_and_its_reason(text, line, says):
    report = judged(text)
    assert (report.verdict, report.line) == ("unreadable", line), report.message
    assert says in report.message


def test_a_refusal_shows_what_to_print_in_python_and_in_java(run):
    for command, example in (
        ("check", '"{m},{c},{side}"'),
        ("check-trace", '"remove {m},{c},{side}"'),
    ):
        status, out, _ = run(f"{command} 3 3 -", given="we cross in 2 boats")
        assert (status, example in out, "System.out.println" in out) == (2, True, True)


@pytest.mark.parametrize(
    "text", ["No solution", "No path was found.", "Unsolvable!", "None", "Solution not found"]
)
def test_no_solution_is_an_answer_unless_the_program_gave_up(text):
    assert (judged(text, Puzzle(4, 4)).verdict, judged(text).verdict) == ("unsolvable", "missed")
    for trouble in ["SyntaxError", "Exception in thread", "Hit the limit", "Timed out"]:
        assert judged([text, trouble], Puzzle(4, 4)).verdict == "unreadable"


def test_a_path_from_an_unsafe_start_is_invalid():
    assert judged("1,2,L\n0,1,R\n1,1,L\n0,0,R", Puzzle(1, 2)).verdict == "invalid"


def test_check_asks_who_comes_first_only_when_the_text_cannot_tell():
    turned = forms.each("({c}, {m}, {bit})")
    text = turned(Puzzle(), PATH)
    assert (judged(text).verdict, judged(text).asks_who_is_first) == ("unreadable", True)
    assert judged(text, first="cannibals").verdict == "optimal"
    assert judged(text, Settings(notation=Notation.CANNIBALS_FIRST)).verdict == "optimal"
    assert judged(text, first="missionaries").verdict == "invalid"
    assert judged(turned(Puzzle(4, 3), oracle.shortest(Puzzle(4, 3))), Puzzle(4, 3)).passed


@pytest.mark.parametrize("form", ["reprs", "records", "a header", "both banks", "pictures"])
def test_labels_are_never_overruled(form):
    text = forms.STATES[form](Puzzle(3, 0), oracle.shortest(Puzzle(3, 0)))
    assert judged(text, Puzzle(0, 3), first="cannibals").verdict == "unreadable"


@pytest.mark.parametrize(
    "data",
    [b"%PDF-1.7\n3,3,L", b"PK\x03\x04\x14\0\6\0", b"\x89PNG\r\n\x1a\n\0\0", b"{\\rtf1 3,3,L}"],
)
def test_a_file_that_is_not_text_is_told_so(data):
    assert "not plain text" in Checker(Settings()).check(data, is_trace=False).message


@pytest.mark.parametrize("form", ["text", "csv"])
@pytest.mark.parametrize("cast", EVERY_CAST, ids=str)
def test_what_solve_prints_is_read_back_in_every_cast(run, cast, form):
    cases = dict.fromkeys(["0 0", "0 2", "1 1", "3 3", "12 7 --boat 10"], "optimal")
    cases |= dict.fromkeys(["4 4", "1 2"] if form == "text" else [], "unsolvable")
    for counts, verdict in cases.items():
        _, text, _ = run(f"solve {counts} --format {form} --cast", cast)
        assert run(f"check {counts} - --cast", cast, given=text)[1].startswith(verdict), text


@pytest.mark.parametrize("text", [CLASSIC, LONGER, ["No solution"]])
def test_a_hidden_solutions_length_is_not_given_away(text):
    assert "11" not in judged(text, Settings(hide=True)).message


def test_the_command_gives_the_verdict_as_its_exit_status_and_no_control_characters(run):
    statuses = [run("check 3 3 -", given=text)[0] for text in ("No solution", "", "%PDF-1.7")]
    assert statuses == [1, 1, 2]
    status, out, _ = run("check 3 3 - --pattern {m},{c},{side}", given="3,3,L\n\x1b]x\x07 1,1,R")
    assert (status, "\x1b" in out) == (1, False)


def test_the_commands_json_has_the_documented_keys(run):
    _, out, _ = run("check 3 3 - --format json", given="\n".join(["Path", *CLASSIC[::-1]]))
    assert json.loads(out) == {
        "verdict": "optimal",
        "crossings": 11,
        "first_bad_crossing": None,
        "goal_first": True,
        "line": None,
        "message": "Legal in 11 crossings, and no solution is shorter.",
        "reading": "a list of states, goal-first (or starting from the other bank),"
        " missionaries first",
        "ignored_lines": [1],
        "pattern": None,
    }


SCRAPS = "3,3,L|3,2,R|0,0,R|(1, 1, 0)|3 3 0 0|,0,0|CC|(0, 2)|add |remove |-->|/|1. |No solution|-1"


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from([*SCRAPS.split("|"), *'\n\n\n\r "|,']), max_size=12).map("".join),
    st.sampled_from([None, "{m},{c},{side}", "{move}", "{m},{c},{side} {move}", "{near}/{far}"]),
    st.sampled_from([Puzzle(), Puzzle(0, 0), Puzzle(1, 1), Puzzle(1, 2)]),
    st.booleans(),
)
def test_any_text_gets_a_report(text, pattern, puzzle, is_trace):
    report = judged(text, puzzle, is_trace, pattern=pattern)
    assert report.message and (report.how_read() or not report.answer)
